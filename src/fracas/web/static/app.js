import { Refusal, act, get, key, useKey } from "./api.js";
import { openBuilder } from "./builder.js";
import { h, show } from "./dom.js";
import { openFight } from "./fight.js";
import { openHome } from "./home.js";

let leave;
let rulesets;

async function route() {
  const [place, id] = location.hash.slice(1).split(/[=/]/);
  if (place === "key") useKey(id);
  try {
    const me = await get("/me");
    useKey(key(), me.storyteller ? "storyteller" : "seat");
    rulesets ||= me.storyteller && (await get("/rulesets"));
    // The Storyteller's key is kept out of the address bar, which others may see. A seat's stays, for a bookmark.
    if (place === "key" && me.storyteller) history.replaceState(null, "", "#");
    leave?.();
    leave = null;
    if (!me.storyteller) leave = openFight(me.fight, me);
    else if (place === "fight") leave = openFight(id, me, rulesets);
    else leave = await (place === "encounter" ? openBuilder(Number(id), rulesets) : openHome(rulesets));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const advice = error.status === 401 ? "Open the link that Fracas printed, or scan your seat's code." : error.message;
    show(() => h("main.narrow", h("h1", "Fracas"), h("p", advice), error.status === 404 && h("a", { href: "#" }, "The front page")));
    if (!error.status) setTimeout(route, 2000);
  }
}

addEventListener("hashchange", act(route));
route();
