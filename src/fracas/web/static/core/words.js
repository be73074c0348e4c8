// Keys, figures and lists, as people read them.

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} key */
export const label = (key) => capital(key.replaceAll("_", " ").replace(/^armor\b/, "armour"));

/**
 * The form in which names are compared.
 * @param {string} name
 */
export const folded = (name) =>
  name
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {number} share */
export function percent(share) {
  if (share > 1e-11 && share < 0.005) return "<1%";
  return share >= 0.995 && share < 1 - 1e-11 ? ">99%" : `${Math.round(share * 100)}%`;
}

/**
 * Nothing, if its ends read the same.
 * @param {number[] | undefined} ends
 */
export function interval(ends = []) {
  const [low, high] = ends.map(percent);
  return low === high ? "" : `(${low}–${high})`;
}

/** @param {string | null | undefined} time */
export const dated = (time) =>
  time ? new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }) : "";

/**
 * A message about a file, for someone who is looking at a form.
 * @param {string} problem
 */
export function inGameWords(problem) {
  return problem
    .replace("under 'powers' at the top of the file", "under Own powers")
    .replace(/'\w+: \{(\w+): (\w+)\}'/g, (_, name, dots) => `${label(name)} ${dots}`)
    .replace(/'(\w+): ([\w -]+)'/g, (_, key, value) => `${label(key)} “${label(value)}”`)
    .replace(/(?<!\w)'([a-z][\w -]*)'/g, (_, word) => `“${label(word)}”`);
}

/**
 * A power's help begins with its level and cost. Gives that, and the rest.
 * @param {string} help
 */
export function splitHelp(help) {
  const [, headline = "", rest = ""] = help.match(/^(.*?)(?:\. (.*)|\.?)$/s) ?? [];
  return { headline, rest };
}

/**
 * @template Item
 * @param {Iterable<Item>} items
 * @param {(item: Item) => string} keyOf
 * @returns {[string, Item[]][]} In the order in which each key first comes.
 */
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups];
}
