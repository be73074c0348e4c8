// The powers, weapons and armour that sheets may name in one encounter, its own among them.
import { act, get, post } from "./api.js";

/** @import { Catalogue, Encounter, Field, Table } from "./shapes.js" */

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

/**
 * Asks at once, and gives a function that has the answer as soon as it has come.
 * @param {Table} table
 * @returns {() => Catalogue | undefined}
 */
export function fightCatalogue(table) {
  /** @type {Catalogue | undefined} */
  let catalogue;
  act(async () => {
    catalogue = await get(`/fights/${table.id}/catalogue`);
  })();
  return () => catalogue;
}

/**
 * A sheet's field, with the names that it offers and the figures behind them.
 * @param {Field} described
 * @param {Catalogue} catalogue
 * @returns {Field}
 */
export function withCatalogue(described, catalogue) {
  const { key, item } = described;
  if (key === "powers" && item) {
    return { ...described, item: { ...item, choices: Object.keys(catalogue.powers) } };
  }
  if (key === "weapons" && item) return { ...described, item: { ...item, catalogue: catalogue.weapons } };
  return key === "armor" ? { ...described, catalogue: catalogue.armor } : described;
}
