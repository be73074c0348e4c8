// A player's phone or the shared screen, for a whole chronicle. It follows into each scene, and out again.
import { call, get } from "../core/api.js";
import { h, redraw, show } from "../core/dom.js";
import { latest } from "../core/latest.js";
import { BANNERS, Link } from "../core/link.js";
import { story } from "../core/story.js";
import { chip, tick } from "../core/widgets.js";
import { fightScreen } from "../fight/fight.js";
import { sheet } from "../sheet/sheet.js";
import { glance } from "./glance.js";
import { linesOf, roller } from "./roller.js";

const RETRY = 1000;

/**
 * Gives the function that closes it.
 * @type {(id: number, me: Me) => () => void}
 */
export function openSeat(id, me) {
  const path = `/chronicles/${id}`;
  /** @type {{ view: SeatView | null, chosen: string, scene: string, screens: ReturnType<typeof fightScreen>[], inHand: number, hasTurnedAway: boolean, changes: number }} */
  const state = {
    view: null,
    chosen: "",
    scene: "null",
    screens: [],
    inHand: 0,
    hasTurnedAway: false,
    changes: 0,
  };
  /** @type {(question: unknown) => { answer: Character | null }} */
  const details = latest(({ who }) => get(`${path}/characters/${who}`), 0);
  /** @type {(question: unknown) => { answer: Layout | null }} */
  const layouts = latest(() => get(`${path}/layout`), 0);
  const rolls = roller(id, () => null);

  /** @param {SeatView["scene"]} scene */
  function follow(scene) {
    state.scene = JSON.stringify(scene);
    for (const screen of state.screens) screen.close();
    const seats = scene ? (scene.seats.length ? scene.seats : [""]) : [];
    // A scene refuses its screens as it closes. The chronicle says where to go, unless it has been opened again.
    const onRefused = () =>
      setTimeout(() => screens === state.screens && follow(state.view?.scene ?? null), RETRY);
    const screens = seats.map((seat) => fightScreen(scene?.id ?? 0, { ...me, seat }, {}, onRefused));
    state.screens = screens;
    state.inHand = 0;
    scrollTo(0, 0);
  }

  /** @param {Values} view */
  function take(view) {
    state.view = /** @type {SeatView} */ (view);
    state.changes += 1;
    if (JSON.stringify(view.scene) !== state.scene) follow(view.scene);
    redraw();
  }
  const link = new Link(`${path}/live`, take, () => follow(null));

  /** The phone turns by itself to a character who is being asked, once the one in hand no longer is. */
  function inScene() {
    const isAsked = state.screens.map(({ table }) => Object.keys(table.view.prompts).length > 0);
    if (!isAsked[state.inHand] && isAsked.includes(true) && !state.hasTurnedAway)
      state.inHand = isAsked.indexOf(true);
    state.hasTurnedAway &&= isAsked.includes(true) && !isAsked[state.inHand];
    const tabs = state.screens.map(({ table }, at) => {
      if (at !== state.inHand) table.link.lookAt("");
      const turnTo = () =>
        Object.assign(state, { inHand: at, hasTurnedAway: !isAsked[at] && isAsked.includes(true) });
      return chip(
        [table.view.own.name ?? table.me.seat, isAsked[at] && h("small", " is asked")],
        at === state.inHand,
        turnTo,
      );
    });
    return state.screens[state.inHand]?.draw(
      tabs.length > 1 && h("nav.row.seats", { "aria-label": "My characters" }, tabs),
    );
  }

  /** @param {Character} who */
  function settings(who) {
    const set = (/** @type {Values} */ changed) =>
      call("PUT", `${path}/characters/${who.id}/settings`, { ...who.settings, ...changed }).then(() => {
        state.changes += 1;
      });
    return h(
      "div.row.controls",
      tick("Ask me only when it matters", who.settings.pilot === "brief", (on) =>
        set({ pilot: on ? "brief" : "manual" }),
      ),
      tick("I roll real dice in scenes", who.settings.real_dice, (on) => set({ real_dice: on })),
    );
  }

  /** @param {SeatView} view */
  function ownSheet({ characters, rolls: rolled }) {
    const own = characters.find((each) => each.id === state.chosen) ?? characters[0];
    if (!own) return h("p", "You have no character at the moment. The Storyteller can give you one.");
    const { answer } = details({ who: own.id, changes: state.changes });
    const [who, layout] = [answer?.id === own.id && { ...answer, ...own }, layouts(link.state).answer];
    const tab = (/** @type {Glance} */ each) =>
      chip(each.name, each === own, () => Object.assign(state, { chosen: each.id }));
    return [
      characters.length > 1 && h("nav.row.seats", { "aria-label": "My characters" }, characters.map(tab)),
      h("ul.own", glance(own)),
      who && [
        rolls(
          who,
          rolled.find((each) => each.changes[0]?.id === own.id),
        ),
        layout && sheet({ layout: asItIs(layout, own), values: who.sheet, powers: who.powers }),
        settings(who),
      ],
    ];
  }

  /** @param {SeatView} view */
  const coterie = ({ characters, rolls: rolled }) => [
    h(
      "ul.cards",
      characters.map((each) => glance(each)),
    ),
    rolled.map((each) => h("section", { key: each.id }, h("h2", each.title), story(linesOf(each)))),
  ];

  show(() => {
    const { view } = state;
    if (state.screens.length) return inScene();
    const banner =
      link.state !== "live" &&
      h(
        "p.banner",
        { role: "status" },
        view || link.state === "refused" ? BANNERS[link.state] : "Connecting…",
      );
    if (!view) return h("main.narrow", h("h1", "Fracas"), banner);
    document.title = `${view.name} · Fracas`;
    return h(
      "main.between",
      { key: "between", class: `for-${me.role === "player" ? "player" : "all"} ${link.state}` },
      h(
        "header.bar",
        h("h1.grow", h("span", view.name), " ", view.night > 0 && h("small", `Night ${view.night}`)),
      ),
      banner,
      h("div.page", me.role === "player" ? ownSheet(view) : coterie(view)),
    );
  });
  return () => {
    link.close();
    follow(null);
  };
}

/**
 * Without the fields that their trackers show.
 * @type {(layout: Layout, who: Glance) => Layout}
 */
function asItIs(layout, who) {
  const shown = [
    "out",
    "hours_healing",
    ...who.trackers.flatMap(({ marks }) => marks.map(({ field }) => field)),
  ];
  return { ...layout, fields: layout.fields.filter(({ key }) => !shown.includes(key)) };
}
