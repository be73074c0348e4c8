// Everyone in the fight, with their trackers.
import { h } from "../core/dom.js";
import { button } from "../core/widgets.js";
import { grouped } from "../core/words.js";
import { healthLeft, trackers } from "../sheet/trackers.js";

/** @import { Table } from "./table.js" */
/** @typedef {((name: string) => unknown) | undefined} Inspect Opens someone's sheet, for the Storyteller. */

const CROWD = 3;
const MOST_PIPS = 40;
const MOST_IN_ORDER = 10;

/** @param {Effect} effect */
const effectTag = ({ name, dice, turns }) =>
  [name, dice && `${dice > 0 ? "+" : ""}${dice}`, turns && `for ${turns}`].filter(Boolean).join(" ");

/**
 * What is to be said of someone, beside their name.
 * @type {(table: Table, who: Combatant) => Child}
 */
export function tags({ view }, who) {
  const plain = [
    who.hidden && "Hidden",
    who.pilot === "auto" && "Autopilot",
    who.real_dice && "Real dice",
    who.place,
  ];
  const phone = view.phones[who.name];
  return [
    who.fate && h("span.tag.fate", who.fate),
    view.waiting[who.name] && who.name !== view.own.name && h("span.tag.on", "Deciding"),
    phone !== undefined && (phone ? h("span.tag", "On phone") : h("span.tag.fate", "Offline")),
    [...plain, ...(who.out ? [] : [...who.conditions, ...(who.effects ?? []).map(effectTag)])].map(
      (text) => text && h("span.tag", text),
    ),
  ];
}

/**
 * The Storyteller's can be tapped. A tap is worked out from what is shown, so none counts while another is on
 * its way.
 * @type {(table: Table, who: Combatant) => Child}
 */
export function liveTrackers(table, who) {
  const set = (/** @type {Values} */ values) =>
    table.isSending || table.edit("set", { who: [who.name], values });
  return who.trackers && trackers(who.trackers, table.me.storyteller ? set : undefined);
}

/** @type {(table: Table, who: Combatant, inspect?: Inspect) => Drawn} */
export function combatant(table, who, inspect) {
  const isActing = table.scene.acting === who.name && !table.scene.over;
  const name = inspect
    ? button(who.name, () => inspect(who.name), { class: "title" })
    : h("b.title", who.name);
  const props = {
    key: who.name,
    class: [who.out && "out", isActing && "acting"].filter(Boolean).join(" "),
    "aria-current": isActing || null,
  };
  return h("li.combatant", props, h("div.row", name, tags(table, who)), liveTrackers(table, who));
}

/**
 * The crowds that have been unfolded. The members of any other are not drawn.
 * @type {Set<string>}
 */
const unfolded = new Set();

/** @type {(table: Table, name: string, members: Combatant[], inspect: Inspect) => Drawn} */
function crowd(table, name, members, inspect) {
  const { waiting, phones } = table.view;
  /** @type {(test: (who: Combatant) => unknown) => number} */
  const count = (test) => members.filter(test).length;
  const [awaited, offline] = [count((who) => waiting[who.name]), count((who) => phones[who.name] === false)];
  const pips = members
    .slice(0, MOST_PIPS)
    .map((who) => h("i", { style: { height: `${15 + 85 * healthLeft(who)}%` }, class: who.out && "out" }));
  const isOpen = unfolded.has(name);
  const summary = [
    h("b.title", name),
    h("span", `${count((who) => !who.out)} of ${members.length} standing`),
    h("span.pips", { "aria-hidden": true }, pips),
    awaited > 0 && h("span.tag.on", `${awaited} deciding`),
    offline > 0 && h("span.tag.fate", `${offline} offline`),
  ];
  const toggle = () => (isOpen ? unfolded.delete(name) : unfolded.add(name));
  const isShared = !table.me.storyteller && !table.me.seat;
  return h(
    "li.combatant.crowd",
    {
      key: `crowd ${name}`,
      class: count((who) => who.name === table.scene.acting) > 0 && !table.scene.over && "acting",
    },
    isShared ? h("div.row", summary) : button(summary, toggle, { class: "row", "aria-expanded": isOpen }),
    isOpen &&
      h(
        "ul",
        members.map((who) => combatant(table, who, inspect)),
      ),
  );
}

/**
 * By side, less the viewer's `own` character.
 * @type {(table: Table, own: Combatant | undefined, inspect: Inspect) => Child}
 */
export function cast(table, own, inspect) {
  const colour = table.colours();
  const others = table.cast.filter((who) => who !== own);
  return grouped(others, (who) => who.side).map(([side, members]) => {
    const rows = grouped(members, (who) => who.group ?? `\n${who.name}`).map(([name, alike]) =>
      alike.length >= CROWD
        ? crowd(table, name, alike, inspect)
        : alike.map((who) => combatant(table, who, inspect)),
    );
    return h("section", { key: side, class: colour(side) }, h("h2.caption", side), h("ul", rows));
  });
}

/** @param {Table} table */
export function order({ scene, view }) {
  const names = scene.order.filter((name) => view.cast[name]?.out === false);
  const from = Math.max(0, Math.min(names.indexOf(scene.acting) - 2, names.length - MOST_IN_ORDER));
  const shown = names.slice(from, from + MOST_IN_ORDER);
  const more = names.length - from - shown.length;
  const items = shown.map((name) =>
    h("li", { key: name, "aria-current": name === scene.acting || null }, name),
  );
  return (
    names.length > 1 &&
    !scene.over &&
    h("ol.order", { "aria-label": "Order", start: from + 1 }, items, more > 0 && h("li", `${more} more`))
  );
}
