// A text field may hold a scaled amount, which is a mapping. It is shown and changed as a file spells it.

/**
 * @param {unknown} value
 * @returns {unknown}
 */
export function asText(value) {
  if (!value || typeof value !== "object") return value;
  const pairs = Object.entries(value).map(([key, each]) => `${key}: ${each}`);
  return `{${pairs.join(", ")}}`;
}

/**
 * Braces are read as a mapping only in a field that held one, since a name or a note may have them too.
 * @param {string} text
 * @param {unknown} before
 * @returns {string | Record<string, string>}
 */
export function fromText(text, before) {
  const inside = text.match(/^\s*\{(.*)\}\s*$/)?.[1];
  if (inside === undefined || typeof before !== "object") return text;
  const pairs = inside.split(",").map((pair) => pair.split(":").map((word) => word.trim()));
  return Object.fromEntries(pairs.map(([key, ...rest]) => [key, rest.join(":")]));
}
