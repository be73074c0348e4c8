// The controls for single values. `change(undefined)` means that a value is left out.
import { h, redraw } from "../core/dom.js";
import { adder, button, labelled, select, tick, withText } from "../core/widgets.js";
import { folded, label } from "../core/words.js";
import { hasFault, orNothing, problemsAt } from "./spots.js";

/** @typedef {(described: Field, value: any, change: (value: any) => unknown, spot: Spot) => Child} Control */

/** @type {(described: Field, spot: Spot, control: Child) => Drawn} */
const captioned = ({ key, help }, spot, control) =>
  labelled(label(key), control, problemsAt(spot), help && h("small", help));

/** @type {(described: Field, spot: Spot, props: Values, take: (text: string) => unknown) => Drawn} */
function typed(described, spot, props, take) {
  const handlers = { [spot.settled ? "onchange" : "oninput"]: withText(take), onblur: redraw };
  return captioned(
    described,
    spot,
    h("input", { autocomplete: "off", "aria-invalid": hasFault(spot), ...props, ...handlers }),
  );
}

/**
 * With commas between, or with plus signs, as a pool is written.
 * @param {string} text
 */
const words = (text) =>
  text
    .split(/,|\+(?=\s*\p{L})/u)
    .map((word) => word.trim())
    .filter(Boolean);

/** @type {Control} */
export function number(described, value, change, spot) {
  const shown = value ?? described.default;
  if (described.or_words) {
    const read = (/** @type {string} */ text) =>
      /^\s*\d+\s*$/.test(text) ? Number(text) : orNothing(words(text));
    const help = "A number, or their names with commas between.";
    return typed({ ...described, help }, spot, { value: [shown].flat().join(", ") }, (text) =>
      change(read(text)),
    );
  }
  const props = { type: "number", min: described.low, max: described.high, value: shown };
  return typed(described, spot, props, (text) => change(text === "" ? undefined : Number(text)));
}

/** @type {Control} */
export function text(described, value, change, spot) {
  const list = described.choices?.length ? `choices-${spot.path.join("-")}` : null;
  return [
    typed(described, spot, { value, maxlength: 200, list }, (given) =>
      change(given.trim() ? given : undefined),
    ),
    list &&
      h(
        "datalist",
        { id: list },
        described.choices?.map((each) => h("option", { value: each.replaceAll("_", " ") })),
      ),
  ];
}

/** @type {Control} */
export function choice(described, value, change, spot) {
  const keys = [...new Set([...(described.choices ?? []), ...(value ? [String(value)] : [])])];
  /** @type {[string, string][]} */
  const choices = keys.map((key) => [key, label(key)]);
  if (described.default == null && !(described.required && value)) choices.unshift(["", "—"]);
  return captioned(
    described,
    spot,
    select(choices, value ?? described.default, (chosen) => change(chosen || undefined)),
  );
}

/** @type {Control} */
export function toggle(described, value, change, spot) {
  if (!described.inferred) {
    return h(
      "div",
      tick(label(described.key), value ?? described.default, change, described.help),
      problemsAt(spot),
    );
  }
  const choose = (/** @type {string} */ chosen) => change(chosen ? chosen === "true" : undefined);
  return captioned(
    described,
    spot,
    select(
      [
        ["", "As usual for its type"],
        ["true", "Yes"],
        ["false", "No"],
      ],
      value,
      choose,
    ),
  );
}

/** @type {Control} */
export function wordList(described, value, change, spot) {
  const { key, item, help } = described;
  const values = [value ?? []].flat().map(String);
  const usual = [described.default ?? []].flat().join(", ");
  const others = (item?.choices ?? []).filter((each) => !values.some((had) => folded(had) === folded(each)));
  const more = adder(
    `Add to ${label(key).toLowerCase()}`,
    others.map((each) => [each, label(each)]),
    (added) => change([...values, added]),
    "Add…",
  );
  if (item?.type !== "choice") {
    const props = {
      value: values.join(", ").replaceAll("_", " "),
      placeholder: usual || "with commas between",
    };
    return h(
      "div.words",
      typed(described, spot, props, (given) => change(orNothing(words(given)))),
      more,
    );
  }
  const chips = values.map((each, at) =>
    button(`${label(each)} ✕`, () => change(orNothing(values.toSpliced(at, 1))), {
      class: "chip",
      "aria-label": `Remove ${label(each)}`,
    }),
  );
  return h(
    "div.field",
    h("span", label(key)),
    h("div.row", chips, more),
    problemsAt(spot),
    h("small", help, usual && !values.length && ` Usually ${usual}.`),
  );
}
