// Changing a sheet in mid-fight. Changes are gathered and sent as one edit, which is one step to undo.
import { notify } from "./api.js";
import { fightCatalogue, withCatalogue } from "./catalogue.js";
import { h } from "./dom.js";
import { field } from "./fields.js";
import { warningList } from "./power-help.js";
import { button } from "./widgets.js";

/** @import { Child } from "./dom.js" */
/** @import { Details, Edit, Field, Table, Values } from "./shapes.js" */

const FIRST_KEYS = ["name", "traits", "disciplines", "powers", "weapons", "armor"];

/**
 * What differs, with `null` for a value that was cleared.
 * @param {Values} before
 * @param {Values} after
 * @returns {Values}
 */
function differences(before, after) {
  const keys = Object.keys({ ...before, ...after });
  const changed = keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  return Object.fromEntries(changed.map((key) => [key, after[key] ?? null]));
}

/**
 * Each rating under its own key, as the edit takes it and the story tells it.
 * @param {Field[]} fields
 * @param {Values} sheet
 * @returns {Values}
 */
function ungrouped(fields, sheet) {
  return Object.assign(
    {},
    ...fields.map(({ key, type }) => (type === "group" ? sheet[key] : { [key]: sheet[key] })),
  );
}

/**
 * Gives a function that draws the editor, which keeps what has not been sent yet.
 * @param {Table} table
 * @param {Edit} edit
 * @returns {(details: Details) => Child}
 */
export function sheetEditor(table, edit) {
  const catalogue = fightCatalogue(table);
  /** @type {Values} */
  let draft = {};
  const discard = () => {
    draft = {};
  };

  return ({ sheet, sheet_fields: fields, warnings }) => {
    const known = catalogue();
    if (!known) return null;
    const shown = { ...sheet, ...draft };

    async function apply() {
      const values = differences(ungrouped(fields, sheet), ungrouped(fields, { ...sheet, ...draft }));
      if (!Object.keys(values).length) return notify("nothing on the sheet has been changed.");
      await edit("sheet", { values });
      discard();
    }

    /** @param {Field} each */
    const draw = (each) =>
      field(withCatalogue(each, known, shown), shown[each.key], (value) => {
        draft = { ...draft, [each.key]: value };
      });
    const first = FIRST_KEYS.flatMap((key) => fields.filter((each) => each.key === key));
    const rest = fields.filter((each) => !first.includes(each));
    return h(
      "details.editor",
      { key: "editor" },
      h("summary", "Change the sheet"),
      h(
        "div.grid",
        first.map((each) => draw({ ...each, help: "" })),
      ),
      h("details", h("summary", "Tactics and the rest"), h("div.grid", rest.map(draw))),
      h(
        "div.row.apply",
        warningList(warnings),
        button("Apply changes", apply, { class: "main" }),
        Object.keys(draft).length > 0 && button("Discard", discard, { class: "quiet" }),
      ),
    );
  };
}
