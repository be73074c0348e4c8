// A fight, as the Storyteller, a player or the shared screen sees it.
import { get, post } from "./api.js";
import { cast, combatant, order } from "./cast.js";
import { counter } from "./count.js";
import { h, redraw, show } from "./dom.js";
import { chanceBars } from "./forecast.js";
import { inspector } from "./inspector.js";
import { connect } from "./link.js";
import { note } from "./note.js";
import { oddsService } from "./odds.js";
import { prompter } from "./prompts.js";
import { story } from "./story.js";
import * as tools from "./tools.js";
import { button } from "./widgets.js";

// How long the buttons rest after an input, so that a double tap cannot answer the next question too.
const REST = 250;
const BANNERS = {
  connecting: "Not connected. What you see may be out of date. Trying again…",
  refused: "This link no longer works. Ask the Storyteller for a new one.",
};

export function openFight(id, me, rulesets) {
  let [sending, restUntil, openDialog, wholeStory] = [0, 0, null, null];
  const count = counter();
  const table = {
    id, me, view: null, rules: null, odds: me.storyteller && oddsService(id),
    isBusy: () => sending > 0 || Date.now() < restUntil || link.state !== "live",
    edit: (edit, details = {}) => table.timed("edits", { edit, details }),
    timed: (route, body = {}) => table.send(route, { clock: table.view.clock, ...body }),
    async send(route, body) {
      sending += 1;
      try {
        await post(`/fights/${id}/${route}`, body);
      } finally {
        sending -= 1;
        restUntil = Date.now() + REST;
        setTimeout(redraw, REST + 5);
      }
    },
  };
  const link = connect(id, (news) => {
    if (me.seat && news.prompts?.length && !table.view?.prompts.length && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
    table.view = { ...table.view, ...news };
    table.rules = rulesets?.[table.view.rules];
    if ("count" in news) count.follow(news.count);
    if ("story" in news) wholeStory = null;
    document.title = `${table.view.seat || table.view.name} · Fracas`;
    redraw();
  });
  const question = prompter(table);
  const close = () => (openDialog = null);
  const inspect = (name) => (openDialog = inspector(table, name, close));
  const tool = (text, key, open) => button(text, () => (openDialog = open(table, close)), { class: "quiet", "aria-keyshortcuts": key });

  const history = (route, key) => {
    const what = table.view[route];
    return button([route === "undo" ? "↶ Undo" : "↷ Redo", what && h("small", what)], () => table.timed(route),
      { class: "quiet history", disabled: !what, title: what, "aria-keyshortcuts": key });
  };

  const header = ({ name, turn, turn_word: word, phase, over }) => h("header.bar",
    me.storyteller && h("a", { href: "#" }, "Fracas"),
    h("h1.grow", name, " ", h("small", [turn > 0 && `${word} ${turn}`, !over && phase].filter(Boolean).join(" · "))),
    me.storyteller && h("div.tools", history("undo", "u"), history("redo", "r"), tool("Phones", "p", tools.seats),
      tool("Reinforcements", "n", tools.reinforcements), tool("Note", "w", note), tool("Scene", "s", tools.scene), tool("Keys", "?", tools.help)),
    me.seat && button("My sheet", () => inspect(table.view.seat), { class: "quiet" }));

  function chances(view) {
    const { answer, isCurrent } = table.odds.chances(view.clock);
    return h("section.chances", { "aria-busy": !isCurrent }, h("h2.side", "Chances from here"), answer ? chanceBars(answer) : h("p.note", "Working them out…"));
  }

  const ending = (view) => h("section.prompt.stack", h("h2", view.winner ? `Victory for ${view.winner}.` : "The fight ends undecided."),
    me.storyteller && tools.keepsakes(table));

  const log = (view) => h("section.log", { tabindex: 0, "aria-label": "The story" }, h("div", { role: "log" },
    !wholeStory && view.story.length >= 60 && button("Show it all", async () => (wholeStory = (await get(`/fights/${id}/story`)).story), { class: "quiet" }),
    story(wholeStory ?? view.story)));

  function draw() {
    const { view } = table;
    const banner = link.state !== "live" && h("p.banner", { role: "status" }, view || link.state === "refused" ? BANNERS[link.state] : "Connecting…");
    if (!view) return h("main.narrow", h("h1", "Fracas"), banner, me.storyteller && h("a", { href: "#" }, "The front page"));
    const own = view.combatants.find((who) => who.name === view.seat);
    return h("main.table", { key: "fight", class: `${me.storyteller ? "storyteller" : me.seat ? "player" : "screen"} ${link.state}` },
      header(view), banner,
      h("div.stage", { tabindex: 0, role: "region", "aria-label": "Play" }, own && h("ul.own", combatant(own, view, inspect)), count.draw(), order(view),
        view.prompts.length || !view.over ? question() : ending(view), me.storyteller && !view.over && view.sides.length > 1 && chances(view)),
      log(view),
      h("div.cast", { tabindex: 0, role: "region", "aria-label": "Combatants" }, cast(view.combatants.filter((who) => who !== own), view, me.storyteller && inspect)),
      openDialog?.());
  }

  const listening = new AbortController();
  addEventListener("keydown", pressShortcut, { signal: listening.signal });
  addEventListener("click", holdWhileBusy, { capture: true, signal: listening.signal });
  show(draw);
  return () => {
    link.close();
    count.follow(null);
    listening.abort();
  };
}

// Only a pointer is held. Enter after quickly typed dice also arrives as a click, with no count.
function holdWhileBusy(event) {
  if (event.detail > 0 && event.target.closest('[aria-disabled="true"] button')) {
    event.stopPropagation();
    event.preventDefault();
  }
}

// A shortcut presses the button that declares it, so that the two can never differ.
function pressShortcut(event) {
  const typing = event.target.matches("input, textarea, select");
  const activating = event.key === "Enter" && event.target.matches("button, a, summary");
  if (typing || activating || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const within = document.querySelector("dialog[open]") ?? document;
  const target = [...within.querySelectorAll("button[aria-keyshortcuts]")].find((each) => each.getAttribute("aria-keyshortcuts") === key);
  if (target) {
    event.preventDefault();
    target.click();
  }
}
