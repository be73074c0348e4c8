// Forms drawn from a ruleset's descriptions. `change(undefined)` means that a value is left out.
import { h } from "../core/dom.js";
import { adder, button, labelled, select } from "../core/widgets.js";
import { label } from "../core/words.js";
import { choice, number, text, toggle, wordList } from "./inputs.js";
import { powerPicker } from "./power-picker.js";
import { besides, hasFault, inside, NOWHERE, orNothing, problemsAt, withKey } from "./spots.js";

/** @import { Control } from "./inputs.js" */

const CUSTOM = "(custom)";
// A group with more fields than this shows only those that are in use.
const MOST_SHOWN = 8;

/**
 * By the path of a group, the keys that have been added to it and may still be empty.
 * @type {Map<string, string[]>}
 */
const opened = new Map();

export const forgetOpened = () => opened.clear();

/** @type {(described: Field, value: unknown, change: (value: any) => unknown, spot?: Spot) => Child} */
export const field = (described, value, change, spot = NOWHERE) =>
  (CONTROLS[described.type] ?? text)(described, value, change, spot);

/** @type {(fields: Field[], values: Values, change: (values: Values) => unknown, spot?: Spot) => Child[]} */
export function fieldsOf(fields, values, change, spot = NOWHERE) {
  return fields.map((each) => {
    const put = (/** @type {unknown} */ value) => change(withKey(values, each.key, value));
    return h("div.cell", { key: each.key }, field(each, values[each.key], put, inside(spot, each.key)));
  });
}

/**
 * The keys that can be added. A modifier or an outcome first needs its kind, which says what else goes with
 * it.
 * @type {(described: Field, shown: string[]) => string[]}
 */
function addable({ fields = [], kinds, details = {} }, shown) {
  const kind = shown.find((key) => kinds?.includes(key));
  const keys = !kinds
    ? fields.map(({ key }) => key)
    : kind
      ? [...(details[kind] ?? []), ...(details.all ?? [])]
      : kinds;
  return keys.filter((key) => !shown.includes(key) && fields.some((each) => each.key === key));
}

/**
 * The fields that are in use or are `usual`, and a list of the rest.
 * @type {(described: Field, values: Values, change: (values: Values) => unknown, spot: Spot, usual?: string[]) => Child}
 */
export function partsOf(described, values, change, spot, usual = []) {
  const { fields = [] } = described;
  const place = spot.path.join("/");
  const added = opened.get(place) ?? usual;
  const isShown = (/** @type {Field} */ each) =>
    (fields.length <= MOST_SHOWN && !described.kinds) ||
    each.required ||
    each.default ||
    each.key in values ||
    added.includes(each.key);
  const keys = fields.filter(isShown).map(({ key }) => key);
  /** @type {(changed: Values) => unknown} */
  const put = (changed) => {
    // A field that is emptied to be typed afresh must not vanish.
    opened.set(place, keys);
    return change(changed);
  };
  const title =
    described.kinds && !keys.length ? "What it does" : `Add to ${label(described.key).toLowerCase()}`;
  return [
    h("div.grid", fieldsOf(fields.filter(isShown), values, put, spot)),
    problemsAt(besides(spot, keys)),
    adder(
      title,
      addable(described, keys).map((key) => [key, label(key)]),
      (key) => opened.set(place, [...added, key]),
      keys.length ? "More…" : undefined,
    ),
  ];
}

/** @type {Control} */
function group(described, value, change, spot) {
  const values = value && typeof value === "object" ? value : {};
  return h(
    "fieldset",
    h("legend", label(described.key)),
    described.help && h("small", described.help),
    partsOf(described, values, (changed) => change(orNothing(changed)), spot),
  );
}

/**
 * A number or a rating, or a rating that is scaled.
 * @type {Control}
 */
function amount(described, value, change, spot) {
  const { scaled, choices = [] } = described;
  if (!scaled) return text(described, value, change, spot);
  if (!value || typeof value !== "object") {
    const rating = choices.find((each) => each === String(value).replaceAll(" ", "_"));
    const scale = rating && button("Scale it", () => change({ of: rating }), { class: "quiet" });
    return [text(described, value, change, spot), scale];
  }
  const of = { key: "of", type: "choice", help: "", required: true, choices };
  const plain = button("Make it plain", () => change(value.of), { class: "quiet" });
  return [group({ ...described, fields: [of, ...scaled] }, value, change, spot), plain];
}

/**
 * Something from a catalogue, whose figures can be changed.
 * @type {Control}
 */
function entry(described, value, change, spot) {
  const { key, fields = [], catalogue = {}, choices = [] } = described;
  const spelled =
    typeof value === "number"
      ? { name: key, [fields[1]?.key ?? ""]: value }
      : typeof value === "string"
        ? { name: value }
        : value;
  const known = catalogue[spelled?.name];
  const isCustom = Boolean(spelled && !known);
  /** @type {[string, string][]} */
  const all = [
    ["", "None"],
    ...gear(choices).slice(0, -1),
    [CUSTOM, isCustom ? `${spelled.name ?? "Unnamed"} (custom)` : "Custom…"],
  ];
  const withUsual = fields.map((each) => ({
    ...each,
    default: known?.[each.key] ?? each.default,
    help: each.key === "name" ? "" : each.help,
  }));
  // Under another name the catalogue no longer supplies the figures, so they are copied.
  const put = (/** @type {Values} */ changed) =>
    change(changed.name === spelled.name ? changed : { ...known, ...changed });
  return h(
    "div.entry",
    labelled(
      label(key),
      select(all, isCustom ? CUSTOM : spelled?.name, (name) => change(picked(described, name))),
    ),
    spelled
      ? h(
          "details",
          { unfold: isCustom || hasFault(spot) },
          h("summary", "Figures"),
          partsOf({ ...described, fields: withUsual }, spelled, put, spot),
        )
      : problemsAt(spot),
  );
}

/** @type {(names: string[]) => [string, string][]} */
const gear = (names) => [
  ...names.map((name) => /** @type {[string, string]} */ ([name, label(name)])),
  [CUSTOM, "Custom…"],
];

/** @type {(described: Field, name: string) => unknown} */
function picked({ key, fields = [] }, name) {
  const least = fields
    .filter((each) => each.required && each.type === "number")
    .map((each) => [each.key, Math.max(1, each.low ?? 0)]);
  return name === CUSTOM ? { name: `custom ${key}`, ...Object.fromEntries(least) } : name || undefined;
}

/** @type {Control} */
function list(described, value, change, spot) {
  const { item, picks } = described;
  if (picks) return powerPicker(described, value, change, spot);
  if (item?.type !== "entry" && item?.type !== "group") return wordList(described, value, change, spot);
  const items = [value ?? described.default ?? []].flat();
  /** @type {(at: number, changed: unknown) => unknown} */
  const put = (at, changed) => {
    const left = changed === undefined ? items.toSpliced(at, 1) : items.with(at, changed);
    // Left out, a list that the catalogue fills would come back.
    return change([described.default ?? []].flat().length ? left : orNothing(left));
  };
  /** @type {(at: number) => unknown} */
  const remove = (at) => {
    forgetOpened();
    return put(at, undefined);
  };
  const drawn = items.map((each, at) =>
    item.type === "entry"
      ? entry(item, each, (changed) => put(at, changed), inside(spot, at))
      : h(
          "div.part",
          partsOf(item, each, (changed) => put(at, changed), inside(spot, at)),
          button("Remove", () => remove(at), { class: "quiet" }),
        ),
  );
  return h(
    "fieldset",
    h("legend", label(described.key)),
    described.help && h("small", described.help),
    drawn,
    problemsAt(besides(spot, [...items.keys()])),
    item.type === "entry"
      ? adder(`Add a ${item.key}`, gear(item.choices ?? []), (name) => change([...items, picked(item, name)]))
      : button(`Add ${item.key}`, () => change([...items, {}])),
  );
}

/** @type {Record<string, Control>} */
const CONTROLS = { number, choice, group, entry, list, switch: toggle, text: amount };
