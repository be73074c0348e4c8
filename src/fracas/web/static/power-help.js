// What powers do, in the server's words, and which extras an offer still needs.
import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { Details, Extra, Offer } from "./shapes.js" */

// The most help, in characters, that a menu can show on its buttons and still be taken in at a glance.
const MOST_HELP = 500;
const FEW_OFFERS = 6;

/**
 * Whether a long menu has so much help that each offer's must wait until it is picked.
 * @param {Offer[]} offers
 * @returns {boolean}
 */
export function isWordy(offers) {
  return offers.length > FEW_OFFERS && offers.reduce((sum, { help }) => sum + help.length, 0) > MOST_HELP;
}

/**
 * The first sentence of a power's help, which has its level and its cost.
 * @param {string} help
 * @returns {string}
 */
export function headline(help) {
  return help.split(/\.(?: |$)/, 1).join("");
}

/**
 * @param {string[]} warnings
 * @returns {Child}
 */
export function warningList(warnings) {
  return [...new Set(warnings)].map((text) => h("p.warning.help", text));
}

/**
 * The help of each extra that is switched on.
 * @param {Extra[]} extras
 * @param {Record<string, string>} chosen
 * @returns {Child}
 */
export function chosenHelp(extras, chosen) {
  const lines = extras.flatMap(({ key, label, values, help }) => {
    const value = chosen[key] ?? "";
    return help[value] ? [`${values?.[value] ?? label}: ${help[value]}`] : [];
  });
  return [...new Set(lines)].map((line) => h("p.note.help", line));
}

/**
 * The labels of the required extras that have not been given.
 * @param {Offer} offer
 * @param {Record<string, string>} chosen
 * @returns {string[]}
 */
export function stillNeeded(offer, chosen) {
  return offer.extras.filter(({ key, required }) => required && !(key in chosen)).map(({ label }) => label);
}

/**
 * @param {[name: string, help: string][]} powers
 * @returns {Child}
 */
export function helpList(powers) {
  return h(
    "dl.sheet.powers",
    powers.map(([name, help]) => [h("dt", name), h("dd", help)]),
  );
}

/**
 * A combatant's powers, folded away unless `open`.
 * @param {Details["powers"]} powers
 * @param {boolean} open
 * @returns {Child}
 */
export function heldPowers(powers, open) {
  const list = helpList(powers.map(({ name, help, in_force }) => [in_force ? `${name} (on)` : name, help]));
  return powers.length > 0 && h("details", { key: "powers", open }, h("summary", "Powers"), list);
}
