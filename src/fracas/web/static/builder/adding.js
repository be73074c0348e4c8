// Adding to a side: a blank sheet, a kept or ready-made character, a file or a stat block.
import { h } from "../core/dom.js";
import { keptCharacters } from "../core/keeping.js";
import { latest } from "../core/latest.js";
import { notify } from "../core/notice.js";
import { merged, namesOf } from "../core/own-powers.js";
import { filePicker, importNotes, pasteBox, uploadCharacters } from "../core/uploads.js";
import { ask, button, dialog, withText } from "../core/widgets.js";
import { label } from "../core/words.js";
import { castOf, namesIn, withNewcomers } from "./draft.js";

/** @param {import("./builder.js").Builder} builder */
export function adding(builder) {
  const { doc, rules } = builder;
  /** @type {{ count: string, notes: Values[], visits: number }} */
  const state = { count: "1", notes: [], visits: 0 };
  const shelf = latest(() => keptCharacters(rules.rules, builder.context.chronicle), 0);

  function close() {
    Object.assign(state, { count: "1", visits: state.visits + 1 });
    builder.show({});
  }

  /** @type {(side: string, entries: Values[], brought?: Values[]) => void} */
  function add(side, entries, brought = []) {
    const { added, clashes } = merged(doc.draft.encounter.powers ?? [], brought);
    // Whoever a sheet was engaged with or bonded to may not have come along.
    const present = namesIn([...castOf(doc.draft), ...entries]);
    const isLoose = (/** @type {[string, string]} */ [key, value]) =>
      rules.sheet.some((each) => each.someone && each.key === key) && !present.includes(value);
    const alone = entries.map((entry) =>
      Object.fromEntries(Object.entries(entry).filter((pair) => !isLoose(pair))),
    );
    doc.change(withNewcomers(doc.draft, side, alone, brought));
    close();
    const news = [
      added.length > 0 && `Added to this encounter's own powers: ${namesOf(added)}.`,
      clashes.length > 0 && `This encounter keeps its own, different version of: ${namesOf(clashes)}.`,
    ].filter(Boolean);
    if (news.length) notify(news.join(" "), !clashes.length);
  }

  /** @param {string} side */
  const takeFor = (side) => async (/** @type {Blob} */ file) => {
    const { characters, powers = {}, notes } = await uploadCharacters(file, rules.rules);
    add(side, characters, Object.values(powers).flat());
    state.notes = [...state.notes, ...notes];
  };

  /**
   * A file that was dropped on no side.
   * @param {Blob} file
   */
  async function drop(file) {
    const side =
      builder.open.side ??
      (await ask(
        "Which side?",
        "Whose side are they on?",
        doc.draft.sides.map(({ name }) => name),
      ));
    if (side) await takeFor(side)(file);
  }

  /** @param {string} side */
  function draw(side) {
    const { answer, isCurrent } = shelf(state.visits);
    const isHere = (/** @type {Kept} */ { body }) =>
      body.character_id && castOf(doc.draft).some((each) => each.character_id === body.character_id);
    const kept = ((isCurrent && answer) || []).filter((each) => !isHere(each));
    const blank = () => {
      add(side, [{ name: "Newcomer" }]);
      builder.show({ sheet: castOf(doc.draft).length - 1 });
    };
    const count = Math.max(1, Math.round(Number(state.count)) || 1);
    const foe = (/** @type {[string, Values]} */ [name, sheet]) =>
      button(label(name), () => add(side, [{ name: label(name), ...sheet, count }]));
    const character = (/** @type {Kept} */ { name, body, powers, layout }) =>
      button(name, () => add(side, [{ ...body, player: layout.player }], powers));
    const howMany = {
      type: "number",
      min: 1,
      max: 500,
      value: state.count,
      oninput: withText((text) => Object.assign(state, { count: text })),
    };
    return dialog(
      { title: `Add to ${side}`, close },
      h(
        "div.row",
        button("A blank sheet", blank, { class: "main" }),
        filePicker("Open a file", takeFor(side)),
      ),
      pasteBox(takeFor(side)),
      kept.length > 0 &&
        h(
          "section",
          { key: "kept", "aria-label": "My characters" },
          h("h3", "My characters"),
          h("div.options", kept.map(character)),
        ),
      h(
        "section",
        { key: "ready", "aria-label": "Ready-made" },
        h("div.row", h("h3.grow", "Ready-made"), h("label.row", h("span", "How many"), h("input", howMany))),
        h("div.options.ready-made", Object.entries(rules.foes).map(foe)),
      ),
    );
  }

  const notes = () =>
    state.notes.length > 0 &&
    dialog({ title: "Imported", close: () => Object.assign(state, { notes: [] }) }, importNotes(state.notes));
  return { draw, drop, notes, takeFor };
}
