// Users' own powers, as they go with characters between encounters, the shelf and files.
import { download, notify, post } from "./api.js";
import { h } from "./dom.js";
import { helpList } from "./power-help.js";

/** @import { Child } from "./dom.js" */
/** @import { Catalogue, Encounter, KeptCharacter, PowerEntry } from "./shapes.js" */

/**
 * @param {{name: string}[]} entries
 * @returns {string}
 */
const namesOf = (entries) => [...new Set(entries.map(({ name }) => name))].join(", ");

/**
 * Of two entries of one name the first stays. The second is among the `clashes`, if it differs.
 * @param {PowerEntry[]} present
 * @param {PowerEntry[]} brought
 * @returns {{powers: PowerEntry[], added: PowerEntry[], clashes: PowerEntry[]}}
 */
function merged(present, brought) {
  const powers = [...present];
  const clashes = [];
  for (const entry of brought) {
    const namesake = powers.find(({ name }) => name.toLowerCase() === entry.name.toLowerCase());
    if (!namesake) powers.push(entry);
    else if (JSON.stringify(namesake) !== JSON.stringify(entry)) clashes.push(entry);
  }
  return { powers, added: powers.slice(present.length), clashes };
}

/**
 * The encounter with the powers that newcomers bring. It tells the user what came of them.
 * @param {Encounter} encounter
 * @param {PowerEntry[]} [brought]
 * @returns {Encounter}
 */
export function withPowers(encounter, brought = []) {
  const { powers, added, clashes } = merged(encounter.powers ?? [], brought);
  const news = [
    added.length > 0 && `Added to this encounter's own powers: ${namesOf(added)}.`,
    clashes.length > 0 && `This encounter keeps its own, different version of: ${namesOf(clashes)}.`,
  ].filter(Boolean);
  if (news.length) notify(news.join(" "), !clashes.length);
  return added.length ? { ...encounter, powers } : encounter;
}

/**
 * @param {Catalogue} catalogue
 * @returns {Child}
 */
export function ownPowers({ own }) {
  const powers = Object.entries(own);
  const how = h("p.note", "To change them, edit the downloaded file and open it again.");
  return powers.length > 0 && h("details", h("summary", "Its own powers"), helpList(powers), how);
}

/**
 * A fight's powers are fixed when it begins, so a latecomer's own may be missing from it.
 * @param {PowerEntry[] | undefined} brought
 * @param {Catalogue | undefined} catalogue
 * @returns {Child}
 */
export function missingPowers(brought, catalogue) {
  if (!brought || !catalogue) return null;
  const { added, clashes } = merged(catalogue.entries, brought);
  const missing = [...added, ...clashes];
  const fix = "Apply them by hand, or add this character to the encounter before it starts.";
  return (
    missing.length > 0 && h("p.warning", `This fight began without their own ${namesOf(missing)}. ${fix}`)
  );
}

/**
 * Downloads an encounter that has been checked, and says if the file cannot hold its own powers.
 * @param {string} name
 * @param {"yaml" | "csv"} kind
 * @param {{yaml: string, csv: string, encounter: Encounter}} checked
 */
export function downloadChecked(name, kind, checked) {
  download(name, kind, checked[kind]);
  const own = namesOf(checked.encounter.powers ?? []);
  if (kind === "csv" && own) notify(`a spreadsheet cannot hold the rules of ${own}. The YAML file does.`);
}

/**
 * Downloads the kept characters of one ruleset as an encounter, with their own powers.
 * @param {KeptCharacter[]} shelved
 * @param {string} rules
 * @param {"yaml" | "csv"} kind
 */
export async function downloadCharacters(shelved, rules, kind) {
  const characters = shelved.filter((each) => each.rules === rules);
  const { powers, clashes } = merged(
    [],
    characters.flatMap((each) => each.powers),
  );
  const combatants = characters.map(({ body }) => ({ side: "coterie", ...body }));
  if (clashes.length) {
    notify(`your characters have different versions of ${namesOf(clashes)}. The file has the latest.`);
  }
  /** @type {Parameters<typeof downloadChecked>[2]} */
  const checked = await post("/check", { encounter: { rules, powers, combatants } });
  downloadChecked(`${rules} characters`, kind, checked);
}
