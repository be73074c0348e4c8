// Traits in their columns, and the Disciplines that a character has.
import { h } from "../core/dom.js";
import { adder, form } from "../core/widgets.js";
import { label } from "../core/words.js";
import { dots } from "./dots.js";
import { field } from "./fields.js";
import { besides, inside, orNothing, problemsAt, withKey } from "./spots.js";

/**
 * A group of ratings on a sheet. With no `change` it is only read. `now` has what some stand at in this fight.
 * @typedef {{ described: Field, values: Values, now: Values, spot: Spot, change?: (values: Values | undefined) => unknown }} Ratings
 */

// A rating that can go past this is a count, and has no dots.
const MOST_DOTS = 20;

/**
 * Named Traits, with those that have been lost struck out.
 * @type {(had: string[], left: string[]) => Child}
 */
function namedTraits(had, left) {
  const unmatched = [...left];
  return had.map((word) => {
    const at = unmatched.indexOf(word);
    if (at >= 0) unmatched.splice(at, 1);
    return [h(at < 0 ? "s" : "span", label(word)), " "];
  });
}

/** @type {(described: Field, value: any, now: any) => Child} */
function inWords({ key }, value, now = value) {
  const [had, left] = [value, now].map((each) => (Array.isArray(each) ? each.length : each));
  return [
    h("div.rating", h("span", label(key)), h("b", left === had ? label(String(had)) : `${left} of ${had}`)),
    Array.isArray(value) && h("p.note", namedTraits(value, Array.isArray(now) ? now : [])),
  ];
}

/** @type {(ratings: Ratings, key: string) => Child} */
function rating({ described, values, now, spot, change }, key) {
  const own =
    described.fields?.find((each) => each.key === key) ?? (described.others && { ...described.others, key });
  if (!own) return null;
  const [value, here] = [values[key] ?? own.default ?? 0, inside(spot, key)];
  const put =
    change &&
    ((/** @type {unknown} */ given) =>
      change(orNothing(withKey(values, key, given === 0 && !own.default ? undefined : given))));
  if (own.type !== "number" || (own.high ?? 0) > MOST_DOTS || typeof value !== "number") {
    const isSpent = key in now && JSON.stringify(now[key]) !== JSON.stringify(value);
    return h(
      "div",
      { key },
      put && field(own, values[key], put, here),
      (!put || isSpent) && inWords(own, value, now[key]),
    );
  }
  const drawn = dots({ name: label(key), value, now: now[key], low: own.low, high: own.high }, put);
  return h(
    "div",
    { key },
    h("div.rating", { class: !value && !now[key] && "unrated" }, h("span", label(key)), drawn),
    problemsAt(here),
  );
}

/**
 * Someone who only reads is spared what is not rated, but in a column with a heading.
 * @type {(ratings: Ratings, sections: Section[]) => Child}
 */
export function traits(ratings, sections) {
  const placed = sections.flatMap(({ columns }) => columns.flatMap(({ keys }) => keys));
  const drawn = sections.map(({ title, columns }) => {
    const isBlank = !columns.some(({ keys }) => keys.some((key) => ratings.values[key]));
    const shown = columns.map(({ heading, keys }) =>
      h(
        "div.column",
        heading && h("h4", label(heading)),
        keys.map((key) => (ratings.change || heading || ratings.values[key]) && rating(ratings, key)),
      ),
    );
    const body = h("div.columns", { class: columns.length === 1 && "flowing" }, shown);
    return (ratings.change || !isBlank) && h("section", { key: title }, h("h3", label(title)), body);
  });
  return [drawn, problemsAt(besides(ratings.spot, placed))];
}

/**
 * Only those that are rated, and a way to add one.
 * @param {Ratings} ratings
 */
export function rated(ratings) {
  const { described, values, spot, change } = ratings;
  const keys = Object.keys(values).filter((key) => values[key] && values[key] !== "none");
  if (!keys.length && !change) return null;
  const { fields = [], others } = described;
  const noun = others?.key ?? described.key.replace(/s$/, "");
  /** @param {string} key */
  const add = (key) =>
    change?.({
      ...values,
      [key]: fields.find((each) => each.key === key)?.choices?.[1] ?? (values[key] || 1),
    });
  /** @type {Parameters<typeof form>[0]} */
  const addOther = ({ name = "" }, node) => {
    node.reset();
    return add(
      name
        .trim()
        .toLowerCase()
        .replace(/[\s-]+/g, "_"),
    );
  };
  const another = h("input", {
    name: "name",
    required: true,
    maxlength: 40,
    placeholder: "or one of your own",
    "aria-label": `Another ${noun}`,
  });
  return h(
    "section",
    { key: described.key },
    h("h3", label(described.key)),
    h(
      "div.columns.flowing",
      h(
        "div.column",
        keys.map((key) => rating(ratings, key)),
      ),
    ),
    problemsAt(besides(spot, keys)),
    change &&
      h(
        "div.row",
        adder(
          `Add a ${noun}`,
          fields.filter(({ key }) => !keys.includes(key)).map(({ key }) => [key, label(key)]),
          add,
        ),
        others &&
          form(
            addOther,
            { class: "row" },
            another,
            h("button.quiet", { "aria-label": `Add that ${noun}` }, "Add"),
          ),
      ),
  );
}
