// Forms drawn from a ruleset's descriptions. `change(undefined)` means that a value is left out.
import { act } from "./api.js";
import { h } from "./dom.js";
import { asText, fromText } from "./amounts.js";
import { powerPicker } from "./power-picker.js";
import { button, label, labelled, named, select, tick } from "./widgets.js";

const CUSTOM = "(custom)";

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
  // A long list of ratings shows those that count for this character. The rest are hidden in their places, so that none moves when it is filled in.
  const long = drawn.length >= (rated ? 6 : 12);
  const spare = described.fields.map((each) => long && !each.default && !value[each.key]);
  return h("fieldset", h("legend", label(described.key)), !rated && described.help && h("small", described.help),
    long && h("label.tick.all", h("input", { type: "checkbox" }), h("span", `Show all ${label(described.key).toLowerCase()}`)),
    h("div.grid", { class: rated && "ratings" }, drawn.map((each, at) => h("div.cell", { class: spare[at] && "spare" }, each))));
}

function entry(described, value, change, title = label(described.key), none = "None") {
  const spelled = typeof value === "object" ? value : value === undefined ? undefined : spell(described, value);
  const known = described.catalogue[spelled?.name];
  const isCustom = spelled && !known;
  const choices = { "": none, ...named(described.choices), [CUSTOM]: isCustom ? `${spelled.name ?? "unnamed"} (custom)` : "Custom…" };
  const least = described.fields.filter((each) => each.required && each.type === "number").map((each) => [each.key, Math.max(1, each.low)]);
  const pick = (name) => change(name === CUSTOM ? { name: `custom ${described.key}`, ...Object.fromEntries(least) } : name || undefined);
  const fields = described.fields.map((each) => ({ ...each, default: known?.[each.key] ?? each.default, help: each.key === "name" ? "" : each.help }));
  // Under another name the catalogue no longer supplies the figures, so they are copied.
  const put = (changed) => change(changed.name === spelled.name ? changed : { ...known, ...changed });
  return h("div.entry", labelled(title, select(choices, isCustom ? CUSTOM : spelled?.name, pick)),
    spelled && h("details", { open: isCustom }, h("summary", "Figures"), h("div.grid", fieldsOf(fields, spelled, put))));
}

function spell(described, value) {
  return typeof value === "number" ? { name: described.key, [described.fields[1].key]: value } : { name: value };
}

function wordList(described, values, change) {
  const props = { value: values.join(", "), placeholder: described.default?.join(", ") || "with commas between" };
  const others = (described.item.choices ?? []).filter((each) => !values.some((value) => String(value).toLowerCase() === each.toLowerCase()));
  const adder = select({ "": "Add…", ...named(others) }, "", (added) => change([...values, added]), { "aria-label": `Add to ${described.key}` });
  return h("div.entry.list", input(described, props, words, change), others.length > 0 && adder);
}

function list(described, value, change) {
  const { item } = described;
  if (described.picks) return powerPicker(described, [value ?? []].flat().map(String), (names) => change(orNothing(names)));
  if (item.type !== "entry" && item.type !== "group") return wordList(described, [value ?? []].flat(), change);
  const items = [value ?? described.default ?? []].flat();
  // Left out, a list that the catalogue fills would come back.
  const orUsual = described.default?.length ? (left) => left : orNothing;
  const put = (at) => (changed) => change(orUsual(items.with(at, changed).filter((each) => each !== undefined)));
  const add = item.type === "entry"
    ? entry(item, undefined, (added) => change([...items, added]), `Add a ${item.key}`, "—")
    : button(`Add ${label(item.key).toLowerCase()}`, () => change([...items, {}]));
  const remove = (at) => item.type === "group" && button("Remove", () => put(at)(undefined));
  return h("fieldset", h("legend", label(described.key)), items.map((each, at) => [field(item, each, put(at)), remove(at)]), add);
}

const DRAWN = {
  number, choice, group, entry, list, switch: toggle,
  text: (described, value, change) => input(described, { value: asText(value), maxlength: 200 }, (text) => fromText(text, value), change),
};
