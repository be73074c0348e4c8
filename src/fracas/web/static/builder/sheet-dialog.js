// One combatant's sheet, in the builder.
import { h } from "../core/dom.js";
import { keepSheet } from "../core/keeping.js";
import { notify } from "../core/notice.js";
import { button, dialog, labelled, named, select, tick } from "../core/widgets.js";
import { houseOf, withCatalogue } from "../sheet/catalogue.js";
import { field, fieldsOf } from "../sheet/fields.js";
import { remarks } from "../sheet/remarks.js";
import { sheet, tappable } from "../sheet/sheet.js";
import { inside, withKey } from "../sheet/spots.js";
import { trackers } from "../sheet/trackers.js";
import { castOf, hasCombatant, namesIn, withCast, withCombatantRenamed } from "./draft.js";
import { nameField } from "./name-field.js";
import { asChoiceOf, coloursOf } from "./sides.js";

const COUNT = { key: "count", type: "number", help: "", low: 1, high: 500, default: 1 };
const HEADING = ["side", "player", "group", "character_id"];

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
    const name = await keepSheet(rules.rules, entry, houseOf(draft.encounter), builder.context);
    if (name) notify(`${name} is among your characters.`, true);
  };
  const heading = [
    nameField(entry.name, (name) => hasCombatant(others, name), rename, inside(spot, "name")),
    field(COUNT, entry.count, (count) => change(withKey(entry, "count", count)), inside(spot, "count")),
    labelled("Side", select(named(draft.sides.map(({ name }) => name)), entry.side, move)),
    tick("Player", entry.player, (player) => change({ ...entry, player })),
  ];
  const fields = catalogue.sheet.map((each) =>
    each.someone ? asChoiceOf(each, namesIn(castOf(others))) : each,
  );
  if (builder.chronicle && entry.character_id) {
    const { id, place_keys: placeKeys } = builder.chronicle;
    const placed = fields.filter(({ key }) => placeKeys.includes(key) && !HEADING.includes(key));
    return dialog(
      { title: entry.name, close: () => builder.show({}), wide: true, tools: builder.tools },
      h(
        "p",
        "They come as they are when the fight begins. Their sheet is edited in ",
        h("a", { href: `#chronicle/${id}` }, "the chronicle"),
        ".",
      ),
      h("div.close-up", { class: coloursOf(draft)(entry.side) }, preview && trackers(preview.trackers)),
      h("div.row.fields", heading.slice(2)),
      h(
        "div.grid",
        fieldsOf(
          placed.map((each) => withCatalogue(each, catalogue, entry)),
          entry,
          change,
          spot,
        ),
      ),
    );
  }
  const shown = {
    layout: { fields, sections: rules.sections },
    values: entry,
    powers: preview?.powers ?? [],
    heading,
    trackers: h(
      "div.close-up",
      { class: coloursOf(draft)(entry.side) },
      tappable(preview?.trackers, catalogue, entry, change),
    ),
  };
  return dialog(
    { title: entry.name ?? "Unnamed", close: () => builder.show({}), wide: true, tools: builder.tools },
    sheet(shown, { catalogue, change, spot }),
    remarks(preview, entry, change),
    h("div.row", button("Keep among my characters", keep)),
  );
}
