// One combatant, close up: trackers to set, tests to call for, effects, and the sheet.
import { act, get, notify, post } from "./api.js";
import { combatant } from "./cast.js";
import { chooser, freshChoice } from "./chooser.js";
import { h } from "./dom.js";
import { field } from "./fields.js";
import { button, dialog, form, label, labelled, tick } from "./widgets.js";

export function inspector(table, name, close) {
  let [details, clock, call] = [null, null, null];
  let choice = freshChoice();

  const refresh = act(async () => {
    clock = table.view.clock;
    details = await get(`/fights/${table.id}/details?${new URLSearchParams({ who: name })}`);
  });
  const edit = (kind, given = {}) => table.edit(kind, { who: name, ...given });

  function calls() {
    const send = async (given) => {
      await edit("call", given);
      close();
    };
    const chosen = details.calls.find((offer) => offer.label === call);
    const pick = (offer) => {
      [call, choice] = [offer === chosen ? null : offer.label, freshChoice()];
      return offer.extras.length || offer.targets ? null : send({ action: offer.action, item: offer.item });
    };
    return details.calls.length > 0 && [
      h("h3", table.me.storyteller ? "Call for" : "At any moment"),
      h("div.row", details.calls.map((offer) => button(offer.label, () => pick(offer), { class: "chip", "aria-pressed": offer === chosen }))),
      chosen && h("div.card.stack", chooser([chosen], choice, send)),
    ];
  }

  function effects(who) {
    const submit = async ({ name: title, dice, turns, on }, node) => {
      await edit("effect", { name: title || "Storyteller", dice, turns: turns || 0, on, once: !turns });
      node.reset();
    };
    return [
      h("h3", "Dice and effects"),
      h("div.row", [-2, -1, 1, 2].map((dice) => button(`${dice > 0 ? "+" : "−"}${Math.abs(dice)} on the next roll`, () => edit("effect", { dice, once: true }), { class: "chip" })),
        [...new Set(who.effects.map((each) => each.name))].map((title) => button(`End ${title}`, () => edit("end_effect", { name: title }), { class: "chip" }))),
      form(submit, { class: "row" },
        labelled("Effect", h("input", { name: "name", placeholder: "Tear gas", maxlength: 200 })),
        labelled("Dice", h("input", { name: "dice", type: "number", min: -20, max: 20, required: true })),
        labelled("Turns", h("input", { name: "turns", type: "number", min: 0, max: 1000, placeholder: "1 roll" })),
        labelled("On", h("select", { name: "on" }, h("option", { value: "" }, "Any action"), table.rules.rolls.map((roll) => h("option", { value: roll }, label(roll))))),
        h("button", "Add effect")),
    ];
  }

  const keep = async () => notify(`Kept: ${(await post(`/fights/${table.id}/keep`, { who: name })).kept.join(", ")}.`, true);
  const overruling = (who) => [
    h("h3", "Trackers, hazards and control"),
    h("div.grid", details.trackers.map((each) => field(each, each.value, (value) => value !== undefined && edit("set", { values: { [each.key]: value } })))),
    effects(who),
    h("div.row", button(who.out ? "Put back in the fight" : "Remove from the fight", () => edit(who.out ? "restore" : "remove")), button("Keep for the next fight", keep)),
  ];

  return () => {
    const who = table.view.combatants.find((each) => each.name === name);
    if (!who) return null;
    if (clock !== table.view.clock) refresh();
    const withdraw = ([question, said]) => button(`Ask again: ${label(question)} (always ${said})`, () => edit("always", { question }), { class: "chip" });
    return dialog(name, close, h("ul", combatant(who, table.view)), details && [
      details.by_hand.length > 0 && h("p.warning", `For the Storyteller to apply by hand: ${details.by_hand.map(label).join(", ")}.`),
      calls(),
      table.me.storyteller ? overruling(who) : tick("I roll real dice", who.real_dice, (on) => edit("set", { values: { real_dice: on } })),
      h("div.row", Object.entries(who.standing_answers).map(withdraw)),
      h("details", { open: !table.me.storyteller }, h("summary", "Sheet"), sheet(details.sheet)),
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
