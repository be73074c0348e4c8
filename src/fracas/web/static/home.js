import { call, get, notify, post, useKey } from "./api.js";
import { h, show } from "./dom.js";
import { downloadCharacters } from "./own-powers.js";
import { dropZone, filePicker, importNotes, upload } from "./uploads.js";
import { button, dialog, select } from "./widgets.js";

export async function startFight(encounter) {
  location.hash = `fight/${(await post("/fights", { encounter })).id}`;
}

async function build(body) {
  const { id } = await post("/shelf/encounter", { rules: body.rules, name: body.name ?? "A fight", body });
  location.hash = `encounter/${id}`;
}

const starterFirst = ([a], [b]) => b.endsWith("starter") - a.endsWith("starter");

export async function openHome(rulesets) {
  document.title = "Fracas";
  let shelf = await get("/shelf");
  let notes = [];
  let importAs = "";

  async function take(file) {
    const found = await upload(file, importAs);
    if (found.fight) location.hash = `fight/${found.fight}`;
    else if (found.encounter) await build(found.encounter);
    else {
      for (const body of found.characters) await post("/shelf/character", { rules: found.rules, name: body.name, body });
      notes = [...notes, ...found.notes];
      shelf = await get("/shelf");
    }
  }

  const remove = (path, name) => button("Delete", async () => {
    if (!confirm(`Delete ${name} for good?`)) return;
    await call("DELETE", path);
    shelf = await get("/shelf");
  }, { class: "quiet", "aria-label": `Delete ${name}` });

  const row = (link, name, note, ...tools) =>
    h("li", link ? h("a", { href: link }, name) : h("b", name), h("small", note), tools);
  const state = (fight) => (!fight.over ? `turn ${fight.turn}` : fight.winner ? `won by ${fight.winner}` : "undecided");
  const section = (title, rows, ...more) => rows.length > 0 && h("section", h("h2", title), h("ul.shelf", rows), more);

  const exportCharacters = (rules) => ["yaml", "csv"].map((kind) => button(`${rules} as ${kind.toUpperCase()}`,
    () => downloadCharacters(shelf.characters, rules, kind), { class: "quiet" }));

  const example = ([name, title]) =>
    h("li", button(title, () => startFight(name), { class: "example" }),
      button("Edit", async () => build((await post("/check", { encounter: name })).encounter), { class: "quiet", "aria-label": `Edit ${title}` }));

  const ruleset = ({ rules, title, examples }) =>
    h("section.card", h("h3", title, " ", h("small", rules)), h("ul.examples", Object.entries(examples).sort(starterFirst).map(example)),
      button("Build your own", () => build({ version: 1, rules, name: "A new fight", combatants: [] }), { "aria-label": `Build your own in ${rules}` }));

  async function replaceKey() {
    if (!confirm("Every other copy of the Storyteller's link will stop working. Go on?")) return;
    useKey((await post("/key")).key, "storyteller");
    notify("Your key has been replaced. Fracas prints the new link when it next starts.", true);
  }

  const importChoices = { "": "Detect the ruleset", ...Object.fromEntries(Object.keys(rulesets).map((name) => [name, name])) };
  show(() => h("main.home", { key: "home", ...dropZone(take) },
    h("header", h("h1", "Fracas"), h("p", "Run the fight. Know the odds."),
      h("div.row", filePicker("Open a file", take), select(importChoices, importAs, (name) => (importAs = name), { "aria-label": "Import characters for" }),
        h("small", "Or drop an encounter, a saved fight, or characters from Progeny, Foundry, Grapevine or a spreadsheet."))),
    section("Fights", shelf.fights.map((each) => row(`#fight/${each.id}`, each.name, `${each.rules}, ${state(each)}`, remove(`/fights/${each.id}`, each.name)))),
    section("Encounters", shelf.encounters.map((each) => row(`#encounter/${each.id}`, each.name, each.rules, remove(`/shelf/encounter/${each.id}`, each.name)))),
    h("section", h("h2", "Start a fight"), h("div.cards", Object.values(rulesets).reverse().map(ruleset))),
    section("Characters", shelf.characters.map((each) => row(null, each.name, each.rules, remove(`/shelf/character/${each.id}`, each.name))),
      h("div.row", "Download", [...new Set(shelf.characters.map((each) => each.rules))].map(exportCharacters))),
    h("footer", h("small", "Fracas is a free, unofficial fan tool. Vampire: The Masquerade belongs to Paradox Interactive."),
      button("Replace my key", replaceKey, { class: "quiet" })),
    notes.length > 0 && dialog("Imported", () => (notes = []), importNotes(notes),
      notes.some((note) => !note.skipped) && h("p", "To use them, choose Build your own, and add them from My characters."))));
}
