// The front page: the chronicles, the examples, and all else that is stored.
import { get, post, useKey } from "../core/api.js";
import { h, show } from "../core/dom.js";
import { keepSheet, keptCharacters } from "../core/keeping.js";
import { notify } from "../core/notice.js";
import { downloadEncounter, merged, namesOf } from "../core/own-powers.js";
import { dropZone, filePicker, importNotes, upload } from "../core/uploads.js";
import { ask, button, dialog, named, select } from "../core/widgets.js";
import { dated } from "../core/words.js";
import { Bin } from "./bin.js";
import { chronicleRow, newChronicle } from "./chronicles.js";
import { encounterRow, fightRow, row, section } from "./rows.js";

const A_PAGE = 10;

/**
 * Outside a chronicle, the phones of a fight that has just ended come along.
 * @param {Values | string} encounter
 * @param {{ chronicle?: number }} [context]
 */
export async function startFight(encounter, context) {
  location.hash = `fight/${(await post("/fights", { encounter, bring_phones: true, ...context })).id}`;
}

/** @param {Values} body */
async function build(body) {
  const { id } = await post("/shelf/encounter", { rules: body.rules, name: body.name ?? "A fight", body });
  location.hash = `encounter/${id}`;
}

/**
 * As one encounter, with their own powers. Those kept as NPCs are its foes.
 * @type {(characters: Kept[], rules: string, kind: string) => Promise<void>}
 */
async function downloadCharacters(characters, rules, kind) {
  const { powers, clashes } = merged(
    [],
    characters.flatMap((each) => each.powers),
  );
  const combatants = characters.map(({ body, layout }) => ({
    ...body,
    side: layout.player === false ? "foes" : "coterie",
    player: layout.player !== false,
  }));
  await downloadEncounter(`${rules} characters`, kind, { rules, powers, combatants });
  if (clashes.length)
    notify(`your characters have different versions of ${namesOf(clashes)}. The file has the latest.`);
}

/** @param {Rules} rules */
function examples({ rules, title, examples: all }) {
  const starterFirst = Object.entries(all).sort(
    ([one], [other]) => Number(other.endsWith("starter")) - Number(one.endsWith("starter")),
  );
  const rows = starterFirst.map(([name, called]) => {
    const edit = async () => build((await post("/check", { encounter: name })).encounter);
    return h(
      "li",
      button(called, () => startFight(name), { class: "example" }),
      button("Edit", edit, { class: "quiet", "aria-label": `Edit ${called}` }),
    );
  });
  const own = () => build({ version: 1, rules, name: "A new fight", combatants: [] });
  return h(
    "section.card",
    h("h3", title, " ", h("small", rules)),
    h("ul.examples", rows),
    button("Build your own", own, { "aria-label": `Build your own in ${rules}` }),
  );
}

async function replaceKey() {
  if (
    !(await ask("A new key", "Every other copy of the Storyteller's link will stop working.", [
      "Replace my key",
    ]))
  )
    return;
  useKey((await post("/key")).key, "storyteller");
  notify("Your key has been replaced. Fracas prints the new link when it next starts.", true);
}

/**
 * Gives the function that closes it.
 * @param {Rulesets} rulesets
 */
export async function openHome(rulesets) {
  document.title = "Fracas";
  /** @type {{ shelf: FrontPage, most: number, notes: Values[], importAs: string, isStarting: boolean }} */
  const state = { shelf: await get("/home"), most: A_PAGE, notes: [], importAs: "", isStarting: false };
  const refresh = async () => Object.assign(state, { shelf: await get(`/home?most=${state.most}`) });
  const more = () => Object.assign(state, { most: state.most * 4 }) && refresh();
  const bin = new Bin(refresh);

  /** @param {Blob} file */
  async function take(file) {
    const found = await upload(file, state.importAs);
    if (found.fight) location.hash = `fight/${found.fight}`;
    else if (found.chronicle) location.hash = `chronicle/${found.chronicle}`;
    else if (found.encounter) await build(found.encounter);
    else {
      for (const sheet of found.characters) {
        if (!(await keepSheet(found.rules, sheet)))
          found.notes.push({ name: sheet.name, skipped: "you chose to keep the one that you had." });
      }
      state.notes = [...state.notes, ...found.notes];
      await refresh();
    }
  }

  /** @param {Stored} character */
  const characterRow = ({ id, name, rules, changed, npc }) =>
    row({ path: `/shelf/character/${id}`, name, bin }, rules, npc && "NPC", dated(changed));

  /** @param {string} rules */
  const downloads = (rules) =>
    ["yaml", "csv"].map((kind) =>
      button(
        `${rules} as ${kind.toUpperCase()}`,
        async () => downloadCharacters(await keptCharacters(rules), rules, kind),
        {
          class: "quiet",
        },
      ),
    );

  show(() => {
    const { shelf, notes, importAs } = state;
    const listing = { most: state.most, more };
    const importChoice = select(
      [["", "Detect the ruleset"], ...named(Object.keys(rulesets))],
      importAs,
      (name) => Object.assign(state, { importAs: name }),
      { "aria-label": "Import characters for" },
    );
    return h(
      "main.home",
      { key: "home", ...dropZone(take) },
      h(
        "header",
        h("h1", "Fracas"),
        h("p", "Run the fight. Know the odds."),
        h(
          "div.row",
          button("Start a chronicle", () => Object.assign(state, { isStarting: true })),
          filePicker("Open a file", take),
          importChoice,
          h(
            "small",
            "Or drop a chronicle, an encounter, a saved fight, or characters from Progeny, Foundry, Grapevine, a fillable PDF or a spreadsheet.",
          ),
        ),
      ),
      section(
        "Chronicles",
        shelf.chronicles.map((each) => chronicleRow(each, bin)),
        listing,
      ),
      section(
        "Fights",
        shelf.fights.map((each) => fightRow(each, bin)),
        listing,
      ),
      section(
        "Encounters",
        shelf.encounters.map((each) => encounterRow(each, bin, true)),
        listing,
      ),
      h(
        "section",
        { key: "examples" },
        h("h2", "Start a fight"),
        h("div.cards", Object.values(rulesets).reverse().map(examples)),
      ),
      section(
        "Characters",
        shelf.characters.map(characterRow),
        listing,
        h("div.row", "Download", [...new Set(shelf.characters.map((each) => each.rules))].map(downloads)),
      ),
      h(
        "footer",
        h(
          "small",
          "Fracas is a free, unofficial fan tool. Vampire: The Masquerade belongs to Paradox Interactive.",
        ),
        button("Replace my key", replaceKey, { class: "quiet" }),
      ),
      state.isStarting && newChronicle(rulesets, () => Object.assign(state, { isStarting: false })),
      notes.length > 0 &&
        dialog(
          { title: "Imported", close: () => Object.assign(state, { notes: [] }) },
          importNotes(notes),
          notes.some((note) => !note.skipped) &&
            h("p", "To use them, add them to a chronicle, or to a side under Build your own."),
        ),
    );
  });
  return () => bin.close();
}
