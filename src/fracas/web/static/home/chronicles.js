// The chronicles on the front page, and starting one.
import { glance } from "../chronicle/glance.js";
import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { dialog, form, labelled } from "../core/widgets.js";
import { dated } from "../core/words.js";
import { encounterRow, fightRow, openScene, row, section } from "./rows.js";

const AT_A_GLANCE = 8;
const WARNING =
  "Its characters, encounters, fights and links all go with it. To keep a copy, export it first.";
const LATEST = { most: 3, heading: "h4.caption" };

/**
 * The latest few come in full, and the rest as a line each.
 * @type {(chronicle: ListedChronicle, bin: import("./bin.js").Bin) => Drawn}
 */
export function chronicleRow(
  { id, name, rules, night, changed, coterie, scene, encounters = [], fights = [] },
  bin,
) {
  const [path, link] = [`/chronicles/${id}`, `#chronicle/${id}`];
  const heading = row(
    { path, link, name, bin, warning: WARNING },
    rules,
    night > 0 && `night ${night}`,
    dated(changed),
  );
  if (!coterie || bin.has(path)) return heading;
  return h(
    "li.card.digest",
    { key: path },
    h("ul.shelf", heading),
    h(
      "div.halves",
      h(
        "div",
        h(
          "ul",
          coterie.slice(0, AT_A_GLANCE).map((each) => glance(each)),
        ),
        coterie.length > AT_A_GLANCE && h("a", { href: link }, "And more"),
        !coterie.length && h("a", { href: link }, "Add the coterie"),
      ),
      h(
        "div.stack",
        scene && openScene(scene),
        section(
          "Prepared",
          encounters.map((each) => encounterRow(each)),
          LATEST,
        ),
        section(
          "Past fights",
          fights.map((each) => fightRow(each)),
          LATEST,
        ),
      ),
    ),
  );
}

/** @type {(rulesets: Rulesets, close: () => unknown) => Drawn} */
export function newChronicle(rulesets, close) {
  /** @param {Values} given */
  async function start(given) {
    location.hash = `chronicle/${(await post("/chronicles", given)).id}`;
  }
  const choices = Object.values(rulesets)
    .reverse()
    .map(({ rules, title }) => h("option", { value: rules }, `${title} (${rules})`));
  return dialog(
    { title: "A new chronicle", close },
    h(
      "p",
      "A chronicle keeps the same characters, with their wounds, and the same links for the players, from one night to the next.",
    ),
    form(
      start,
      {},
      labelled("Its name", h("input", { name: "name", required: true, maxlength: 200, autofocus: true })),
      labelled("Rules", h("select", { name: "rules" }, choices)),
      h("button.main", "Start it"),
    ),
  );
}
