// One combatant, close up: trackers to set, tests to call for, effects, and the sheet.
import { act, get, notify, post } from "./api.js";
import { combatant } from "./cast.js";
import { chooser, freshChoice } from "./chooser.js";
import { conditionForm, effectForm, lifters } from "./conditions.js";
import { h } from "./dom.js";
import { field } from "./fields.js";
import { heldPowers, warningList } from "./power-help.js";
import { sheetEditor } from "./sheet-editor.js";
import { button, dialog, label, select, tick } from "./widgets.js";

// These are set by the switches at the top.
const CONTROLS = ["pilot", "hidden", "real_dice"];
const PILOTS = { manual: "Asked everything", assisted: "Asked only for actions" };

export function inspector(table, name, close) {
  let [details, clock, call] = [null, null, null];
  let choice = freshChoice();

  const refresh = act(async () => {
    clock = table.view.clock;
    details = await get(`/fights/${table.id}/details?${new URLSearchParams({ who: name })}`);
  });
  const edit = (kind, given = {}) => table.edit(kind, { who: name, ...given });
  const place = table.view.combatants.findIndex((each) => each.name === name);
  const [condition, editor] = table.me.storyteller ? [conditionForm(table, edit), sheetEditor(table, edit)] : [];

  const set = (key) => (value) => value !== undefined && edit("set", { values: { [key]: value } });

  function calls() {
    const send = async (given) => {
      await edit("call", given);
      close();
    };
    const chosen = details.calls.find((offer) => offer.label === call);
    const pick = (offer) => {
      [call, choice] = [offer === chosen ? null : offer.label, freshChoice()];
      if (offer.extras.some((extra) => extra.required)) choice.offer = offer.label;
      return offer.extras.length || offer.targets || offer.help ? null : send({ action: offer.action, item: offer.item });
    };
    return details.calls.length > 0 && [
      h("h3", table.me.storyteller ? "Call for" : "At any moment"),
      h("div.row", details.calls.map((offer) => button(offer.label, () => pick(offer), { class: "chip", "aria-pressed": offer === chosen }))),
      chosen && h("div.card.stack", chooser([chosen], choice, send)),
    ];
  }

  const controls = (who) => h("div.row.controls",
    tick("Autopilot", who.pilot === "auto", (on) => set("pilot")(on ? "auto" : who.player ? "manual" : "assisted")),
    tick("Hidden", who.hidden, set("hidden")), tick("Real dice", who.real_dice, set("real_dice")),
    who.pilot !== "auto" && select(PILOTS, who.pilot, set("pilot"), { "aria-label": "What they are asked" }));

  const addedDice = () => h("div.row", "Dice on the next roll",
    [-2, -1, 1, 2, 3].map((dice) => button(`${dice > 0 ? "+" : "−"}${Math.abs(dice)}`, () => edit("effect", { dice, once: true }), { class: "chip" })));

  function trackers() {
    const dials = details.trackers.filter(({ key }) => !CONTROLS.includes(key));
    const drawn = (test) => dials.filter(test).map((each) => field({ ...each, help: "" }, each.value, set(each.key)));
    return [
      h("h3", "Trackers and hazards"),
      h("div.grid.dials", drawn((each) => each.type !== "switch")), h("div.row.controls", drawn((each) => each.type === "switch")),
      h("details", { key: "meanings" }, h("summary", "What these mean"), h("dl.sheet", dials.map((each) => [h("dt", label(each.key)), h("dd", each.help)]))),
    ];
  }

  const keep = async () => notify(`Kept: ${(await post(`/fights/${table.id}/keep`, { who: name })).kept.join(", ")}.`, true);
  const leaving = (who) => h("div.row", button(who.out ? "Put back in the fight" : "Remove from the fight", () => edit(who.out ? "restore" : "remove")),
    button("Keep for the next fight", keep));

  return () => {
    // Found by seat or by place, since the name may be changed while this is open.
    const who = table.view.combatants.find((each, at) => (table.view.seat ? each.name === table.view.seat : at === place));
    if (!who) return null;
    name = who.name;
    if (clock !== table.view.clock) refresh();
    const withdraw = ([question, said]) => button(`Ask again: ${label(question)} (always ${said})`, () => edit("always", { question }), { class: "chip" });
    const { storyteller } = table.me;
    const standing = Object.entries(who.standing_answers);
    return dialog(name, close, h("ul.close-up", combatant(who, table.view, null, false)), details && [
      details.by_hand.length > 0 && h("p.warning", `For the Storyteller to apply by hand: ${details.by_hand.map(label).join(", ")}.`),
      storyteller && warningList(details.warnings),
      storyteller ? [controls(who), addedDice(), lifters(details, edit), condition(details, name), effectForm(table, edit)] : tick("I roll real dice", who.real_dice, set("real_dice")),
      standing.length > 0 && h("div.row", standing.map(withdraw)),
      calls(),
      storyteller && [trackers(), editor(details)],
      heldPowers(details.powers, !storyteller),
      h("details", { key: "sheet", open: !storyteller }, h("summary", "Sheet"), sheet(details.sheet)),
      storyteller && leaving(who),
    ]);
  };
}

function sheet(values) {
  const said = (value) => Array.isArray(value) ? value.map(said).join(", ")
    : typeof value !== "object" ? String(value)
      : value.name ?? Object.entries(value).filter(([, dots]) => dots).map(([key, dots]) => `${label(key)} ${said(dots)}`).join(", ");
  const rows = Object.entries(values).filter(([, value]) => value && value !== "none" && said(value));
  return h("dl.sheet", rows.map(([key, value]) => [h("dt", label(key)), h("dd", said(value))]));
}
