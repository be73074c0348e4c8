// Forecasting an encounter, balancing it, and trying changes.
import { download, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { Job } from "../core/job.js";
import { story } from "../core/story.js";
import { bars, button, form, labelled, select, table } from "../core/widgets.js";
import { capital, inGameWords, interval, percent } from "../core/words.js";
import { chanceBars } from "../fight/chances.js";
import { bodyOf, castOf } from "./draft.js";
import { rangePanel } from "./range.js";
import { coloursOf } from "./sides.js";

/** @type {[string, string][]} */
const FIGHTS = [
  ["", "Usual precision"],
  ["300", "Rough: 300 fights"],
  ["2000", "Quick: 2,000 fights"],
  ["100000", "Fine: 100,000 fights"],
];
/** @type {Record<string, string>} */
const AIMS = { usual: "All fight as usual", low: "Their foes plan", high: "They plan" };

/** @type {(text: string | undefined, parting: RegExp) => string[]} */
const parts = (text = "", parting) =>
  text
    .split(parting)
    .map((each) => each.trim())
    .filter(Boolean);

/**
 * What a result offers replaces the whole encounter, so it can be had only while that would lose no later change.
 * @type {(builder: import("./builder.js").Builder, adopt: (body: Values) => void) => { draw: () => Drawn, cancel: () => void }}
 */
export function forecaster({ doc, context }, adopt) {
  /** @type {{ job: Job<Values> | null, fights: string }} */
  const state = { job: null, fights: "" };
  /** @type {{ kind: string, result: Values, draft: Draft, range: ReturnType<typeof rangePanel> | null } | null} */
  let shown = null;
  let runs = 0;
  const sides = () => [...new Set(castOf(doc.draft).map(({ side }) => side))];

  function cancel() {
    state.job?.cancel();
    shown?.range?.cancel();
  }

  /** @type {(kind: string, asked?: Values) => void} */
  function run(kind, asked = {}) {
    cancel();
    const { draft } = doc;
    const hasRange = kind === "simulate" && sides().length > 1;
    const started = post("/jobs", {
      ...context,
      encounter: bodyOf(draft),
      kind,
      fights: Number(state.fights) || null,
      ...asked,
    });
    state.job = new Job(started, (result) => {
      runs += 1;
      shown = {
        kind,
        result,
        draft,
        range: hasRange ? rangePanel({ doc, context }, draft, result, adopt) : null,
      };
    });
  }

  /** @type {(result: Values, isCurrent: boolean) => Child} */
  function offers(result, isCurrent) {
    /** @param {Values} offer */
    const card = (offer) => {
      const use = () => {
        adopt(offer.encounter);
        run("simulate");
      };
      return h(
        "div.card",
        bars([
          {
            name: result.side,
            share: offer.win,
            note: interval(offer.interval),
            colour: coloursOf(doc.draft)(result.side),
          },
        ]),
        h(
          "ul.bullets",
          (offer.changes.length ? offer.changes : ["No change."]).map((/** @type {string} */ each) =>
            h("li", each.replaceAll(" → ", "\u00a0→\u00a0")),
          ),
        ),
        button("Use this", use, { disabled: !isCurrent }),
      );
    };
    const when = result.aim === "usual" ? "" : `, when ${AIMS[result.aim]?.toLowerCase()}`;
    return [
      h("p.verdict", result.verdict),
      h("p.note", `As it stands: about ${percent(result.original)}${when}.`),
      h("div.cards", result.offers.map(card)),
    ];
  }

  function balanceForm() {
    /** @type {Parameters<typeof form>[0]} */
    const submit = ({ side, win, aim, pins }) =>
      run("balance", { side, aim, win: (Number(win) || 75) / 100, pins: parts(pins, /,/) });
    const playersFirst = sides().sort(
      (one, other) => Number(other === doc.draft.players) - Number(one === doc.draft.players),
    );
    return form(
      submit,
      { class: "row" },
      labelled(
        "For",
        h(
          "select",
          { name: "side" },
          playersFirst.map((side) => h("option", { value: side }, side)),
        ),
      ),
      labelled(
        "Chance to win, %",
        h("input", { name: "win", type: "number", min: 1, max: 99, placeholder: 75 }),
      ),
      labelled(
        "When",
        h(
          "select",
          { name: "aim" },
          Object.entries(AIMS).map(([aim, text]) => h("option", { value: aim }, text)),
        ),
      ),
      labelled("Keep as it is", h("input", { name: "pins", placeholder: "a foe, count or ratings" })),
      h("button", "Balance"),
    );
  }

  function whatIfForm() {
    const changes = {
      name: "changes",
      rows: 3,
      required: true,
      placeholder: "Thug count+1\nMara weapons=sword\nadd ghoul side=foes",
    };
    return form(
      (given) => run("compare", { changes: parts(given.changes, /\n/) }),
      {},
      labelled("One change a line", h("textarea", changes)),
      h("button", "Compare"),
    );
  }

  function outcome() {
    if (!shown) return null;
    const { kind, result, draft, range } = shown;
    const isCurrent = draft === doc.draft;
    const onmount = (/** @type {Element} */ node) =>
      node.parentElement?.scrollIntoView({ block: "start", behavior: "smooth" });
    return h(
      "section.result",
      { key: runs, "aria-label": "Result", onmount },
      !isCurrent && h("p.warning", "The encounter has changed since this was worked out."),
      kind === "balance"
        ? offers(result, isCurrent)
        : kind === "compare"
          ? comparison(result, draft.players)
          : report(result, coloursOf(draft), range?.draw()),
    );
  }

  const draw = () =>
    h(
      "section.card.forecast",
      h(
        "div.row",
        h("h2.grow", "Will this kill my players?"),
        select(FIGHTS, state.fights, (fights) => Object.assign(state, { fights }), {
          "aria-label": "How many fights",
        }),
        button("Forecast", () => run("simulate"), { class: "main" }),
      ),
      h(
        "div",
        h("details", h("summary", "Balance it"), balanceForm()),
        h("details", h("summary", "What if"), whatIfForm()),
      ),
      state.job?.isRunning && state.job.progress("Progress"),
      state.job?.error && h("p.warning", capital(inGameWords(state.job.error))),
      outcome(),
    );
  return { draw, cancel };
}

/** @type {(result: Values, colour: (side: string) => string, range: Child) => Child} */
function report(result, colour, range) {
  /** @type {{ name: string, share: number }[]} */
  const lengths = result.lengths.map((/** @type {[string, number]} */ [name, share]) => ({ name, share }));
  return [
    h("p.verdict", result.verdict),
    h(
      "div.halves",
      h(
        "div.stack",
        chanceBars(/** @type {Chances} */ (result), colour),
        h("h3", result.length),
        bars(lengths, Math.max(...lengths.map(({ share }) => share))),
      ),
      range,
    ),
    table(result.table, "What becomes of each"),
    h(
      "div",
      Object.entries(result.stories).map(([title, told]) => h("details", h("summary", title), story(told))),
    ),
    [...result.assumptions, result.method].map((note) => h("p.note", note)),
    h(
      "div.row",
      button("Download as a page", () => download(`${result.name} forecast`, "html", result.page), {
        class: "quiet",
      }),
    ),
  ];
}

/** @type {(result: Values, players: string) => Child} */
function comparison({ original, changes, table: differences, method }, players) {
  const [side = ""] = players in original.wins ? [players] : Object.keys(original.wins);
  const rows = [{ ...original, change: "As it stands" }, ...changes].map(({ change, wins }) => ({
    name: change,
    share: wins[side],
  }));
  return [
    h("h3", `How often ${side} win`),
    bars(rows),
    table(differences, "Differences"),
    h("p.note", method),
  ];
}
