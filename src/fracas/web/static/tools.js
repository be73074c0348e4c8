// The Storyteller's dialogs: phones, reinforcements, the whole scene, and help. Each gives a function that draws it.
import { act, download, get, notify, post } from "./api.js";
import { fightCatalogue } from "./catalogue.js";
import { h } from "./dom.js";
import { missingPowers } from "./own-powers.js";
import { importNotes, filePicker, uploadCharacters } from "./uploads.js";
import { button, dialog, form, label, labelled, named, select, tick } from "./widgets.js";

export function seats(table, close) {
  let found = null;
  const path = `/fights/${table.id}/seats`;
  const load = act(async () => (found = await get(path)));
  const replace = async (seat) => {
    await post(path, { seat });
    await load();
  };
  const card = ({ seat, link, qr }) => h("li.card", { key: seat }, h("h3", seat || "Shared screen"),
    // One at a time, so that nobody scans a neighbour's seat by mistake.
    h("details", { name: "seat" }, h("summary", "Show the code"), h("img", { src: qr, alt: `QR code for ${seat || "the shared screen"}`, width: 220, height: 220 })),
    h("div.row", h("a", { href: link, target: "_blank" }, "Link"), seat && h("span.tag", table.view.online.includes(seat) ? "On phone" : "Not connected"),
      button("Replace key", () => replace(seat), { class: "quiet" })));
  load();
  return () => {
    const unseated = table.view.combatants.map((who) => who.name).filter((name) => !found?.seats.some((each) => each.seat === name));
    return dialog("Phones", close, found && [
      found.lan ? h("p", "Each player scans their own code. Phones must be on the same network as this machine.")
        : h("p.warning", "These links work only on this machine. For phones, restart with: fracas serve --lan"),
      h("ul.cards", found.seats.map(card)),
      unseated.length > 0 && labelled("Give a phone to someone else", select({ "": "—", ...named(unseated) }, "", (name) => name && replace(name))),
    ]);
  };
}

export function reinforcements(table, close) {
  let [characters, notes, picked] = [[], [], 0];
  const catalogue = fightCatalogue(table);
  act(async () => (characters = (await get("/shelf")).characters.filter((each) => each.rules === table.view.rules)))();
  async function submit({ who, count, side, hidden }) {
    const entry = who.startsWith("like:") ? { like: who.slice(5) } : characters[who].body;
    await table.edit("add", { combatants: [{ ...entry, side, count: count || 1, hidden: Boolean(hidden) }] });
    close();
  }
  async function take(file) {
    const found = await uploadCharacters(file, table.view.rules);
    [characters, notes, picked] = [[...found.characters.map((body) => ({ name: body.name, body, powers: found.powers?.[body.name] })), ...characters], found.notes, 0];
  }
  return () => dialog("Reinforcements", close,
    form(submit, { class: "row" },
      labelled("Who", h("select", { name: "who", key: characters.length, onchange: act((event) => (picked = event.target.value)) }, characters.map((each, at) => h("option", { value: at }, each.name)),
        Object.keys(table.rules.foes).map((name) => h("option", { value: `like:${name}` }, label(name))))),
      labelled("How many", h("input", { name: "count", type: "number", min: 1, max: 500, placeholder: 1 })),
      labelled("Side", h("input", { name: "side", list: "sides", required: true, onmount: (node) => (node.value = table.view.sides.at(-1)) })),
      h("datalist", { id: "sides" }, table.view.sides.map((side) => h("option", { value: side }))),
      h("label.tick", h("input", { type: "checkbox", name: "hidden" }), h("span", "Hidden")), h("button.main", "Bring them in")),
    missingPowers(characters[picked]?.powers, catalogue()),
    h("div.row", filePicker("Import from a file", take)), importNotes(notes));
}

export function scene(table, close) {
  const then = (work) => async () => {
    await work();
    close();
  };
  const forSide = (side) => {
    const people = table.view.combatants.filter((who) => who.side === side);
    const all = (test) => people.length > 0 && people.every(test);
    const set = (values) => table.edit("set", { who: people.map((who) => who.name), values });
    const usual = all((who) => who.player) ? "manual" : "assisted";
    return people.length > 0 && h("div.card.row", h("b.grow", side),
      tick("Autopilot", all((who) => who.pilot === "auto"), (on) => set({ pilot: on ? "auto" : usual })),
      tick("Real dice", all((who) => who.real_dice), (on) => set({ real_dice: on })),
      button("Award the fight", then(() => table.edit("end", { winner: side })), { class: "quiet", "aria-label": `Award the fight to ${side}` }));
  };
  return () => dialog("The scene", close, table.view.sides.map(forSide),
    tick("Roll for NPCs in secret", table.view.secret_rolls, (on) => table.edit("secret_rolls", { on })),
    h("div.row", button("Finish it for me", then(() => table.timed("finish")), { disabled: table.view.over }),
      button("Undo, keeping the dice", then(() => table.timed("undo", { keep_dice: true })), { disabled: !table.view.undo }),
      button(table.view.over ? "Fight on" : "End it undecided", then(() => table.edit(table.view.over ? "resume" : "end")))),
    keepsakes(table));
}

export function keepsakes({ id, view }) {
  async function keep() {
    const players = view.combatants.filter((who) => who.player);
    for (const { name } of players) await post(`/fights/${id}/keep`, { who: name });
    notify(`${players.length} kept among your characters, with their wounds.`, true);
  }
  return h("div.row", button("Keep the players for the next fight", keep),
    button("Download the log", async () => download(view.name, "md", await get(`/fights/${id}/log`))),
    button("Export the fight", async () => download(view.name, "json", JSON.stringify(await get(`/fights/${id}/export`)))));
}

const SHORTCUTS = {
  "1 to 0": "Pick an action, and then a target", Enter: "Take the advice, or roll", A: "Take the advice for every NPC",
  Esc: "Go back, or close", U: "Undo", R: "Redo", P: "Phones", N: "Reinforcements", W: "Write a note", S: "The scene", "?": "This help",
};

export const help = (table, close) => () => dialog("Keys", close,
  h("dl.sheet", Object.entries(SHORTCUTS).map(([key, does]) => [h("dt", h("kbd", key)), h("dd", does)])),
  h("p", "Pick a combatant's name to set trackers, add dice, a hazard or a condition, call for a test or a contest, change their sheet, hide them or put them on autopilot."),
  h("p", "Boxes: / is Superficial or bashing, ✕ is lethal, and a solid box is Aggravated. Dice: solid ones succeeded, and diamonds are special dice."));
