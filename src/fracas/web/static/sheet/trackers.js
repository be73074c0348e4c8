// Health, blood and the like: boxes to mark, dots to tap, and counts.
import { h } from "../core/dom.js";
import { act } from "../core/notice.js";
import { button } from "../core/widgets.js";
import { dots } from "./dots.js";

/** @typedef {((values: Values) => unknown) | undefined} SetFields Sets the fields behind a tracker. Without it, none can be. */

/**
 * How much of the first track is unmarked, from 1 down to 0.
 * @param {Combatant} who
 */
export function healthLeft({ out, trackers }) {
  const boxes = trackers?.[0]?.boxes ?? [];
  return out ? 0 : boxes.length ? boxes.filter((mark) => !mark).length / boxes.length : 1;
}

/**
 * A tap on an empty box marks it, on a marked one makes it worse, and on the worst clears it.
 * @type {(marks: Tracker["marks"], mark: string) => Values}
 */
function afterTap(marks, mark) {
  const at = marks.findIndex((each) => each.mark === mark);
  const [from, to] = [marks[at], marks[at + 1]];
  return { ...(from && { [from.field]: from.value - 1 }), ...(to && { [to.field]: to.value + 1 }) };
}

/** @type {(tracker: Tracker, set: SetFields) => Drawn} */
function boxes({ name, boxes: marked, marks }, set) {
  const counts = [...new Set(marked)]
    .filter(Boolean)
    .map((mark) => `${marked.filter((each) => each === mark).length} ${mark}`);
  const said = `${name}: ${counts.join(", ") || "none"} of ${marked.length}`;
  if (!set)
    return h(
      "span.boxes",
      { role: "img", "aria-label": said },
      marked.map((mark) => h("i", { class: mark })),
    );
  // The keyboard reaches one box of each kind, since the others do the same.
  const drawn = marked.map((mark, at) =>
    button(h("i", { class: mark }), () => set(afterTap(marks, mark)), {
      repeats: true,
      tabindex: marked.indexOf(mark) === at ? 0 : -1,
      "aria-label": `${name} box ${at + 1}: ${mark || "empty"}`,
    }),
  );
  return h("span.boxes", { role: "group", "aria-label": said }, drawn);
}

/** @type {(tracker: Tracker, set: SetFields) => Child} */
function control(tracker, set) {
  const { name, boxes: marked, note, marks } = tracker;
  const [first] = marks;
  const change = first && set && act((/** @type {number} */ value) => set({ [first.field]: value }));
  if (tracker.dots) {
    return dots(
      { name, value: marked.filter(Boolean).length, shown: marked.length, high: marked.length },
      change,
    );
  }
  if (marked.length) return [boxes(tracker, first && set), note && h("b", note)];
  /** @type {(sign: string, by: number, text: string) => Child} */
  const step = (sign, by, text) =>
    change &&
    button(sign, () => change(first.value + by), {
      class: "step",
      repeats: true,
      disabled: first.value + by < 0,
      "aria-label": `${name}: one ${text}`,
    });
  return [step("−", -1, "less"), h("b", note), step("+", 1, "more")];
}

/** @type {(all: Tracker[], set?: SetFields) => Drawn} */
export const trackers = (all, set) =>
  h(
    "div.trackers",
    all.map((each) => h("span.tracker", { key: each.name }, h("small", each.name), control(each, set))),
  );
