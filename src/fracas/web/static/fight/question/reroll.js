// Rerolling dice by tapping them.
import { h } from "../../core/dom.js";
import { dieClass } from "../../core/story.js";
import { button } from "../../core/widgets.js";
import { option } from "./option.js";

/** @import { Choice } from "./chooser.js" */

/**
 * The dice of a line as buttons, if it is the roll in question. Past the most, the earliest pick is let go.
 * @type {(line: Line, pick: DicePick, choice: Choice) => Child}
 */
export function pickableDice(line, pick, choice) {
  if (line.id !== pick.line) return null;
  const drawn = line.dice?.map((die, at) => {
    const isPicked = choice.dice.includes(at);
    const tap = () =>
      Object.assign(choice, {
        dice: isPicked ? choice.dice.filter((each) => each !== at) : [...choice.dice, at].slice(-pick.most),
      });
    const said = `${die.marked ? "Special die" : "Die"} ${at + 1}: ${die.face}`;
    return button(die.face, tap, {
      class: dieClass(die),
      disabled: !pick.extras[at],
      "aria-pressed": isPicked,
      "aria-label": said,
      repeats: true,
    });
  });
  return h("span.dice.pickable", { role: "group", "aria-label": "Tap the dice to reroll" }, drawn);
}

/**
 * Once any dice are picked, those are all that can be rerolled.
 * @type {(offers: Offer[], pick: DicePick, choice: Choice, send: (given: Answer) => unknown) => Child}
 */
export function rerollButtons(offers, pick, choice, send) {
  const count = choice.dice.length;
  const keys = choice.dice.map((at) => pick.extras[at] ?? "");
  const extras = Object.fromEntries(
    keys.map((key) => [key, String(keys.filter((each) => each === key).length)]),
  );
  const shown = offers.filter((offer, at) => at === 0 || (offer.action === pick.action) === count > 0);
  const buttons = shown.map(({ action, item, label, cost }, at) => {
    const isPick = action === pick.action;
    const text = isPick ? `Reroll ${count === 1 ? "this die" : `these ${count} dice`}` : label;
    const take = () => send({ action, item, targets: [], extras: isPick ? extras : {} });
    return option(text, at, take, cost && h("small.cost", cost), { class: isPick && "main" });
  });
  return [h("div.options.wide", buttons), !count && h("p.note", `Or tap up to ${pick.most} of your dice.`)];
}
