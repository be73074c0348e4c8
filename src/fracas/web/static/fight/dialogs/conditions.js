// The Storyteller's forms for conditions and effects.
import { h } from "../../core/dom.js";
import { form, labelled, named, withText } from "../../core/widgets.js";
import { label } from "../../core/words.js";
import { optionGroups } from "../../sheet/catalogue.js";

/** @import { Table } from "../table.js" */

/** @type {(name: string, min: number, max: number, placeholder: string) => Drawn} */
export const numberInput = (name, min, max, placeholder) =>
  h("input", { name, type: "number", min, max, placeholder });

/**
 * `none` is what the empty choice is called.
 * @type {(name: string, none: string, choices: [string, string][]) => Drawn}
 */
const optionalSelect = (name, none, choices) =>
  h(
    "select",
    { name },
    h("option", { value: "" }, none),
    choices.map(([value, text]) => h("option", { value, key: value }, text)),
  );

/**
 * Gives a function that draws the form, which keeps the condition that is picked.
 * @type {(table: Table, edit: Edit) => (details: Details, who: string) => Child}
 */
export function conditionForm(table, edit) {
  const state = { picked: "" };
  return ({ conditions }, who) => {
    const listed = table.catalogue?.listing.filter((each) => each.condition) ?? [];
    const name = state.picked || listed[0]?.name;
    if (!name) return null;
    /** @type {Parameters<typeof form>[0]} */
    const submit = async ({ turns, amount, source }, node) => {
      await edit("condition", { name, turns: turns || 0, amount: amount || 1, source });
      node.reset();
    };
    return h(
      "details",
      { key: "condition" },
      h("summary", "Put on a condition"),
      form(
        submit,
        { class: "row" },
        labelled(
          "Condition",
          h(
            "select",
            { value: name, onchange: withText((picked) => Object.assign(state, { picked })) },
            optionGroups(listed),
          ),
        ),
        labelled("For turns", numberInput("turns", 1, 100, "Usual")),
        labelled("Margin", numberInput("amount", 0, 100, "1")),
        labelled(
          "Caused by",
          optionalSelect("source", "Nobody", named(table.scene.names.filter((each) => each !== who))),
        ),
        h("button", "Put it on"),
        h("p.note.whole", conditions[name]),
      ),
    );
  };
}

/** @type {(table: Table, edit: Edit) => Child} */
export function effectForm(table, edit) {
  /** @type {Parameters<typeof form>[0]} */
  const submit = async ({ name, dice, turns, on }, node) => {
    const once = Boolean(Number(dice)) && !Number(turns);
    await edit("effect", { name: name || "Storyteller", dice: dice || 0, turns: turns || 0, on, once });
    node.reset();
  };
  return h(
    "details",
    { key: "effect" },
    h("summary", "Add an effect"),
    form(
      submit,
      { class: "row" },
      labelled("Effect", h("input", { name: "name", placeholder: "Tear gas", maxlength: 200 })),
      labelled("Dice", numberInput("dice", -20, 20, "None")),
      labelled("Turns", numberInput("turns", 0, 1000, "")),
      labelled(
        "On",
        optionalSelect(
          "on",
          "Any action",
          (table.rules?.rolls ?? []).map((roll) => [roll, label(roll)]),
        ),
      ),
      h("button", "Add effect"),
      h(
        "p.note.whole",
        "With no turns, dice last for one roll, and an effect with no dice until you end it.",
      ),
    ),
  );
}
