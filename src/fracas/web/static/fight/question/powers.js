// The powers on a menu: each with its level, cost and effect, and a long list by Discipline.
import { h } from "../../core/dom.js";
import { button, chip } from "../../core/widgets.js";
import { grouped, splitHelp } from "../../core/words.js";
import { toggle } from "./extras.js";

/** @import { Choice } from "./chooser.js" */
/** @typedef {{ discipline: string, drawn: Drawn }} Entry */

const FEW = 6;

/** @type {(help: string, power: BriefPower) => Child} */
export const powerNotes = (help, { effect }) => [
  h("small.cost", splitHelp(help).headline),
  h("small.effect", effect),
];

/**
 * Powers that go with an action, or need none. One that is on is described in full.
 * @type {(extra: Extra, choice: Choice) => Entry[]}
 */
export function powerSwitches({ key, label, values, help, powers }, choice) {
  return Object.entries(powers).map(([value, power]) => {
    const isOn = choice.extras[key] === value;
    const text = [
      h("span", values?.[value] ?? label),
      isOn ? h("small", help[value]) : powerNotes(help[value] ?? "", power),
    ];
    const props = { key: `${key} ${value}`, class: "described switch", "aria-pressed": isOn, repeats: true };
    return {
      discipline: power.discipline,
      drawn: button(text, () => toggle(choice.extras, key, value), props),
    };
  });
}

/** @type {(entries: Entry[], choice: Choice) => Child} */
export function powerList(entries, choice) {
  const disciplines = grouped(entries, ({ discipline }) => discipline || "Others");
  const isLong = entries.length > FEW && disciplines.length > 1;
  const filters = disciplines.map(([name]) =>
    chip(name, name === choice.discipline, () =>
      Object.assign(choice, { discipline: name === choice.discipline ? "" : name }),
    ),
  );
  const shown = disciplines.filter(([name]) => !isLong || !choice.discipline || name === choice.discipline);
  return [
    isLong && h("div.disciplines", filters),
    h(
      "div.options.powers",
      { key: "powers" },
      shown.map(([, members]) => members.map(({ drawn }) => drawn)),
    ),
  ];
}
