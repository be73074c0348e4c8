// Changing a sheet in mid-fight. Changes are gathered and sent as one edit, which is one step to undo.
import { isRefusal } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { button } from "../../core/widgets.js";
import { field } from "../../sheet/fields.js";
import { sheet } from "../../sheet/sheet.js";
import { inside, withKey } from "../../sheet/spots.js";

/** @import { Table } from "../table.js" */

/**
 * Changes that have not been applied, by the combatant's place. They outlast the dialog.
 * @type {WeakMap<Table, Map<number, Values>>}
 */
const unapplied = new WeakMap();

/**
 * What differs, with `null` for a value that was cleared.
 * @type {(before: Values, after: Values) => Values}
 */
function differences(before, after) {
  const changed = Object.keys({ ...before, ...after }).filter(
    (key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]),
  );
  return Object.fromEntries(changed.map((key) => [key, after[key] ?? null]));
}

/**
 * Each rating under its own key, as the edit takes it and the story tells it.
 * One that neither the ruleset nor the `saved` sheet has yet stays in its group, which says what it is.
 * @type {(fields: Field[], values: Values, saved: Values) => Values}
 */
function ungrouped(fields, values, saved) {
  /** @param {Field} group */
  const ratings = ({ key, fields: known = [] }) => {
    const all = Object.entries(values[key] ?? {});
    const added = all.filter(
      ([name]) => !(name in (saved[key] ?? {})) && !known.some((each) => each.key === name),
    );
    const placed = Object.fromEntries(all.filter((each) => !added.includes(each)));
    return added.length ? { ...placed, [key]: Object.fromEntries(added) } : placed;
  };
  // Where two groups have a key of one name, as traits and pools do, the edit takes it for the first's.
  const [first, ...later] = fields.filter((each) => each.type === "group");
  const clashes = (/** @type {Field} */ group) =>
    group.fields?.some(({ key }) => first?.fields?.some((each) => each.key === key));
  const isFlat = (/** @type {Field} */ each) => each === first || (later.includes(each) && !clashes(each));
  return Object.assign(
    {},
    ...fields.map((each) => (isFlat(each) ? ratings(each) : { [each.key]: values[each.key] })),
  );
}

/**
 * Gives the function that draws the editor.
 * @type {(table: Table, place: number, edit: Edit) => (details: Details, layout: Layout) => Child}
 */
export function sheetEditor(table, place, edit) {
  const drafts = unapplied.get(table) ?? new Map();
  unapplied.set(table, drafts);
  /** @type {Problem[]} */
  let problems = [];

  return ({ sheet: saved, sheet_fields: fields, powers, current_traits: now }, { sections }) => {
    const { catalogue } = table;
    if (!catalogue) return h("p.note", "Fetching the sheet…");
    const values = { ...saved, ...drafts.get(place) };
    const changes = differences(ungrouped(fields, saved, saved), ungrouped(fields, values, saved));
    /** @param {Values} changed */
    const change = (changed) => {
      const draft = Object.entries(differences(saved, changed)).map(([key, value]) => [
        key,
        value ?? undefined,
      ]);
      drafts.set(place, Object.fromEntries(draft));
      problems = [];
    };
    async function apply() {
      try {
        await edit("sheet", { values: changes });
        change(saved);
      } catch (error) {
        if (isRefusal(error, 400) && error.field)
          problems = [{ field: error.field, text: error.problem ?? "", is_fault: true }];
        throw error;
      }
    }
    const spot = { path: [], problems };
    const name = field(
      { key: "name", type: "text", help: "" },
      values.name,
      (given) => change(withKey(values, "name", given)),
      inside(spot, "name"),
    );
    // What has been raised or spent is shown against the sheet as it was saved.
    const untouched = Object.entries(now).filter(([key]) => !(key in changes));
    return h(
      "div.editor",
      sheet(
        { layout: { fields, sections }, values, powers, heading: name, now: Object.fromEntries(untouched) },
        { catalogue, change, spot },
      ),
      Object.keys(changes).length > 0 &&
        h(
          "div.row.apply",
          h("span.grow", "These changes are not in the fight yet."),
          button("Discard", () => change(saved), { class: "quiet" }),
          button("Apply changes", apply, { class: "main" }),
        ),
    );
  };
}
