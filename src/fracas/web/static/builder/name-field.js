import { field } from "../sheet/fields.js";

/** The name that was last typed and could not be given, and where. */
const refused = { place: "", text: "" };

/**
 * A field for a name that other things refer to. One that is empty or taken may be only half typed, so it is not passed on.
 * @type {(name: string, isTaken: (name: string) => boolean, rename: (name: string) => unknown, spot: Spot) => Child}
 */
export function nameField(name, isTaken, rename, spot) {
  const place = spot.path.join("/");
  /** @param {string | undefined} typed */
  const change = (typed = "") => {
    const given = typed.trim().replace(/\s+/g, " ");
    const text = !given ? "it needs a name." : isTaken(given) ? "that name is taken." : "";
    Object.assign(refused, { place, text });
    return !text && rename(given);
  };
  const isShown =
    refused.text && refused.place === place && document.activeElement?.closest(".who, .power-name");
  const problems = isShown ? [{ field: spot.path, text: refused.text, is_fault: true }] : spot.problems;
  return field({ key: "name", type: "text", help: "" }, name, change, { ...spot, problems });
}
