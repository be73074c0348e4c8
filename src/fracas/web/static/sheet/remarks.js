// What is said under a sheet that is being edited: powers that it could be given, and what has no rule.
import { h } from "../core/dom.js";
import { button } from "../core/widgets.js";
import { label } from "../core/words.js";

/** @type {(review: SheetReview | null | undefined, values: Values, change: (values: Values) => unknown) => Child} */
export function remarks(review, values, change) {
  const held = [values.powers ?? []].flat();
  const typical = (review?.typical_powers ?? []).filter((name) => !held.includes(name));
  return [
    typical.length > 0 &&
      h(
        "div.row",
        h("p.note.grow", `Dots do nothing without powers. Typical ones are ${typical.join(", ")}.`),
        button("Add typical powers", () => change({ ...values, powers: [...held, ...typical] })),
      ),
    byHand(review?.by_hand ?? []),
  ];
}

/** @param {string[]} names */
export const byHand = (names) =>
  names.length > 0 && h("p.warning", `For the Storyteller to apply by hand: ${names.map(label).join(", ")}.`);
