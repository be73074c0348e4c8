// Each side's chance from here, and how it has moved over the fight.
import { call, LONG_PATIENCE } from "../core/api.js";
import { h } from "../core/dom.js";
import { latest } from "../core/latest.js";
import { bars } from "../core/widgets.js";
import { interval, percent } from "../core/words.js";

/** @import { Table } from "./table.js" */
/** @typedef {{ turn: number, wins: Record<string, number> }} Point */

const [WIDTH, HEIGHT, INSET] = [300, 56, 5];
const MOST_LABELS = 8;

/** @type {(chances: Chances, colour: (side: string) => string) => Drawn} */
export const chanceBars = ({ wins, intervals, undecided }, colour) =>
  bars([
    ...Object.entries(wins).map(([name, share]) => ({
      name,
      share,
      note: interval(intervals[name]),
      colour: colour(name),
    })),
    ...(undecided > 0 ? [{ name: "Undecided", share: undecided }] : []),
  ]);

/**
 * A line for each side, through the start of each turn and on to now.
 * @type {(past: Point[], now: Chances, table: Table) => Child}
 */
function history(past, now, table) {
  const points = [...past, { turn: -1, wins: now.wins }];
  const x = (/** @type {number} */ at) => 3 * INSET + (at * (WIDTH - 6 * INSET)) / (points.length - 1);
  const y = (/** @type {number} */ share) => INSET + (1 - share) * (HEIGHT - 2 * INSET);
  const [colour, sides] = [table.colours(), Object.keys(now.wins)];
  const said = sides
    .map((side) => `${side}: ${points.map(({ wins }) => percent(wins[side] ?? 0)).join(", ")}`)
    .join(". ");
  const every = Math.ceil(points.length / MOST_LABELS);
  const isLabelled = (/** @type {number} */ at) => (points.length - 1 - at) % every === 0;
  return h(
    "svg.history",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT + 12}`,
      role: "img",
      "aria-label": `The chances as each ${table.scene.turn_word.toLowerCase()} began, and now. ${said}`,
    },
    [0, 0.5, 1].map((share) => h("line", { x1: 0, x2: WIDTH, y1: y(share), y2: y(share) })),
    sides.map((side) =>
      h(
        "g",
        { class: colour(side) },
        h("polyline", { points: points.map(({ wins }, at) => `${x(at)},${y(wins[side] ?? 0)}`).join(" ") }),
        h("circle", { cx: x(past.length), cy: y(now.wins[side] ?? 0), r: 3 }),
      ),
    ),
    points.map(
      ({ turn }, at) =>
        isLabelled(at) &&
        h("text", { x: x(at), y: HEIGHT + 9, "text-anchor": "middle" }, turn < 0 ? "now" : turn || "start"),
    ),
  );
}

/**
 * Gives the function that draws it, with a `tool` beneath.
 * @type {(table: Table) => (tool: Child) => Child}
 */
export function chancesPanel(table) {
  const get = (/** @type {string} */ path) => call("GET", path, undefined, LONG_PATIENCE);
  /** @type {() => Promise<{ now: Chances, past: Point[] }>} */
  const request = async () => {
    const now = await get(`/fights/${table.id}/chances`);
    return { now, past: (await get(`/fights/${table.id}/chances/past`)).turns };
  };
  const chances = latest(request, 400);
  return (tool) => {
    const { answer, isCurrent } = chances([table.scene.clock, table.link.state]);
    const { over } = table.scene;
    if (over && (answer?.past.length ?? 0) < 2) return null;
    return h(
      "section.chances",
      { "aria-busy": !isCurrent },
      h("div.row", h("h2.caption.grow", over ? "How the chances moved" : "Chances from here"), [tool]),
      answer
        ? [
            !over && chanceBars(answer.now, table.colours()),
            answer.past.length > 1 && history(answer.past, answer.now, table),
          ]
        : h("p.note", isCurrent ? "They could not be worked out." : "Working them out…"),
    );
  };
}
