// Lines of the story, with their dice.
import { h } from "./dom.js";

const MOST_PIPS = 12;

/**
 * A success is solid and a failure hollow, and a special die is a diamond, so that none rests on colour.
 * @param {Die} die
 */
export const dieClass = ({ good, marked }) =>
  ["die", good && "good", marked && "marked"].filter(Boolean).join(" ");

/**
 * Where the faces are a secret, a blank die stands for each success.
 * @param {Line} line
 */
function dice({ dice: faces, successes = 0 }) {
  if (!faces?.length) {
    const pips = Array.from({ length: Math.min(MOST_PIPS, successes) }, () => h("span.die.good.blank"));
    return pips.length > 0 && h("span.dice", { "aria-hidden": true }, pips);
  }
  const said = faces.map(({ marked, face }) => `${marked ? "special " : ""}${face}`).join(", ");
  const drawn = faces.map((die) => h("span", { class: dieClass(die) }, die.face));
  return h("span.dice", { role: "img", "aria-label": `Dice: ${said}` }, drawn);
}

/**
 * @param {Line[]} lines
 * @param {(line: Line) => Child} [ownDice] Draws a line's dice in place of the usual, where it gives anything.
 */
export function story(lines, ownDice) {
  const drawn = lines.map((line, at) =>
    h(
      "li",
      { key: line.id ?? at, class: line.type },
      h("span.said", line.text),
      ownDice?.(line) || dice(line),
      line.working && h("small", line.working),
    ),
  );
  return h("ol.story", drawn);
}
