// The front page: the examples, and all that is stored.
import { get, post, useKey } from "../core/api.js";
import { h, show } from "../core/dom.js";
import { keepSheet } from "../core/keeping.js";
import { notify } from "../core/notice.js";
import { downloadEncounter, merged, namesOf } from "../core/own-powers.js";
import { dropZone, filePicker, importNotes, upload } from "../core/uploads.js";
import { ask, button, dialog, named, select } from "../core/widgets.js";
import { dated } from "../core/words.js";
import { Bin } from "./bin.js";

const MOST_NAMED = 6;

/**
 * The phones of a fight that has just ended come along.
 * @param {Values | string} encounter
 */
export async function startFight(encounter) {
  location.hash = `fight/${(await post("/fights", { encounter, bring_phones: true })).id}`;
}

/** @param {Values} body */
async function build(body) {
  const { id } = await post("/shelf/encounter", { rules: body.rules, name: body.name ?? "A fight", body });
  location.hash = `encounter/${id}`;
}

/** @param {string[]} names */
const someOf = (names) => names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? "…" : "");

/**
 * As one encounter, with their own powers. Those kept as NPCs are its foes.
 * @type {(characters: Shelved[], rules: string, kind: string) => Promise<void>}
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
  /** @type {{ shelf: Shelf, notes: Values[], importAs: string }} */
  const state = { shelf: await get("/shelf"), notes: [], importAs: "" };
  const refresh = async () => Object.assign(state, { shelf: await get("/shelf") });
  const bin = new Bin(refresh);

  /** @param {Blob} file */
  async function take(file) {
    const found = await upload(file, state.importAs);
    if (found.fight) location.hash = `fight/${found.fight}`;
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

  /** @type {(path: string, link: string, name: string, ...notes: (string | false | undefined)[]) => Drawn} */
  function row(path, link, name, ...notes) {
    if (bin.has(path)) {
      return h(
        "li",
        { key: path },
        h("span.grow.note", `${name} is about to be deleted.`),
        button("Undo", () => bin.takeOut(path), { "aria-label": `Keep ${name}` }),
      );
    }
    return h(
      "li",
      { key: path },
      h(
        "div.grow",
        link ? h("a.title", { href: link }, name) : h("b.title", name),
        h("small", notes.filter(Boolean).join(" · ")),
      ),
      button("Delete", () => bin.put(path), { class: "quiet", "aria-label": `Delete ${name}` }),
    );
  }

  /** @param {ListedFight} fight */
  const fightRow = ({ id, name, rules, over, turn, winner, changed, cast = [] }) =>
    row(
      `/fights/${id}`,
      `#fight/${id}`,
      name,
      rules,
      over ? (winner ? `won by ${winner}` : "undecided") : `turn ${turn}`,
      dated(changed),
      someOf(cast),
    );

  /** @param {Shelved} encounter */
  function encounterRow({ id, name, rules, changed, body }) {
    const cast = [body.combatants ?? []].flat().map((each) => each?.name ?? each?.like);
    return row(
      `/shelf/encounter/${id}`,
      `#encounter/${id}`,
      name,
      rules,
      dated(changed),
      someOf(cast) || "nobody yet",
    );
  }

  /** @param {Shelved} character */
  const characterRow = ({ id, name, rules, changed, layout }) =>
    row(`/shelf/character/${id}`, "", name, rules, layout.player === false && "NPC", dated(changed));

  /** @type {(title: string, rows: Drawn[], more?: Child) => Child} */
  const section = (title, rows, more) =>
    rows.length > 0 && h("section", { key: title }, h("h2", title), h("ul.shelf", rows), [more]);

  /** @param {string} rules */
  function downloads(rules) {
    const characters = state.shelf.characters.filter((each) => each.rules === rules);
    return ["yaml", "csv"].map((kind) =>
      button(`${rules} as ${kind.toUpperCase()}`, () => downloadCharacters(characters, rules, kind), {
        class: "quiet",
      }),
    );
  }

  show(() => {
    const { shelf, notes, importAs } = state;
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
          filePicker("Open a file", take),
          importChoice,
          h(
            "small",
            "Or drop an encounter, a saved fight, or characters from Progeny, Foundry, Grapevine or a spreadsheet.",
          ),
        ),
      ),
      section("Fights", shelf.fights.map(fightRow)),
      section("Encounters", shelf.encounters.map(encounterRow)),
      h(
        "section",
        { key: "examples" },
        h("h2", "Start a fight"),
        h("div.cards", Object.values(rulesets).reverse().map(examples)),
      ),
      section(
        "Characters",
        shelf.characters.map(characterRow),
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
      notes.length > 0 &&
        dialog(
          { title: "Imported", close: () => Object.assign(state, { notes: [] }) },
          importNotes(notes),
          notes.some((note) => !note.skipped) &&
            h("p", "To use them, choose Build your own, and add them to a side."),
        ),
    );
  });
  return () => bin.close();
}
