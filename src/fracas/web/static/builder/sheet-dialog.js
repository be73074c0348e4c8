// One combatant's sheet, in the builder.
import { h } from "../core/dom.js";
import { keepSheet } from "../core/keeping.js";
import { notify } from "../core/notice.js";
import { button, dialog, labelled, named, select, tick } from "../core/widgets.js";
import { label } from "../core/words.js";
import { houseOf } from "../sheet/catalogue.js";
import { field } from "../sheet/fields.js";
import { sheet } from "../sheet/sheet.js";
import { inside, withKey } from "../sheet/spots.js";
import { trackers } from "../sheet/trackers.js";
import { castOf, hasCombatant, namesIn, withCast, withCombatantRenamed } from "./draft.js";
import { nameField } from "./name-field.js";
import { asChoiceOf, coloursOf } from "./sides.js";

const COUNT = { key: "count", type: "number", help: "", low: 1, high: 500, default: 1 };

/** @type {(builder: import("./builder.js").Builder, place: number) => Drawn} */
export function sheetDialog(builder, place) {
  const { doc, rules, catalogue, preview } = builder;
  const { draft } = doc;
  const entry = castOf(draft)[place] ?? {};
  const others = withCast(draft, castOf(draft).toSpliced(place, 1));
  const spot = inside(builder.spot, "combatants", place);
  const change = (/** @type {Values} */ changed) =>
    doc.change(withCast(draft, castOf(draft).with(place, changed)));
  const rename = (/** @type {string} */ name) =>
    doc.change(withCombatantRenamed(draft, place, name, rules.sheet));
  const move = (/** @type {string} */ side) => change({ ...entry, side, player: side === draft.players });
  const keep = async () => {
    const name = await keepSheet(rules.rules, entry, houseOf(draft.encounter));
    if (name) notify(`${name} is among your characters.`, true);
  };
  const heading = [
    nameField(entry.name, (name) => hasCombatant(others, name), rename, inside(spot, "name")),
    field(COUNT, entry.count, (count) => change(withKey(entry, "count", count)), inside(spot, "count")),
    labelled("Side", select(named(draft.sides.map(({ name }) => name)), entry.side, move)),
    tick("Player", entry.player, (player) => change({ ...entry, player })),
  ];
  const isOnSheet = (/** @type {{ field: string }} */ mark) =>
    catalogue.sheet.some(({ key }) => key === mark.field);
  // A tap counts from what the sheet says now, which the trackers may not show yet.
  const tracks = preview?.trackers.map((each) => ({
    ...each,
    marks: each.marks.filter(isOnSheet).map((mark) => ({ ...mark, value: entry[mark.field] ?? mark.value })),
  }));
  const fields = catalogue.sheet.map((each) =>
    each.someone ? asChoiceOf(each, namesIn(castOf(others))) : each,
  );
  const shown = {
    layout: { fields, sections: rules.sections },
    values: entry,
    powers: preview?.powers ?? [],
    heading,
    trackers: h(
      "div.close-up",
      { class: coloursOf(draft)(entry.side) },
      tracks && trackers(tracks, (values) => change({ ...entry, ...values })),
    ),
  };
  return dialog(
    { title: entry.name ?? "Unnamed", close: () => builder.show({}), wide: true, tools: builder.tools },
    sheet(shown, { catalogue, change, spot }),
    Boolean(preview?.by_hand.length) &&
      h("p.warning", `For the Storyteller to apply by hand: ${preview?.by_hand.map(label).join(", ")}.`),
    h("div.row", button("Keep among my characters", keep)),
  );
}
