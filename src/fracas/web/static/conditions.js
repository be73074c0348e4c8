// Conditions and effects: how one reads on a combatant, and the Storyteller's controls for them.
import { act } from "./api.js";
import { fightCatalogue } from "./catalogue.js";
import { h } from "./dom.js";
import { button, form, label, labelled } from "./widgets.js";

/** @import { Child, Drawn } from "./dom.js" */
/** @import { Details, Edit, Effect, Listed, Table } from "./shapes.js" */

/**
 * @param {Effect} effect
 * @returns {string}
 */
export function effectTag({ name, dice, turns }) {
  return [name, dice && `${dice > 0 ? "+" : ""}${dice}`, turns && `for ${turns}`].filter(Boolean).join(" ");
}

/**
 * A button for each condition, effect or power that can be lifted.
 * @param {Details} details
 * @param {Edit} edit
 * @returns {Child}
 */
export function lifters(details, edit) {
  const buttons = details.in_force.map((name) =>
    button(`End ${name}`, () => edit("end_effect", { name }), { key: name, class: "chip" }),
  );
  return buttons.length > 0 && h("div.row", { key: "lifters" }, buttons);
}

/**
 * @param {string} name
 * @param {number} min
 * @param {number} max
 * @param {string} placeholder
 * @returns {Drawn}
 */
function numberInput(name, min, max, placeholder) {
  return h("input", { name, type: "number", min, max, placeholder });
}

/**
 * @param {string} name
 * @param {string} none What the empty choice is called.
 * @param {[value: string, text: string][]} choices
 * @returns {Drawn}
 */
function optionalSelect(name, none, choices) {
  const options = choices.map(([value, text]) => h("option", { value, key: value }, text));
  return h("select", { name }, h("option", { value: "" }, none), options);
}

/**
 * @param {Listed[]} conditions
 * @param {string} value
 * @param {(name: string) => void} pick
 * @returns {Drawn}
 */
function groupedSelect(conditions, value, pick) {
  const groups = [...new Set(conditions.map(({ group }) => group))].map((group) =>
    h(
      "optgroup",
      { label: group },
      conditions.filter((each) => each.group === group).map(({ name }) => h("option", { value: name }, name)),
    ),
  );
  /** @param {{target: HTMLSelectElement}} event */
  const choose = ({ target }) => pick(target.value);
  return h("select", { value, onchange: act(choose) }, groups);
}

/**
 * Gives a function that draws the form, which keeps the condition that is picked.
 * @param {Table} table
 * @param {Edit} edit
 * @returns {(details: Details, who: string) => Child}
 */
export function conditionForm(table, edit) {
  const catalogue = fightCatalogue(table);
  let picked = "";
  return ({ conditions }, who) => {
    const listed = catalogue()?.listing.filter((each) => each.condition) ?? [];
    const name = picked || listed[0]?.name;
    if (!name) return null;
    const others = table.view.combatants.filter((each) => each.name !== who);
    /** @type {Parameters<typeof form>[0]} */
    const submit = async ({ turns, amount, source }, node) => {
      await edit("condition", { name, turns: turns || 0, amount: amount || 1, source });
      node.reset();
    };
    /** @param {string} chosen */
    const pick = (chosen) => {
      picked = chosen;
    };
    return h(
      "details",
      { key: "condition" },
      h("summary", "Put on a condition"),
      form(
        submit,
        { class: "row" },
        labelled("Condition", groupedSelect(listed, name, pick)),
        labelled("For turns", numberInput("turns", 1, 100, "Usual")),
        labelled("Margin", numberInput("amount", 0, 100, "1")),
        labelled(
          "Caused by",
          optionalSelect(
            "source",
            "Nobody",
            others.map((each) => [each.name, each.name]),
          ),
        ),
        h("button", "Put it on"),
        h("p.note.help", conditions[name]),
      ),
    );
  };
}

/**
 * @param {Table} table
 * @param {Edit} edit
 * @returns {Child}
 */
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
          table.rules.rolls.map((roll) => [roll, label(roll)]),
        ),
      ),
      h("button", "Add effect"),
      h("p.note.help", "With no turns, dice last for one roll, and an effect with no dice until you end it."),
    ),
  );
}
