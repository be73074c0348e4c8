// The character sheet, for the builder, the Storyteller in mid-fight and the phone.
import { h } from "../core/dom.js";
import { label } from "../core/words.js";
import { withCatalogue } from "./catalogue.js";
import { fieldsOf } from "./fields.js";
import { powerEntry, sameName } from "./power-picker.js";
import { rated, traits } from "./ratings.js";
import { besides, hasFault, inside, NOWHERE, problemsAt, withKey } from "./spots.js";
import { trackers as trackersOf } from "./trackers.js";

const WHO = ["kind", "clan", "generation", "humanity", "stains"];
const RATED = ["disciplines", "paths"];
const POWERS = ["powers", "merits", "active"];
const GEAR = ["weapons", "armor"];
// These are about a place in a fight, or have controls of their own.
const ELSEWHERE = ["name", "side", "player", "group", "traits", "character_id"];

/**
 * @param {object} shown
 * @param {Layout} shown.layout
 * @param {Values} shown.values
 * @param {HeldPower[]} shown.powers All that they have, with those that come with their dots or their clan.
 * @param {Child} [shown.heading] Fields that come before the ruleset's own.
 * @param {Child} [shown.trackers]
 * @param {Values} [shown.now] The traits that have been raised or spent.
 * @param {{ catalogue: Catalogue, change: (values: Values) => unknown, spot: Spot }} [editing] Without it, the sheet is only read.
 */
export function sheet({ layout, values, powers, heading, trackers, now = {} }, editing) {
  const spot = editing?.spot ?? NOWHERE;
  /** @param {string[]} keys */
  const among = (keys) => keys.flatMap((key) => layout.fields.filter((each) => each.key === key));
  /** @param {Field} described */
  const ratings = (described) => ({
    described,
    values: values[described.key] ?? {},
    now,
    spot: inside(spot, described.key),
    change:
      editing &&
      ((/** @type {unknown} */ changed) => editing.change(withKey(values, described.key, changed))),
  });
  /** @param {Field[]} fields */
  const drawn = (fields) =>
    editing
      ? h(
          "div.grid",
          fieldsOf(
            fields.map((each) => withCatalogue(each, editing.catalogue, values)),
            values,
            editing.change,
            spot,
          ),
        )
      : facts(fields, values);
  const plain = (/** @type {Field} */ each) => ({ ...each, help: "" });
  const rest = layout.fields.filter(
    ({ key }) => ![...WHO, ...RATED, ...POWERS, ...GEAR, ...ELSEWHERE].includes(key),
  );
  const restHasFault = rest.some(({ key }) => hasFault(inside(spot, key)));
  const named = editing ? POWERS.flatMap((key) => [values[key] ?? []].flat()) : [];
  const unnamed = powers.filter(({ name }) => !named.some((each) => sameName(String(each), name)));
  return h(
    "div.sheet",
    problemsAt(besides(spot, [...layout.fields.map(({ key }) => key), "count"])),
    h("div.who", [heading], drawn(among(WHO).map(plain))),
    trackers,
    among(["traits"]).map((each) => traits(ratings(each), layout.sections)),
    among(RATED).map((each) => rated(ratings(each))),
    unnamed.length > 0 &&
      h(
        "section.held-powers",
        h("h3", editing ? "What their dots and their nature bring" : "Powers"),
        unnamed.map(({ name, help, in_force }) => powerEntry(name, help, in_force && h("span.tag.on", "On"))),
      ),
    editing && h("div.halves", drawn(among(POWERS).map(plain)), drawn(among(GEAR).map(plain))),
    !editing && h("section", h("h3", "The rest"), drawn([...among(GEAR), ...rest])),
    editing &&
      h("details", { key: "rest", unfold: restHasFault }, h("summary", "Tactics and the rest"), drawn(rest)),
  );
}

/**
 * A sheet's trackers, for tapping. A tap counts from what the sheet says now, which they may not show yet.
 * @type {(shown: Tracker[] | undefined, catalogue: Catalogue, values: Values, change: (values: Values) => unknown) => Child}
 */
export function tappable(shown, catalogue, values, change) {
  const isOnSheet = (/** @type {{ field: string }} */ mark) =>
    catalogue.sheet.some(({ key }) => key === mark.field);
  const tracks = shown?.map((each) => ({
    ...each,
    marks: each.marks.filter(isOnSheet).map((mark) => ({ ...mark, value: values[mark.field] ?? mark.value })),
  }));
  return tracks && trackersOf(tracks, (tapped) => change({ ...values, ...tapped }));
}

/** @type {(value: any) => string} */
function said(value) {
  if (Array.isArray(value)) return value.map(said).join(", ");
  if (typeof value !== "object") return value === true ? "Yes" : label(String(value));
  const parts = Object.entries(value).filter(([, each]) => each);
  return value.name
    ? label(value.name)
    : parts.map(([key, each]) => `${label(key)} ${said(each)}`).join(", ");
}

/** @type {(fields: Field[], values: Values) => Drawn} */
function facts(fields, values) {
  const given = fields.filter(({ key }) => values[key] && values[key] !== "none" && said(values[key]));
  return h(
    "dl.facts",
    given.map(({ key }) => h("div", h("dt", label(key)), h("dd", said(values[key])))),
  );
}
