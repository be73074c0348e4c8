// Users' own powers, as they go with characters between encounters, the shelf and files.
import { download, post } from "./api.js";
import { notify } from "./notice.js";
import { folded } from "./words.js";

/** @param {Values[]} entries */
export const namesOf = (entries) => [...new Set(entries.map(({ name }) => name))].join(", ");

/**
 * Of two entries of one name the first stays. The second is among the `clashes`, if it differs.
 * @type {(present: Values[], brought: Values[]) => { powers: Values[], added: Values[], clashes: Values[] }}
 */
export function merged(present, brought) {
  const powers = [...present];
  const clashes = [];
  for (const entry of brought) {
    const namesake = powers.find(({ name }) => folded(name ?? "") === folded(entry.name));
    if (!namesake) powers.push(entry);
    else if (JSON.stringify(namesake) !== JSON.stringify(entry)) clashes.push(entry);
  }
  return { powers, added: powers.slice(present.length), clashes };
}

/**
 * Checks an encounter and downloads it, and says if the file cannot hold its own powers.
 * @type {(name: string, kind: string, encounter: Values, context?: Values) => Promise<void>}
 */
export async function downloadEncounter(name, kind, encounter, context) {
  const checked = await post("/check", { encounter, ...context });
  download(name, kind, checked[kind]);
  const own = namesOf(checked.encounter.powers ?? []);
  if (kind === "csv" && own) notify(`a spreadsheet cannot hold the rules of ${own}. The YAML file does.`);
}
