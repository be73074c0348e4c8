// Lists of things that are stored, for the front page and a chronicle's.
import { h } from "../core/dom.js";
import { ask, button } from "../core/widgets.js";
import { dated } from "../core/words.js";

/** @import { Bin } from "./bin.js" */

const MOST_NAMED = 6;

/** @param {string[]} names */
const someOf = (names) => names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? "…" : "");

/**
 * With a `bin`, the thing at that `path` can be deleted, after any `warning`.
 * @type {(thing: { path: string, link?: string, name: string, bin?: Bin, warning?: string }, ...notes: (string | false | undefined)[]) => Drawn}
 */
export function row({ path, link, name, bin, warning }, ...notes) {
  const remove = async () =>
    (!warning || (await ask(`Delete ${name}`, warning, ["Delete it"]))) && bin?.put(path);
  if (bin?.has(path)) {
    return h(
      "li",
      { key: path },
      h("span.grow.note", `${name} is about to be deleted.`),
      button("Undo", () => bin.takeOut(path), { "aria-label": `Keep ${name}` }),
    );
  }
  return h(
    "li",
    { key: path },
    h(
      "div.grow",
      link ? h("a.title", { href: link }, name) : h("b.title", name),
      h("small", notes.filter(Boolean).join(" · ")),
    ),
    bin && button("Delete", remove, { class: "quiet", "aria-label": `Delete ${name}` }),
  );
}

/** @param {ListedFight} fight */
const progressOf = ({ over, turn, winner, kind }) =>
  kind
    ? over
      ? "ready to commit"
      : "under way"
    : over
      ? winner
        ? `won by ${winner}`
        : "undecided"
      : `turn ${turn}`;

/**
 * One that can be deleted belongs to no chronicle, so it names its rules.
 * @type {(fight: ListedFight, bin?: Bin) => Drawn}
 */
export function fightRow(fight, bin) {
  const { id, name, rules, changed, cast = [] } = fight;
  return row(
    { path: `/fights/${id}`, link: `#fight/${id}`, name, bin },
    bin && rules,
    fight.set_aside ? "set aside" : progressOf(fight),
    dated(changed),
    someOf(cast),
  );
}

/** @type {(encounter: Stored, bin?: Bin, withRules?: boolean) => Drawn} */
export const encounterRow = ({ id, name, rules, changed, cast }, bin, withRules) =>
  row(
    { path: `/shelf/encounter/${id}`, link: `#encounter/${id}`, name, bin },
    withRules && rules,
    dated(changed),
    someOf(cast) || "nobody yet",
  );

/** @param {ListedFight} scene */
export const openScene = (scene) =>
  h(
    "a.card.open-scene",
    { href: `#fight/${scene.id}` },
    h("span.caption", scene.kind ? "Open now" : "The fight in progress"),
    h("span.title", scene.name),
    h("small", [progressOf(scene), someOf(scene.cast ?? [])].join(" · ")),
  );

/**
 * Past the `most` rows, there is a button for `more`.
 * @type {(title: string, rows: Drawn[], listing: { most: number, more?: () => unknown, heading?: string }, ...after: Child[]) => Child}
 */
export const section = (title, rows, { most, more, heading = "h2" }, ...after) =>
  rows.length > 0 &&
  h(
    "section.listing",
    { key: title },
    h(heading, title),
    h("ul.shelf", rows.slice(0, most)),
    rows.length > most &&
      more &&
      button("Show more", more, { class: "quiet", "aria-label": `Show more: ${title}` }),
    after,
  );
