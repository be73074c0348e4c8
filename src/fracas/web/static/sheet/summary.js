// A sheet in one line.
import { label } from "../core/words.js";

/** @param {Values} entry */
export function summary({ kind = "vampire", clan, disciplines = {}, weapons = [] }) {
  const rated = Object.entries(disciplines).filter(([, dots]) => dots && dots !== "none");
  const arms = [weapons].flat().map((each) => each?.name ?? each);
  return [label(clan ?? kind), ...rated.map(([name, dots]) => `${label(name)} ${dots}`), ...arms].join(" · ");
}
