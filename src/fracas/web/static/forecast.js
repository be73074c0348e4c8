import { Refusal, call, download, get, post } from "./api.js";
import { h, redraw } from "./dom.js";
import { story } from "./story.js";
import { bars, button, form, labelled, percent, range, select, table } from "./widgets.js";

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const lines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);

const FIGHTS = { "": "Usual precision", 300: "Rough: 300 fights", 2000: "Quick: 2,000 fights", 100000: "Fine: 100,000 fights" };

export const chanceBars = ({ wins, intervals, undecided }) => bars([
  ...Object.entries(wins).map(([side, share]) => [side, share, range(intervals[side])]),
  ...(undecided > 0 ? [["Undecided", undecided]] : []),
]);

export function forecaster(current, adopt, sides) {
  let job = null;
  let shown = null;
  let fights = "";

  async function run(kind, asked = {}) {
    await cancel();
    const encounter = current();
    const mine = (job = { ...(await post("/jobs", { encounter, kind, fights: Number(fights) || null, ...asked })), done: 0, total: 1 });
    try {
      while (job === mine && !mine.result) {
        redraw();
        await pause(120);
        Object.assign(mine, await get(`/jobs/${mine.id}`));
        if (mine.error && job === mine) throw new Refusal(400, mine);
      }
      if (job === mine) shown = { kind, result: mine.result, id: mine.id, encounter };
    } finally {
      if (job === mine) job = null;
    }
  }

  async function cancel() {
    const id = job?.id;
    job = null;
    if (id) await call("DELETE", `/jobs/${id}`);
  }

  const offers = (result) => [
    h("p.verdict", result.verdict),
    h("p.note", `As it stands: about ${percent(result.original)}.`),
    result.offers.map((offer) => h("div.card", bars([[result.side, offer.win, range(offer.interval)]]),
      h("ul", (offer.changes.length ? offer.changes : ["No change."]).map((each) => h("li", each))),
      button("Use this", () => { adopt(offer.encounter); return run("simulate"); }))),
  ];

  const draw = () => [
    h("h2", "Will this kill my players?"),
    h("div.card", h("div.row", button("Forecast", () => run("simulate"), { class: "main" }),
      select(FIGHTS, fights, (chosen) => (fights = chosen), { "aria-label": "How many fights" })),
      h("details", h("summary", "Balance it"),
        form(({ side, win, pins }) => run("balance", { side, win: (win || 75) / 100, pins: lines(pins.replaceAll(",", "\n")) }), { class: "row" },
          labelled("For", h("select", { name: "side" }, sides().map((side) => h("option", { value: side }, side)))),
          labelled("Chance to win, %", h("input", { name: "win", type: "number", min: 1, max: 99, placeholder: 75 })),
          labelled("Keep as it is", h("input", { name: "pins", placeholder: "a foe, count or ratings" })), h("button", "Balance"))),
      h("details", h("summary", "What if"),
        form(({ changes }) => run("compare", { changes: lines(changes) }), {},
          labelled("One change a line", h("textarea", { name: "changes", rows: 4, required: true, placeholder: "Thug count+1\nMara weapons=sword\nadd ghoul side=foes" })),
          h("button", "Compare")))),
    job && h("div.row", h("progress.grow", { max: job.total, value: job.done, "aria-label": "Progress" }), button("Cancel", cancel)),
    shown && h("section", { key: shown.id, "aria-label": "Result", onmount: (node) => node.scrollIntoView({ block: "nearest" }) },
      shown.encounter !== current() && h("p.warning", "The encounter has changed since this was worked out."),
      { simulate: report, compare: comparison, balance: offers }[shown.kind](shown.result)),
  ];
  return { draw, cancel };
}

function report(result) {
  return [
    h("p.verdict", result.verdict), chanceBars(result), table(result.table, "What becomes of each"),
    h("h3", result.length), bars(result.lengths, Math.max(...result.lengths.map(([, share]) => share))),
    Object.entries(result.stories).map(([title, told]) => h("details", h("summary", title), story(told))),
    [...result.assumptions, result.method].map((note) => h("p.note", note)),
    button("Download as a page", () => download(`${result.name} forecast`, "html", result.page), { class: "quiet" }),
  ];
}

function comparison(result) {
  const [side] = Object.keys(result.original.wins);
  const rows = [["As it stands", result.original.wins[side]], ...result.changes.map((each) => [each.change, each.wins[side]])];
  return [h("h3", `How often ${side} win`), bars(rows), table(result.table, "Differences"), h("p.note", result.method)];
}
