// Picks the page for the key and the address.
import { openBuilder } from "./builder/builder.js";
import { openChronicle } from "./chronicle/chronicle.js";
import { openSeat } from "./chronicle/seat.js";
import { get, key, Refusal, useKey } from "./core/api.js";
import { h, show } from "./core/dom.js";
import { act, dismissError } from "./core/notice.js";
import { mayLeave } from "./core/unsaved.js";
import { openFight } from "./fight/fight.js";
import { openHome } from "./home/home.js";

const RETRY = 2000;

/** @type {(() => unknown) | undefined} */
let leave;
/** @type {Rulesets | undefined} */
let rulesets;

async function route() {
  const [place, id = ""] = location.hash.slice(1).split(/[=/]/);
  if (place === "key") useKey(id);
  try {
    /** @type {Me} */
    const me = await get("/me");
    useKey(key(), me.storyteller ? "storyteller" : "seat");
    if (me.storyteller) rulesets ??= await get("/rulesets");
    // The Storyteller's key is kept out of the address bar, which others may see. A seat's stays, for a bookmark.
    if (place === "key" && me.storyteller) history.replaceState(null, "", "#");
    leave?.();
    leave = undefined;
    dismissError();
    scrollTo(0, 0);
    if (me.chronicle) leave = openSeat(me.chronicle, me);
    else if (!me.storyteller || !rulesets) leave = openFight(Number(me.fight), me, {}, route);
    else if (place === "fight") leave = openFight(Number(id), me, rulesets, route);
    else if (place === "chronicle") leave = await openChronicle(Number(id), rulesets);
    else leave = await (place === "encounter" ? openBuilder(Number(id), rulesets) : openHome(rulesets));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { status, message } = error;
    const advice = status === 401 ? "Open the link that Fracas printed, or scan your seat's code." : message;
    show(() =>
      h(
        "main.narrow",
        h("h1", "Fracas"),
        h("p", advice),
        status === 404 && h("a", { href: "#" }, "The front page"),
      ),
    );
    if (!status) setTimeout(route, RETRY);
  }
}

addEventListener(
  "hashchange",
  act(async (/** @type {HashChangeEvent} */ { oldURL }) =>
    (await mayLeave()) ? route() : history.pushState(null, "", oldURL),
  ),
);
route();
