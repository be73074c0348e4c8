// One of a chronicle's characters, for the Storyteller to read, edit and roll for.
import { call, get, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { latest, WHILE_TYPING } from "../core/latest.js";
import { notify } from "../core/notice.js";
import { settleChanges } from "../core/unsaved.js";
import { filePicker } from "../core/uploads.js";
import { button, dialog, labelled, select } from "../core/widgets.js";
import { field, forgetOpened } from "../sheet/fields.js";
import { remarks } from "../sheet/remarks.js";
import { sheet, tappable } from "../sheet/sheet.js";
import { hasFault, inside } from "../sheet/spots.js";
import { roller } from "./roller.js";

const NAME = { key: "name", type: "text", help: "" };

/**
 * With no `id`, a blank sheet, which joins the chronicle when it is saved.
 * @type {(page: import("./chronicle.js").Page, id: string | null) => Promise<() => Child>}
 */
export async function characterDialog(page, id) {
  const { path, rules } = page;
  const chronicle = page.view().id;
  const fetchCharacter = () => get(`${path}/characters/${id}`);
  /** @type {[Character | null, Catalogue]} */
  const [first, catalogue] = await Promise.all([
    id && fetchCharacter(),
    post("/catalogue", { rules: rules.rules, chronicle }),
  ]);
  const blank = { name: "Newcomer" };
  /** @type {{ who: Character | null, draft: Values, was: Values, last?: Entry }} */
  const state = { who: first, draft: first?.entry ?? blank, was: first?.entry ?? blank };
  const reviews = latest(
    (entry) =>
      post("/review", {
        encounter: { rules: rules.rules, combatants: [{ ...entry, side: "any" }] },
        sheet: 0,
        chronicle,
      }),
    WHILE_TYPING,
  );
  const rolls = roller(chronicle, (last) => reload({ last }));
  const change = (/** @type {Values} */ draft) => Object.assign(state, { draft });
  const isChanged = () => JSON.stringify(state.draft) !== JSON.stringify(state.was);
  forgetOpened();

  /** @param {Values} [more] */
  async function reload(more) {
    /** @type {Character} */
    const who = await fetchCharacter();
    Object.assign(state, { who }, isChanged() ? {} : { draft: who.entry, was: who.entry }, more);
  }

  async function save() {
    const { draft, was } = state;
    if (id) await call("PUT", `${path}/characters/${id}`, { sheet: draft, was });
    else await post(`${path}/characters`, { characters: [{ sheet: draft }] });
    notify(`${draft.name} is saved.`, true);
    page.open(null);
  }

  async function close() {
    page.open(null);
    const text = `${state.draft.name ?? "This character"} has changes that are not saved.`;
    if (isChanged()) await settleChanges(text, () => page.open(draw), save);
  }

  /** @param {Values} body */
  const put = (body) => call("PUT", `${path}/characters/${id}`, body).then(() => reload());

  /** @param {Character} who */
  function tools({ player, retired, fate }) {
    /** @type {[string, string][]} */
    const players = page.view().players.map((each) => [String(each.id), each.name]);
    return h(
      "div.row.fields",
      labelled(
        "Played by",
        select([["", "Nobody: an NPC"], ...players], player ?? "", (chosen) =>
          put({ player: chosen ? Number(chosen) : null }),
        ),
      ),
      !isChanged() && filePicker("Import again", (file) => page.importFile(file, id)),
      fate && h("span.tag.fate", fate),
      button(retired ? "Restore" : "Retire", () => put({ retired: !retired })),
    );
  }

  function draw() {
    const { who, draft } = state;
    const { answer } = reviews(draft);
    const spot = inside({ path: [], problems: answer?.problems ?? [] }, "combatants", 0);
    const fields = catalogue.sheet.filter(({ key }) => !page.view().place_keys.includes(key));
    const shown = {
      layout: { fields, sections: rules.sections },
      values: draft,
      powers: answer?.sheet?.powers ?? [],
      heading: field(NAME, draft.name, (name) => change({ ...draft, name }), inside(spot, "name")),
      trackers: h("div.close-up.side-0", tappable(answer?.sheet?.trackers, catalogue, draft, change)),
    };
    const saving = button(id ? "Save" : "Add to the chronicle", save, {
      class: "main",
      disabled: hasFault(spot) || Boolean(id && !isChanged()),
    });
    return dialog(
      { title: draft.name ?? "Unnamed", close, wide: true, tools: saving },
      who && tools(who),
      sheet(shown, { catalogue, change, spot }),
      remarks(answer?.sheet, draft, change),
      who && !who.retired && !isChanged() && rolls(who, state.last),
    );
  }
  return Object.assign(draw, { isChanged });
}
