// Bringing someone into a fight that has begun.
import { h } from "../../core/dom.js";
import { keptCharacters } from "../../core/keeping.js";
import { act } from "../../core/notice.js";
import { merged, namesOf } from "../../core/own-powers.js";
import { filePicker, importNotes, uploadCharacters } from "../../core/uploads.js";
import { dialog, form, labelled, named, select, tick } from "../../core/widgets.js";
import { label } from "../../core/words.js";
import { numberInput } from "./conditions.js";

/** @typedef {{ name: string, sheet: Values, powers: Values[], player: boolean }} Candidate */

/**
 * A fight's powers are fixed when it begins, so a latecomer's own may be missing from it.
 * @type {(brought: Values[], catalogue: Catalogue | null) => Child}
 */
function missingPowers(brought, catalogue) {
  const { added, clashes } = merged(catalogue?.entries ?? brought, brought);
  const missing = namesOf([...added, ...clashes]);
  const fix = "Apply them by hand, or add this character to the encounter before it starts.";
  return missing && h("p.warning", `This fight began without their own ${missing}. ${fix}`);
}

/** @type {import("../fight.js").Dialog} */
export function reinforcements(table, close) {
  const { rules, sides } = table.scene;
  const playersSide = table.cast.find((who) => who.player)?.side;
  /** @type {Candidate[]} */
  let candidates = Object.keys(table.rules?.foes ?? {}).map((like) => ({
    name: label(like),
    sheet: { like },
    powers: [],
    player: false,
  }));
  const state = { picked: 0, side: "", player: false, hidden: false, notes: [] };

  /**
   * Someone who was kept as a player comes as one, on the players' side.
   * @param {number} picked
   */
  function pick(picked) {
    const player = Boolean(candidates[picked]?.player);
    Object.assign(state, {
      picked,
      player,
      side: (player ? playersSide : sides.findLast((side) => side !== playersSide)) ?? sides[0],
    });
  }

  /** @param {Candidate[]} more */
  function offerFirst(more) {
    candidates = [...more, ...candidates];
    if (more.length) pick(0);
  }

  /** @param {Blob} file */
  async function take(file) {
    const { characters, powers, notes } = await uploadCharacters(file, rules);
    offerFirst(
      characters.map((/** @type {Values} */ sheet) => ({
        name: sheet.name,
        sheet,
        powers: powers?.[sheet.name] ?? [],
        player: Boolean(sheet.player),
      })),
    );
    state.notes = state.notes.concat(notes);
  }

  /** @param {Record<string, string>} given */
  async function submit({ count, newSide }) {
    const { picked, side, player, hidden } = state;
    await table.edit("add", {
      combatants: [
        { ...candidates[picked]?.sheet, side: side || newSide, count: count || 1, player, hidden },
      ],
    });
    close();
  }

  pick(0);
  act(async () => {
    const kept = (await keptCharacters(rules, table.view.chronicle.id)).filter(
      ({ body }) => !body.character_id || !table.scene.names.includes(body.name),
    );
    offerFirst(
      kept.map(({ name, body, powers, layout }) => ({
        name,
        sheet: body,
        powers,
        player: Boolean(layout.player),
      })),
    );
  })();
  return () =>
    dialog(
      { title: "Reinforcements", close },
      form(
        submit,
        {},
        h(
          "div.row.fields",
          labelled(
            "Who",
            select(Object.entries(candidates.map(({ name }) => name)), state.picked, (at) =>
              pick(Number(at)),
            ),
          ),
          labelled("How many", numberInput("count", 1, 500, "1")),
          labelled(
            "Side",
            select([...named(sides), ["", "A new side…"]], state.side, (side) =>
              Object.assign(state, { side }),
            ),
          ),
          !state.side &&
            labelled("Its name", h("input", { name: "newSide", required: true, maxlength: 200 })),
        ),
        h(
          "div.row.controls",
          tick("Player", state.player, (player) => Object.assign(state, { player })),
          tick("Hidden", state.hidden, (hidden) => Object.assign(state, { hidden })),
        ),
        missingPowers(candidates[state.picked]?.powers ?? [], table.catalogue),
        h("div.row", h("button.main", "Bring them in"), filePicker("Import from a file", take)),
      ),
      importNotes(state.notes),
    );
}
