// The powers, weapons and armour that sheets may name in one encounter, its own among them.
import { h } from "../core/dom.js";
import { grouped } from "../core/words.js";

/**
 * The parts of an encounter that its sheets depend on.
 * @param {Values} encounter
 */
export const houseOf = ({ powers, weapons, armor }) => ({ powers, weapons, armor });

/**
 * What a field of this sheet may name.
 * @type {(key: string, catalogue: Catalogue, sheet: Values) => PowerPick[]}
 */
function picksFor(key, { listing, levels, powers, conditions }, sheet) {
  const ratings = { ...sheet.disciplines, ...sheet.paths };
  /** @param {string} name */
  const dotsIn = (name) => Number(ratings[name]) || levels.indexOf(String(ratings[name])) + 1;
  return listing
    .filter((each) => each.fields.includes(key))
    .map((each) => {
      const needed = Object.entries(each.dots);
      return {
        ...each,
        help: (each.condition ? conditions[each.name] : powers[each.name.toLowerCase()]) ?? "",
        fits: needed.length > 0 && needed.every(([name, dots]) => dotsIn(name) >= dots),
      };
    });
}

/**
 * A sheet's field, with the names that it offers and the figures behind them.
 * @type {(described: Field, catalogue: Catalogue, sheet: Values) => Field}
 */
export function withCatalogue(described, catalogue, sheet) {
  const { key, item } = described;
  const picks = item ? picksFor(key, catalogue, sheet) : [];
  if (picks.length) return { ...described, picks };
  if (key === "weapons" && item) return { ...described, item: { ...item, catalogue: catalogue.weapons } };
  return key === "armor" ? { ...described, catalogue: catalogue.armor } : described;
}

/**
 * Powers or conditions as the options of a list, by group.
 * @param {Catalogue["listing"]} listing
 */
export const optionGroups = (listing) =>
  grouped(listing, ({ group }) => group).map(([group, members]) =>
    h(
      "optgroup",
      { label: group },
      members.map(({ name }) => h("option", { value: name }, name)),
    ),
  );
