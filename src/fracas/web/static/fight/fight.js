// A fight, as the Storyteller, a player or the shared screen sees it.
import { playersDialog } from "../chronicle/players.js";
import { get } from "../core/api.js";
import { h, show } from "../core/dom.js";
import { BANNERS } from "../core/link.js";
import { pressShortcut } from "../core/shortcuts.js";
import { story } from "../core/story.js";
import { button } from "../core/widgets.js";
import { cast, combatant, order } from "./cast.js";
import { chancesPanel } from "./chances.js";
import { closed, tally } from "./closing.js";
import { Counter } from "./count.js";
import { bestPlan } from "./dialogs/best-plan.js";
import { inspector } from "./dialogs/inspector.js";
import { keys } from "./dialogs/keys.js";
import { note } from "./dialogs/note.js";
import { phones } from "./dialogs/phones.js";
import { reinforcements } from "./dialogs/reinforcements.js";
import { retarget } from "./dialogs/retarget.js";
import { ending, scene } from "./dialogs/scene.js";
import { picture } from "./picture.js";
import { questionCard } from "./question/card.js";
import { Table } from "./table.js";

/** @typedef {(table: Table, close: () => unknown) => () => Child} Dialog Opens one, and gives the function that draws it. */

const LINES_ON_A_SCREEN = 10;

/**
 * Gives the function that closes it.
 * @type {(id: number, me: Me, rulesets: Rulesets, reopen: () => unknown) => () => void}
 */
export function openFight(id, me, rulesets, reopen) {
  // A seat's key may have passed to the next fight.
  const onRefused = () =>
    get("/me").then(
      (now) => !now.storyteller && now.fight !== id && reopen(),
      () => null,
    );
  const { draw, close } = fightScreen(id, me, rulesets, onRefused);
  show(() => draw());
  return close;
}

/**
 * It is connected until it is closed, whether it is drawn or not. What `draw` is given goes in the header.
 * @type {(id: number, me: Me, rulesets: Rulesets, onRefused: () => unknown) => { table: Table, draw: (more?: Child) => Drawn, close: () => void }}
 */
export function fightScreen(id, me, rulesets, onRefused) {
  /** @type {{ dialog: (() => Child) | null, wholeStory: Line[] | null }} */
  const open = { dialog: null, wholeStory: null };
  const count = new Counter();

  /** @param {Values} patch */
  function onPatch(patch) {
    if (patch.story) open.wholeStory = null;
    count.follow(table.view.count, Boolean(patch.count));
    document.title = `${table.view.own.name ?? table.scene.name} · Fracas`;
    if (me.seat && Object.values(patch.prompts ?? {}).some(Boolean)) {
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
      scrollTo(0, 0);
    }
  }

  const table = new Table(id, me, rulesets, { onPatch, onRefused });
  const [question, chances] = [questionCard(table, count), chancesPanel(table)];
  const close = () => Object.assign(open, { dialog: null });
  /** @param {string} name */
  const inspect = (name) => Object.assign(open, { dialog: inspector(table, name, close) });
  /** @type {(text: string, key: string, dialog: Dialog) => Drawn} */
  const tool = (text, key, dialog) =>
    button(text, () => Object.assign(open, { dialog: dialog(table, close) }), {
      class: "quiet",
      "aria-keyshortcuts": key,
    });

  /** @type {(route: "undo" | "redo", text: string, key: string) => Drawn} */
  function history(route, text, key) {
    const what = table.scene[route];
    const props = { class: "quiet history", disabled: !what, title: what, "aria-keyshortcuts": key };
    return button([text, what && h("small", what)], () => table.timed(route), props);
  }

  /** @type {Dialog} */
  const players = ({ view }) =>
    playersDialog(view.chronicle.id ?? 0, (_, names) => names.some((name) => view.phones[name]), close);

  /** @param {Child} more */
  function header(more) {
    const { name, turn, turn_word: word, phase, over, kind } = table.scene;
    const { id: chronicle, is_open: isOpen } = table.view.chronicle;
    const isFight = kind === "fight";
    const when = [turn > 0 && name !== `${word} ${turn}` && `${word} ${turn}`, !over && phase]
      .filter(Boolean)
      .join(" · ");
    return h(
      "header.bar",
      me.storyteller && h("a.brand", { href: "#" }, "Fracas"),
      chronicle && h("a", { href: `#chronicle/${chronicle}` }, "Chronicle"),
      h("h1.grow", h("span", name), " ", h("small", when)),
      me.storyteller &&
        isOpen !== false &&
        h(
          "div.tools",
          history("undo", "↶ Undo", "u"),
          history("redo", "↷ Redo", "r"),
          isFight && tool("Wrong target", "t", retarget),
          tool("Phones", "p", chronicle ? players : phones),
          isFight && tool("Reinforcements", "n", reinforcements),
          tool("Note", "w", note),
          tool("Scene", "s", scene),
          tool("Keys", "?", keys),
        ),
      me.seat && button("My sheet", () => inspect(table.view.own.name ?? ""), { class: "quiet" }),
      [more],
    );
  }

  function log() {
    const showAll = async () => Object.assign(open, { wholeStory: (await get(table.path("story"))).story });
    const more =
      !open.wholeStory &&
      table.scene.has_more_story &&
      !isShared &&
      button("Show it all", showAll, { class: "quiet" });
    return h(
      "section.log",
      { tabindex: 0, "aria-label": "The story" },
      h("div", { role: "log" }, more, story(open.wholeStory ?? table.story)),
    );
  }

  const isShared = !me.storyteller && !me.seat;

  function card() {
    const { prompts, asked, chronicle } = table.view;
    const { over, kind } = table.scene;
    if (chronicle.is_open === false) return closed(table);
    if (!over || Object.keys({ ...prompts, ...asked }).length > 0) return question();
    return kind === "fight" && ending(table);
  }

  /** @param {Child} [more] */
  function draw(more) {
    // A chronicle's key is refused by each scene as it closes, and is on its way to the next.
    const state = me.chronicle && table.link.state === "refused" ? "connecting" : table.link.state;
    const hasCome = Boolean(table.scene.names);
    const banner =
      state !== "live" &&
      h("p.banner", { role: "status" }, hasCome || state === "refused" ? BANNERS[state] : "Connecting…");
    if (!hasCome)
      return h(
        "main.narrow",
        h("h1", "Fracas"),
        banner,
        me.storyteller && h("a", { href: "#" }, "The front page"),
      );
    const own = table.view.cast[table.view.own.name ?? ""];
    const { over, last_blow: lastBlow, sides, kind } = table.scene;
    const isFight = kind === "fight";
    const drawing =
      isFight && h("section.scene", { "aria-label": "The picture" }, picture(table), order(table));
    return h(
      "main.table",
      {
        key: "fight",
        class: `${me.storyteller ? "storyteller" : me.seat ? "player" : "screen"} ${state} ${isFight ? "" : "downtime"}`,
      },
      header(more),
      banner,
      h(
        "div.stage",
        { tabindex: 0, role: "region", "aria-label": "Play" },
        h(
          "div.first-screen",
          own && h("ul.own", { class: table.colours()(own.side) }, combatant(table, own)),
          card(),
        ),
        !isFight && tally(table),
        !isFight && isShared && story(table.story.slice(-LINES_ON_A_SCREEN)),
        isShared && drawing,
        isShared &&
          isFight &&
          lastBlow.length > 0 &&
          h(
            "section.last-blow",
            { "aria-label": "The last blow" },
            story(table.lines(beginningAndEnd(lastBlow))),
          ),
      ),
      h(
        "div.side-panel",
        !isShared && drawing,
        me.storyteller &&
          isFight &&
          sides.length > 1 &&
          chances(!over && tool("Find the best plan", "b", bestPlan)),
        log(),
      ),
      h(
        "div.cast",
        { tabindex: 0, role: "region", "aria-label": "Combatants" },
        cast(table, own, me.storyteller ? inspect : undefined),
      ),
      open.dialog?.(),
    );
  }

  const listening = new AbortController();
  // The browser adds the same listener only once, however many of a player's seats ask for it.
  addEventListener("keydown", pressShortcut, { signal: listening.signal });
  addEventListener("click", holdWhileBusy, { capture: true, signal: listening.signal });
  return {
    table,
    draw,
    close() {
      table.link.close();
      count.follow({}, true);
      listening.abort();
    },
  };
}

/**
 * A long blow keeps the line that names it, and its outcome.
 * @param {string[]} lines
 */
const beginningAndEnd = (lines) => [...lines.slice(0, 1), ...lines.slice(1).slice(-5)];

/**
 * Only a pointer is held. Enter after quickly typed dice also arrives as a click, with no count.
 * @param {MouseEvent} event
 */
function holdWhileBusy(event) {
  if (event.detail > 0 && /** @type {Element} */ (event.target).closest('[aria-disabled="true"] button')) {
    event.stopPropagation();
    event.preventDefault();
  }
}
