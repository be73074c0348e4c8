// One combatant, close up: their sheet, and all that can be done to them or called for them.
import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { keepFromFight } from "../../core/keeping.js";
import { latest } from "../../core/latest.js";
import { button, chip, dialog, labelled, select, tick } from "../../core/widgets.js";
import { inGameWords, label } from "../../core/words.js";
import { fieldsOf } from "../../sheet/fields.js";
import { byHand } from "../../sheet/remarks.js";
import { sheet } from "../../sheet/sheet.js";
import { liveTrackers, tags } from "../cast.js";
import { chooser, freshChoice } from "../question/chooser.js";
import { conditionForm, effectForm } from "./conditions.js";
import { sheetEditor } from "./sheet-editor.js";

/** @import { Table } from "../table.js" */

// These are set by the switches at the top.
const CONTROLS = ["pilot", "hidden", "real_dice"];
/** @type {[string, string][]} */
export const PILOTS = [
  ["manual", "Everything"],
  ["brief", "Only when it matters"],
  ["assisted", "Only for actions"],
  ["auto", "Nothing: autopilot"],
];

/**
 * Gives the function that draws it.
 * @type {(table: Table, opened: string, close: () => unknown) => () => Child}
 */
export function inspector(table, opened, close) {
  const { storyteller } = table.me;
  // They are followed by their place or their seat, since the name may be changed while this is open.
  const place = table.scene.names.indexOf(opened);
  const name = () => (storyteller ? table.scene.names[place] : table.view.own.name) ?? "";
  /** @type {(question: unknown) => { answer: Details | null }} */
  const fetched = latest(({ who }) => get(table.path("sheet", { who })), 0);
  /** @type {Edit} */
  const edit = (kind, given) => table.edit(kind, { who: storyteller ? [name()] : name(), ...given });
  /** @type {(key: string) => (value: unknown) => unknown} */
  const set = (key) => (value) => edit("set", { values: { [key]: value } });
  const calling = { label: "", choice: freshChoice() };
  const [condition, editor] = [conditionForm(table, edit), sheetEditor(table, place, edit)];

  /** @param {Offer[]} offers */
  function calls(offers) {
    /** @param {Values} given */
    const send = async (given) => {
      await edit("call", given);
      close();
    };
    const chosen = offers.find((offer) => offer.label === calling.label);
    /** @param {Offer} offer */
    const pick = (offer) => {
      Object.assign(calling, {
        label: offer === chosen ? "" : offer.label,
        choice: { ...freshChoice(), offer: offer.label },
      });
      return (
        !offer.extras.length &&
        !offer.targets &&
        !offer.help &&
        send({ action: offer.action, item: offer.item })
      );
    };
    return (
      offers.length > 0 &&
      h(
        "section",
        h("h3", storyteller ? "Call for" : "At any moment"),
        h(
          "div.row",
          offers.map((offer) => chip(offer.label, offer === chosen, () => pick(offer), { repeats: false })),
        ),
        chosen &&
          h(
            "div.card.answers",
            chooser({ table, who: name(), offers: [chosen], choice: calling.choice, send }),
          ),
      )
    );
  }

  /** @param {Partial<Settings>} settings */
  const standingAnswers = ({ standing_answers: standing = {} }) =>
    Object.entries(standing).map(([question, said]) =>
      button(`Ask again: ${label(question)} (always ${said})`, () => edit("always", { question }), {
        class: "chip",
      }),
    );

  function ownControls() {
    const { own } = table.view;
    const mayChoose = own.pilot === "manual" || own.pilot === "brief";
    const help = "A reply that could change little is given for you, and spends nothing.";
    return [
      h(
        "div.row.controls",
        mayChoose &&
          tick(
            "Ask me only when it matters",
            own.pilot === "brief",
            (on) => set("pilot")(on ? "brief" : "manual"),
            help,
          ),
        tick("I roll real dice", own.real_dice, set("real_dice")),
      ),
      h("div.row", standingAnswers(own)),
    ];
  }

  /**
   * Those that no tracker shows.
   * @type {(who: Combatant, details: Details) => Child}
   */
  function circumstances(who, details) {
    const tapped = (who.trackers ?? []).flatMap(({ marks }) => marks.map(({ field }) => field));
    const fields = details.trackers.filter(
      ({ key, high }) => ![...CONTROLS, ...tapped].includes(key) && high !== 0,
    );
    const values = Object.fromEntries(fields.map(({ key, value }) => [key, value]));
    /** @param {Values} changed */
    const change = (changed) => {
      const key = Object.keys(changed).find((each) => changed[each] !== values[each]);
      return key && set(key)(changed[key]);
    };
    return h(
      "details",
      { key: "place" },
      h("summary", "Side, place and hazards"),
      h("div.grid", fieldsOf(fields, values, change, { path: [], problems: [], settled: true })),
    );
  }

  /** @type {(who: Combatant, details: Details) => Child} */
  function storytellersControls(who, details) {
    /** @param {number} dice */
    const addDice = (dice) =>
      button(`${dice > 0 ? "+" : "−"}${Math.abs(dice)}`, () => edit("effect", { dice, once: true }), {
        class: "chip",
      });
    const lift = (/** @type {string} */ lifted) =>
      button(`End ${lifted}`, () => edit("end_effect", { name: lifted }), { key: lifted, class: "chip" });
    const keep = () => keepFromFight(table.id, table.scene.rules, [who.name]);
    return [
      h(
        "div.row.controls",
        labelled("They are asked", select(PILOTS, who.pilot, set("pilot"))),
        tick("Player", who.player, (on) => edit("player", { on })),
        tick("Hidden", who.hidden, set("hidden")),
        tick("Real dice", who.real_dice, set("real_dice")),
      ),
      h("div.row", h("small", "Dice on the next roll"), [-2, -1, 1, 2, 3].map(addDice)),
      h("div.row", details.in_force.map(lift), standingAnswers(who)),
      calls(details.calls),
      h("div", condition(details, who.name), effectForm(table, edit), circumstances(who, details)),
      details.can_restore === false &&
        h("p.note", "Their wounds keep them out of the fight. Clear a box to bring them back."),
      h(
        "div.row",
        details.can_restore !== false &&
          button(who.out ? "Put back in the fight" : "Remove from the fight", () =>
            edit(who.out ? "restore" : "remove"),
          ),
        !table.view.chronicle.id && button("Keep for the next fight", keep),
      ),
    ];
  }

  /**
   * What a tracker or a switch shows as it is now would only mislead as it was at the start.
   * @type {(details: Details, layout: Layout) => Drawn}
   */
  function ownSheet({ sheet: values, powers, current_traits: now }, layout) {
    return sheet({
      layout: { ...layout, fields: layout.fields.filter((each) => !layout.changing?.includes(each.key)) },
      values,
      powers,
      now,
    });
  }

  return () => {
    const who = table.view.cast[name()];
    if (!who) return null;
    const [{ answer: details }, { layout }] = [
      fetched({ who: who.name, clock: table.scene.clock, link: table.link.state }),
      table,
    ];
    return dialog(
      { title: who.name, close, wide: true },
      h(
        "div.close-up",
        { class: table.colours()(who.side) },
        h("div.row", tags(table, who)),
        liveTrackers(table, who),
      ),
      details && layout
        ? [
            byHand(details.by_hand),
            storyteller && details.warnings.map((text) => h("p.warning", inGameWords(text))),
            h(
              "div.inspector",
              h(
                "div.actions",
                storyteller ? storytellersControls(who, details) : [ownControls(), calls(details.calls)],
              ),
              storyteller ? editor(details, layout) : ownSheet(details, layout),
            ),
          ]
        : h("p.note", "Fetching the sheet…"),
    );
  };
}
