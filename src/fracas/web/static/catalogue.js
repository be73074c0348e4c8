// The powers, weapons and armour that sheets may name in one encounter, its own among them.
import { act, get, post } from "./api.js";

/** @import { Catalogue, Encounter, Field, PowerPick, Table, Values } from "./shapes.js" */

/**
 * The parts of an encounter that its sheets depend on, or nothing if it has none.
 * @param {Encounter} encounter
 * @returns {Omit<Encounter, "rules"> | undefined}
 */
export function houseOf({ powers, weapons, armor }) {
  return powers || weapons || armor ? { powers, weapons, armor } : undefined;
}

/**
 * `known` is the catalogue of the encounter that was last given, at first or to `follow`.
 * @param {Encounter} first
 * @returns {Promise<{known: Catalogue, follow: (encounter: Encounter) => Promise<void>}>}
 */
export async function builderCatalogue(first) {
  let house = houseOf(first);
  /** @returns {Promise<Catalogue>} */
  const ask = () =>
    post("/catalogue", { rules: first.rules, house }).catch((error) => {
      // The builder must open even so. Its own check says what is wrong with the house rules.
      if (error.status !== 400) throw error;
      return post("/catalogue", { rules: first.rules });
    });
  const catalogue = {
    known: await ask(),
    /** @param {Encounter} encounter */
    async follow(encounter) {
      if (JSON.stringify(houseOf(encounter)) === JSON.stringify(house)) return;
      house = houseOf(encounter);
      catalogue.known = await ask();
    },
  };
  return catalogue;
}

/** @type {WeakMap<Table, Catalogue | undefined>} */
const fightCatalogues = new WeakMap();

/**
 * Gives a function that has the catalogue as soon as it has come. A fight's never changes, so it is kept.
 * @param {Table} table
 * @returns {() => Catalogue | undefined}
 */
export function fightCatalogue(table) {
  if (!fightCatalogues.has(table)) {
    fightCatalogues.set(table, undefined);
    act(async () => {
      try {
        fightCatalogues.set(table, await get(`/fights/${table.id}/catalogue`));
      } catch (error) {
        fightCatalogues.delete(table);
        throw error;
      }
    })();
  }
  return () => fightCatalogues.get(table);
}

/**
 * What a field of this sheet may name.
 * @param {string} key
 * @param {Catalogue} catalogue
 * @param {Values} sheet
 * @returns {PowerPick[]}
 */
function picksFor(key, { listing, levels, powers, conditions }, sheet) {
  const ratings = /** @type {Values} */ (sheet.disciplines ?? {});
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
 * @param {Field} described
 * @param {Catalogue} catalogue
 * @param {Values} sheet
 * @returns {Field}
 */
export function withCatalogue(described, catalogue, sheet) {
  const { key, item } = described;
  const picks = item ? picksFor(key, catalogue, sheet) : [];
  if (picks.length) return { ...described, picks };
  if (key === "weapons" && item) return { ...described, item: { ...item, catalogue: catalogue.weapons } };
  return key === "armor" ? { ...described, catalogue: catalogue.armor } : described;
}
