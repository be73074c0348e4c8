// The encounter's own powers, and the form in which one is written.
import { isRefusal, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { freeName } from "../core/keeping.js";
import { latest } from "../core/latest.js";
import { notify } from "../core/notice.js";
import { button, dialog, withText } from "../core/widgets.js";
import { folded, inGameWords } from "../core/words.js";
import { houseOf, optionGroups } from "../sheet/catalogue.js";
import { partsOf } from "../sheet/fields.js";
import { besides, hasFault, inside, orNothing, problemsAt } from "../sheet/spots.js";
import { withPart, withPower } from "./draft.js";
import { nameField } from "./name-field.js";

/**
 * As much of a builder as these need, which a chronicle's house rules have too.
 * @typedef {Omit<import("./builder.js").Builder, "doc" | "chronicle" | "preview"> & { doc: { draft: Draft, change: (draft: Draft) => void } }} PowerEditor
 */

const BLANK = { name: "A new power", use: "action", targets: 1 };
// These are in sight even while they are empty, since nearly every power needs some of them.
const USUAL = ["discipline", "level", "use", "cost", "roll", "win", "modifiers"];

/** @type {(builder: PowerEditor) => Values[]} */
const powersOf = ({ doc }) => doc.draft.encounter.powers ?? [];

/**
 * The form must open even while the house rules have a fault, which is then to be mended in it.
 * @type {(builder: PowerEditor, like?: string) => Promise<{ field: Field, entry: Values }>}
 */
function fetchForm({ rules, doc, context }, like) {
  const asked = { rules: rules.rules, like, ...context };
  return post("/power-form", { ...asked, house: houseOf(doc.draft.encounter) }).catch((error) =>
    isRefusal(error, 400) ? post("/power-form", asked) : Promise.reject(error),
  );
}

/** @param {PowerEditor} builder */
export function ownPowers(builder) {
  const { doc, catalogue, spot } = builder;
  const powers = powersOf(builder);
  if (!catalogue.listing.length) return null;
  /** @param {Values} entry */
  const add = (entry) => {
    const isTaken = (/** @type {string} */ name) =>
      [...powersOf(builder), ...catalogue.listing].some((each) => folded(each.name ?? "") === folded(name));
    doc.change(
      withPart(doc.draft, "powers", [
        ...powersOf(builder),
        { ...entry, name: freeName(entry.name, isTaken) },
      ]),
    );
    builder.show({ power: powersOf(builder).length - 1 });
  };
  const copy = withText(async (like) =>
    add({ name: `My ${like}`, ...(await fetchForm(builder, like)).entry, standing: "house" }),
  );
  const rows = powers.map((entry, at) => {
    const remove = () => {
      doc.change(withPart(doc.draft, "powers", orNothing(powers.toSpliced(at, 1))));
      notify(`${entry.name} is removed.${builder.tools ? " Undo brings it back." : ""}`, true);
    };
    const here = inside(spot, "powers", at);
    return h(
      "li.entry-row",
      { class: hasFault(here) && "fault" },
      h(
        "div.row",
        button(entry.name, () => builder.show({ power: at }), { class: "title" }),
        h("span.grow"),
        button("Remove", remove, { class: "quiet", "aria-label": `Remove ${entry.name}` }),
      ),
      here.problems.length ? problemsAt(here) : h("small", catalogue.own[entry.name]),
    );
  });
  return h(
    "details.card.own-powers",
    { unfold: hasFault(inside(spot, "powers")) },
    h("summary", "Own powers", powers.length > 0 && ` (${powers.length})`),
    h("ul", rows),
    problemsAt(besides(inside(spot, "powers"), [...powers.keys()])),
    h(
      "div.row",
      h(
        "select.adder",
        { value: "", "aria-label": "Start from a copy of", onchange: copy },
        h("option", { value: "" }, "Start from a copy of…"),
        optionGroups(catalogue.listing),
      ),
      button("Write one from nothing", () => add(BLANK), { class: "quiet" }),
    ),
  );
}

/**
 * Gives the function that draws the form of the open power, if one is.
 * @param {PowerEditor} builder
 */
export function powerDialog(builder) {
  const forms = latest(() => fetchForm(builder), 0);
  return () => {
    const { doc, catalogue, open, isReviewed } = builder;
    const place = open.power ?? -1;
    const entry = powersOf(builder)[place];
    if (!entry) return null;
    const others = powersOf(builder).toSpliced(place, 1);
    const described = forms(others.map(({ name }) => name)).answer?.field;
    const spot = inside(builder.spot, "powers", place);
    const change = (/** @type {Values} */ changed) => doc.change(withPower(doc.draft, place, changed));
    const isTaken = (/** @type {string} */ name) =>
      others.some((each) => folded(each.name ?? "") === folded(name));
    const fields = described?.fields?.filter(({ key }) => key !== "name");
    const fault = spot.problems.find((each) => each.is_fault);
    const meaning = fault ? `It cannot be used yet: ${inGameWords(fault.text)}` : catalogue.own[entry.name];
    return dialog(
      { title: entry.name, close: () => builder.show({}), wide: true, tools: builder.tools },
      h(
        "p.meaning",
        { "aria-label": "What it does", role: "note", "aria-busy": !isReviewed },
        meaning ?? "…",
      ),
      h(
        "div.power-name",
        nameField(entry.name, isTaken, (name) => change({ ...entry, name }), inside(spot, "name")),
      ),
      described &&
        h("div.power-form", partsOf({ ...described, fields }, entry, change, besides(spot, ["name"]), USUAL)),
      entry.ways &&
        h("p.note", "Its other ways are kept as they are. They are changed in the encounter's file."),
    );
  };
}
