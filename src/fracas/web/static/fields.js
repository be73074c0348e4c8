// Forms drawn from a ruleset's descriptions. `change(undefined)` means that a value is left out.
import { act } from "./api.js";
import { h } from "./dom.js";
import { button, label, labelled, named, select, tick } from "./widgets.js";

export function fieldsOf(fields, values, change) {
  return fields.map((each) => field(each, values[each.key], (value) => change(withKey(values, each.key, value))));
}

export function withKey(values, key, value) {
  const changed = { ...values, [key]: value };
  if (value === undefined) delete changed[key];
  return changed;
}

export function field(described, value, change) {
  return DRAWN[described.type](described, value, change);
}

function input(described, props, read, change) {
  const onchange = act((event) => change(event.target.value.trim() === "" ? undefined : read(event.target.value)));
  return labelled(label(described.key), h("input", { ...props, onchange }), described.help);
}

const words = (text) => text.split(",").map((word) => word.trim()).filter(Boolean);
const orNothing = (list) => (Object.keys(list).length ? list : undefined);

function number(described, value, change) {
  const placeholder = described.default ?? "";
  if (described.or_words) {
    const read = (text) => (/^\s*\d+\s*$/.test(text) ? Number(text) : words(text));
    return input(described, { value: [value ?? []].flat().join(", "), placeholder, class: "words" }, read, change);
  }
  return input(described, { type: "number", min: described.low, max: described.high, value, placeholder }, Number, change);
}

function choice(described, value, change) {
  const choices = Object.fromEntries(described.choices.map((each) => [each, label(each)]));
  const all = described.default == null && !described.required ? { "": "—", ...choices } : choices;
  const control = select(all, value ?? described.default, (chosen) => change(chosen || undefined));
  return labelled(label(described.key), control, described.help);
}

function toggle(described, value, change) {
  return tick(label(described.key), value ?? described.default, change, described.help);
}

function group(described, value = {}, change) {
  const drawn = fieldsOf(described.fields, value, (changed) => change(orNothing(changed)));
  const rated = described.fields.every((each) => !each.help);
  // A long list of ratings shows those that count for this character, and folds the rest away.
  const shown = described.fields.map((each) => drawn.length < 6 || !rated || each.default || value[each.key]);
  const rest = drawn.filter((_, at) => !shown[at]);
  const grid = (items) => h("div.grid", { class: rated && "ratings" }, items);
  return h("fieldset", h("legend", label(described.key)), described.help && h("small", described.help),
    grid(drawn.filter((_, at) => shown[at])),
    rest.length > 0 && h("details", h("summary", `More ${label(described.key).toLowerCase()}`), grid(rest)));
}

function entry(described, value, change) {
  const spelled = typeof value === "object" ? value : value === undefined ? undefined : spell(described, value);
  const choices = { "": "None", ...named([...described.choices, spelled?.name ?? "custom"]) };
  const pick = (name) => change(!name ? undefined : described.choices.includes(name) ? name : { name });
  const known = described.catalogue[spelled?.name] ?? {};
  const fields = described.fields.map((each) => ({ ...each, default: known[each.key] ?? each.default }));
  return h("div.entry", labelled(label(described.key), select(choices, spelled?.name, pick)),
    spelled && h("details", h("summary", "Figures"), h("div.grid", fieldsOf(fields, spelled, change))));
}

function spell(described, value) {
  return typeof value === "number" ? { name: described.key, [described.fields[1].key]: value } : { name: value };
}

function list(described, value, change) {
  const { item } = described;
  if (item.type !== "entry" && item.type !== "group") {
    const props = { value: (value ?? []).join(", "), placeholder: described.default?.join(", ") || "with commas between" };
    return input(described, props, words, change);
  }
  const items = [value ?? []].flat();
  const put = (at) => (changed) => change(orNothing(items.with(at, changed).filter((each) => each !== undefined)));
  const add = item.type === "entry"
    ? entry(item, undefined, (added) => change([...items, added]))
    : button(`Add ${label(item.key).toLowerCase()}`, () => change([...items, {}]));
  const remove = (at) => item.type === "group" && button("Remove", () => put(at)(undefined));
  return h("fieldset", h("legend", label(described.key)), items.map((each, at) => [field(item, each, put(at)), remove(at)]), add);
}

const DRAWN = {
  number, choice, group, entry, list, switch: toggle,
  text: (described, value, change) => input(described, { value, maxlength: 200 }, String, change),
};
