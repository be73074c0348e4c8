// The house rules and own powers that apply to all of a chronicle's encounters.

import { withPart } from "../builder/draft.js";
import { ownPowers, powerDialog } from "../builder/own-powers.js";
import { call, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { latest, WHILE_TYPING } from "../core/latest.js";
import { notify } from "../core/notice.js";
import { merged, namesOf } from "../core/own-powers.js";
import { settleChanges } from "../core/unsaved.js";
import { filePicker, upload } from "../core/uploads.js";
import { button, dialog } from "../core/widgets.js";
import { houseOf } from "../sheet/catalogue.js";
import { fieldsOf, forgetOpened } from "../sheet/fields.js";
import { besides, hasFault, inside, problemsAt } from "../sheet/spots.js";

/** @type {(page: import("./chronicle.js").Page) => Promise<() => Child>} */
export async function houseDialog(page) {
  const { rules } = page.rules;
  const stored = page.view().house;
  /** @type {(house: Values) => Promise<Catalogue>} */
  const fetchCatalogue = (house) => post("/catalogue", { rules, house });
  const catalogues = latest(fetchCatalogue, WHILE_TYPING);
  const reviews = latest(
    (house) =>
      post("/review", { encounter: { ...house, rules, combatants: [{ name: "Any", side: "any" }] } }),
    WHILE_TYPING,
  );
  /** @type {import("../builder/own-powers.js").PowerEditor} */
  const editor = {
    doc: {
      draft: { encounter: { ...stored, combatants: [] }, sides: [], players: "" },
      change: (draft) => void Object.assign(editor.doc, { draft }),
    },
    rules: page.rules,
    context: {},
    catalogue: await fetchCatalogue(houseOf(stored)),
    spot: { path: [], problems: [] },
    tools: null,
    isReviewed: false,
    open: {},
    show(open) {
      forgetOpened();
      editor.open = open;
    },
  };
  const power = powerDialog(editor);
  const house = () => ({
    options: editor.doc.draft.encounter.options,
    ...houseOf(editor.doc.draft.encounter),
  });
  const first = JSON.stringify(house());
  const isChanged = () => JSON.stringify(house()) !== first;
  const put = (/** @type {string} */ key, /** @type {unknown} */ value) =>
    editor.doc.change(withPart(editor.doc.draft, key, value));

  async function save() {
    await call("PUT", page.path, { house: house() });
    notify("The house rules are saved. They apply from the next scene.", true);
    page.open(null);
  }

  async function close() {
    page.open(null);
    const text = "The house rules have changes that are not saved.";
    if (isChanged()) await settleChanges(text, () => page.open(draw), save);
  }

  /**
   * What the file has is laid over what is here.
   * @param {Blob} file
   */
  async function take(file) {
    const { house: read } = await upload(file, rules, "house");
    put("options", { ...house().options, ...read.options });
    for (const key of ["powers", "weapons", "armor"])
      put(key, merged(read[key], editor.doc.draft.encounter[key] ?? []).powers);
  }

  /** @param {"weapons" | "armor"} key */
  const gear = (key) =>
    house()[key]?.length > 0 &&
    h(
      "div.row",
      h("span.grow", `Own ${key === "armor" ? "armour" : key}: ${namesOf(house()[key])}`),
      button("Remove", () => put(key, []), { class: "quiet", "aria-label": `Remove the own ${key}` }),
    );

  function draw() {
    const { answer, isCurrent } = reviews(house());
    Object.assign(editor, {
      catalogue: catalogues(houseOf(house())).answer ?? editor.catalogue,
      spot: { path: [], problems: answer?.problems ?? [] },
      isReviewed: isCurrent,
    });
    const saving = button("Save", save, { class: "main", disabled: !isChanged() || hasFault(editor.spot) });
    return [
      dialog(
        { title: "House rules", close, tools: saving },
        problemsAt(besides(editor.spot, ["options", "powers"])),
        h(
          "div.grid",
          fieldsOf(
            page.rules.options,
            house().options ?? {},
            (options) => put("options", options),
            inside(editor.spot, "options"),
          ),
        ),
        ownPowers(editor),
        gear("weapons"),
        gear("armor"),
        h(
          "div.row",
          filePicker("Open a house-rules file", take),
          h("small", "It may also hold weapons and armour."),
        ),
      ),
      power(),
    ];
  }
  return Object.assign(draw, { isChanged });
}
