import { h } from "../../core/dom.js";
import { dialog } from "../../core/widgets.js";

const SHORTCUTS = [
  ["1 to 0", "Pick an action, and then a target"],
  ["Enter", "Take the advice, or roll"],
  ["A", "Take the advice for everyone whom you run"],
  ["Esc", "Go back, close, or leave the box of faces"],
  ["U, R", "Undo, redo"],
  ["T", "Correct a wrong target"],
  ["P", "Phones"],
  ["N", "Reinforcements"],
  ["W", "Write a note"],
  ["S", "The scene"],
  ["B", "Find the best plan"],
];

/** @type {import("../fight.js").Dialog} */
export const keys = (_, close) => () =>
  dialog(
    { title: "Keys", close },
    h(
      "dl.keys",
      SHORTCUTS.map(([key, does]) => h("div", h("dt", h("kbd", key)), h("dd", does))),
    ),
    h(
      "p",
      "Pick a combatant's name for their sheet, and to add dice, a hazard or a condition, call for a test, or put them on autopilot.",
    ),
    h(
      "p",
      "Tap an empty box to mark it, and a marked one to make it worse. The worst is cleared. A stroke is Superficial or bashing, a cross is lethal, and a solid box is Aggravated.",
    ),
    h(
      "p",
      "Solid dice succeeded, and diamonds are special dice. A blank die is a success whose face is a secret.",
    ),
  );
