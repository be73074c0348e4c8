// Where in a document a control is, so that each problem can stand at its own field.
import { h } from "../core/dom.js";
import { capital, inGameWords } from "../core/words.js";

/** @type {Spot} */
export const NOWHERE = { path: [], problems: [] };

/** @type {(spot: Spot, ...parts: Path) => Spot} */
export function inside(spot, ...parts) {
  const path = [...spot.path, ...parts];
  return {
    ...spot,
    path,
    problems: spot.problems.filter(({ field }) => path.every((part, at) => field[at] === part)),
  };
}

/**
 * The same spot, less the problems of the parts that show their own.
 * @type {(spot: Spot, shown: Path) => Spot}
 */
export function besides(spot, shown) {
  return {
    ...spot,
    problems: spot.problems.filter(({ field }) => !shown.includes(field[spot.path.length] ?? "")),
  };
}

/** @param {Spot} spot */
export const problemsAt = ({ problems }) =>
  problems.map(({ text, is_fault }) =>
    h("small.problem", { class: is_fault && "fault" }, capital(inGameWords(text))),
  );

/** @param {Spot} spot */
export const hasFault = ({ problems }) => problems.some((each) => each.is_fault);

/**
 * A copy with the key set, or without it if the value is undefined.
 * @type {(values: Values, key: string, value: unknown) => Values}
 */
export function withKey(values, key, value) {
  const changed = { ...values, [key]: value };
  if (value === undefined) delete changed[key];
  return changed;
}

/**
 * @template {object} Items
 * @param {Items} items
 */
export const orNothing = (items) => (Object.keys(items).length ? items : undefined);
