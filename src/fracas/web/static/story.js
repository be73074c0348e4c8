import { h } from "./dom.js";

// A success is solid and a failure hollow, and a special die is a diamond, so that none rests on colour.
function dice(faces) {
  const said = faces.map((die) => `${die.marked ? "special " : ""}${die.face}`).join(", ");
  const die = ({ face, good, marked }) => h("span.die", { class: `${good ? "good" : ""} ${marked ? "marked" : ""}` }, face);
  return h("span.dice", { role: "img", "aria-label": `Dice: ${said}` }, faces.map(die));
}

export function story(lines) {
  const line = (each, at) =>
    h("li", { key: each.id ?? at, class: each.type }, h("span", each.text),
      each.dice?.length > 0 && dice(each.dice), each.working && h("small", each.working));
  return h("ol.story", lines.map(line));
}
