import { Refusal, act, call, get, notify, post } from "./api.js";
import { builderCatalogue, houseOf, withCatalogue } from "./catalogue.js";
import { h, redraw, show } from "./dom.js";
import { field, fieldsOf } from "./fields.js";
import { forecaster } from "./forecast.js";
import { startFight } from "./home.js";
import { downloadChecked, ownPowers, withPowers } from "./own-powers.js";
import { warningList } from "./power-help.js";
import { dropZone, filePicker, importNotes, uploadCharacters } from "./uploads.js";
import { button, dialog, form, label, labelled, named } from "./widgets.js";

const COUNT = { key: "count", type: "number", low: 1, high: 500, default: 1 };
const FIRST_KEYS = ["name", "count", "side", "kind", "clan", "generation", "traits", "disciplines", "powers", "active", "weapons", "armor"];

export async function openBuilder(id, rulesets) {
  const shelf = await get("/shelf");
  const stored = shelf.encounters.find((each) => each.id === id);
  if (!stored) throw new Refusal(404, { error: "There is no such encounter." });
  const rules = rulesets[stored.rules];
  let encounter = stored.body;
  let [checked, problem, open, notes] = [null, null, -1, []];
  let [adding, typedSide] = ["blank:newcomer", ""];
  let saving = Promise.resolve();
  const catalogue = await builderCatalogue({ ...encounter, rules: rules.rules });

  function change(changed) {
    encounter = changed;
    // In turn, so that a slow save cannot land on top of a later one.
    saving = saving.then(act(save));
  }

  async function save() {
    const body = encounter;
    await call("PUT", `/shelf/encounter/${id}`, { rules: rules.rules, name: body.name ?? "A fight", body });
    await catalogue.follow(body);
    try {
      [checked, problem] = [await post("/check", { encounter: body }), null];
    } catch (error) {
      if (error.status !== 400) throw error;
      [checked, problem] = [null, error];
    }
  }

  const cast = () => encounter.combatants ?? [];
  const sides = () => [...new Set(cast().map((each) => each.side).filter(Boolean))];

  function setCast(combatants) {
    const kept = Object.entries(encounter.sides ?? {}).filter(([side]) => combatants.some((each) => each.side === side));
    change({ ...encounter, combatants, sides: Object.fromEntries(kept) });
  }

  function add(entries, powers) {
    encounter = withPowers(encounter, powers);
    const combatants = [...cast()];
    for (const entry of entries) {
      let name = entry.name;
      for (let n = 2; combatants.some((each) => each.name === name); n++) name = `${entry.name} (${n})`;
      combatants.push({ ...entry, name });
    }
    setCast(combatants);
  }

  // More of a foe who is here already join the same crowd.
  function addFoes(entry) {
    const alike = (each) => JSON.stringify({ ...each, count: 0 }) === JSON.stringify({ ...entry, count: 0 });
    const at = cast().findIndex(alike);
    if (at < 0) add([entry]);
    else setCast(cast().with(at, { ...entry, count: (cast()[at].count ?? 1) + entry.count }));
  }

  const sideFor = (kind) => typedSide || (kind === "foe" && cast().length ? sides()[1] ?? "foes" : sides()[0] ?? "coterie");

  async function take(file) {
    const found = await uploadCharacters(file, rules.rules);
    notes = [...notes, ...found.notes];
    add(found.characters.map((each) => ({ ...each, side: typedSide || each.side || sideFor("kept") })), Object.values(found.powers ?? {}).flat());
  }

  function combatant(entry, at) {
    const put = (changed) => setCast(cast().with(at, changed));
    const fields = (open === at ? [COUNT, ...catalogue.known.sheet] : []).map((each) => withCatalogue(each, catalogue.known, entry));
    const first = FIRST_KEYS.flatMap((key) => fields.filter((each) => each.key === key)).map((each) => (each.picks || each.key === "generation" ? each : { ...each, help: "" }));
    const fault = problem?.field?.[0] === "combatants" && problem.field[1] === at;
    const keep = async () => {
      await post("/shelf/character", { rules: rules.rules, name: entry.name, body: { ...entry, side: undefined, count: undefined }, house: houseOf(encounter) });
      notify(`${entry.name} is among your characters.`, true);
    };
    return h("li.card", { class: fault && "fault" },
      h("div.row", button([entry.count > 1 && `${entry.count} × `, entry.name ?? "Unnamed"], () => (open = open === at ? -1 : at), { class: "title", "aria-expanded": open === at }),
        h("small.grow", [entry.side, entry.kind ?? "vampire", ...[entry.weapons ?? []].flat().map((each) => each.name ?? each)].join(" · ")),
        button("Remove", () => { open = -1; setCast(cast().toSpliced(at, 1)); }, { class: "quiet", "aria-label": `Remove ${entry.name}` })),
      fault && h("p.warning", `${label(String(problem.field.at(-1)))}: ${problem.problem}`),
      warningList(checked?.notes.filter((note) => note.name === entry.name).flatMap((note) => note.warnings ?? []) ?? []),
      open === at && [h("div.grid.first", fieldsOf(first, entry, put)),
        h("details", h("summary", "Trackers, tactics and the rest"), h("div.grid", fieldsOf(fields.filter((each) => !FIRST_KEYS.includes(each.key)), entry, put))),
        button("Keep among my characters", keep, { class: "quiet" })]);
  }

  function adder() {
    const characters = shelf.characters.filter((each) => each.rules === rules.rules);
    const options = (title, names, kind) => names.length > 0 && h("optgroup", { label: title }, names.map((name) => h("option", { value: `${kind}:${name}` }, label(name))));
    const [, kind, name] = adding.match(/^(\w+):(.*)$/s);
    const submit = ({ count, side }) => {
      const more = { side, count: Number(count) || 1 };
      if (kind === "foe") return addFoes({ name: label(name), ...rules.foes[name], ...more });
      if (kind === "blank") open = cast().length;
      const kept = kind === "kept" ? characters.find((each) => each.name === name) : null;
      return add([{ ...(kept?.body ?? { name: label(name) }), ...more }], kept?.powers);
    };
    return h("section.card", h("h2", "Add"),
      form(submit, { class: "row" },
        labelled("Who", h("select", { value: adding, onchange: act((event) => (adding = event.target.value)) }, h("option", { value: "blank:newcomer" }, "A blank sheet"), options("My characters", characters.map((each) => each.name), "kept"), options("Ready-made", Object.keys(rules.foes), "foe"))),
        labelled("How many", h("input", { name: "count", type: "number", min: 1, max: 500, placeholder: 1 })),
        labelled("Side", h("input", { name: "side", list: "sides", required: true, size: 10, value: sideFor(kind), oninput: (event) => (typedSide = event.target.value.trim()) })),
        h("datalist", { id: "sides" }, [...new Set([...sides(), "foes"])].map((side) => h("option", { value: side }))),
        h("button.main", "Add")),
      h("details", h("summary", "Import a character, or paste a stat block"),
        form(({ text }, node) => take(new Blob([text])).then(() => node.reset()), {},
          labelled("Stat block", h("textarea", { name: "text", required: true, rows: 4, placeholder: "Big Tony\nStrength 3, Dex 4; Brawl 2; Potence ••" })),
          h("div.row", h("button", "Read it"), filePicker("Open a file", take)))));
  }

  function side(name) {
    const put = (changed) => change({ ...encounter, sides: { ...encounter.sides, [name]: changed } });
    return h("details", { key: name }, h("summary", `Goal and tactics of ${name}`), h("div.grid", fieldsOf(rules.side, encounter.sides?.[name] ?? {}, put)));
  }

  const whenSaved = (then) => async () => {
    await saving;
    return checked ? then() : notify(problem.message);
  };
  const forecast = forecaster(() => encounter, change, () => Object.keys(checked?.sides ?? named(sides())));
  change(encounter);
  show(() => {
    document.title = `${encounter.name} · Fracas`;
    return h("main.builder", { key: "builder", ...dropZone(take) },
      h("header.bar", h("a", { href: "#" }, "Fracas"), h("h1.grow", encounter.name, " ", h("small", rules.rules)),
        ["yaml", "csv"].map((kind) => button(kind === "yaml" ? "Download" : "As CSV", whenSaved(() => downloadChecked(encounter.name, kind, checked)), { class: "quiet" })),
        button("Fight", whenSaved(() => startFight(encounter)), { class: "main" })),
      h("div.column", h("h2", "Combatants"),
        h("p", { role: "status", class: problem && cast().length ? "warning" : "note" },
          !cast().length ? "Add the players' characters first, and then their foes." : problem ? label(problem.message) : "Saved. The first side is the players', unless a sheet says otherwise."),
        h("ul.sheets", cast().map(combatant)), adder(),
        h("section.card", h("h2", "The encounter"), field({ key: "name", type: "text" }, encounter.name, (name) => change({ ...encounter, name: name ?? "A fight" })),
          sides().map(side), ownPowers(catalogue.known),
          h("details", h("summary", "House rules"), h("div.grid", fieldsOf(rules.options, encounter.options ?? {}, (options) => change({ ...encounter, options })))))),
      h("div.column", forecast.draw()),
      notes.length > 0 && dialog("Imported", () => (notes = []), importNotes(notes)));
  });
  redraw();
  return forecast.cancel;
}
