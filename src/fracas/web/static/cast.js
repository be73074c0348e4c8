// Everyone in the fight, with trackers drawn as on a character sheet.
import { effectTag } from "./conditions.js";
import { h } from "./dom.js";
import { button } from "./widgets.js";

const CROWD = 3;

const isOffline = (who, view) => view.seated?.includes(who.name) && !view.online.includes(who.name);

function tracker({ name, boxes, note, dots }) {
  const marks = [...new Set(boxes)].filter(Boolean).map((mark) => `${boxes.filter((each) => each === mark).length} ${mark === "dot" ? "" : mark}`);
  const said = `${marks.join(", ") || "none"} of ${boxes.length}`;
  return h("span.tracker", h("small", name),
    boxes.length > 0 && h("span.boxes", { role: "img", "aria-label": said, class: dots && "round" }, boxes.map((mark) => h("i", { class: mark }))),
    note && h("b", note));
}

export function combatant(who, view, inspect, isNamed = true) {
  const waitedFor = view.waiting.includes(who.name);
  const tags = [
    who.fate && h("span.tag.fate", who.fate),
    waitedFor && h("span.tag.waiting", "Deciding"),
    view.online?.includes(who.name) && h("span.tag", "On phone"),
    isOffline(who, view) && h("span.tag.fate", "Offline"),
    [who.hidden && "Hidden", who.pilot === "auto" && "Autopilot", who.real_dice && "Real dice", who.place, ...who.conditions, ...(who.effects ?? []).map(effectTag)]
      .filter(Boolean).map((text) => h("span.tag", text)),
  ];
  const acting = view.acting === who.name && !view.over;
  return h("li.combatant", { key: who.name, class: `${who.out ? "out" : ""} ${acting ? "acting" : ""}`, "aria-current": acting || null },
    h("div.row", inspect ? button(who.name, () => inspect(who.name), { class: "title" }) : isNamed && h("b.title", who.name), tags),
    who.trackers && h("div.trackers", who.trackers.map(tracker)));
}

function crowd(name, members, view, inspect) {
  const standing = members.filter((who) => !who.out).length;
  const left = ({ out, trackers }) => (out ? 0 : trackers ? trackers[0].boxes.filter((mark) => !mark).length / trackers[0].boxes.length : 1);
  const acting = members.some((who) => who.name === view.acting) && !view.over;
  const awaited = members.filter((who) => view.waiting.includes(who.name)).length;
  const offline = members.filter((who) => isOffline(who, view)).length;
  return h("li.combatant", { key: `crowd ${name}`, class: acting && "acting" }, h("details",
    h("summary", h("b.title", name), ` ${standing} of ${members.length} standing `,
      h("span.pips", { "aria-hidden": true }, members.slice(0, 40).map((who) => h("i", { style: { height: `${15 + 85 * left(who)}%` }, class: who.out && "out" }))),
      awaited > 0 && [" ", h("span.tag.waiting", `${awaited} deciding`)], offline > 0 && [" ", h("span.tag.fate", `${offline} offline`)]),
    h("ul", members.map((who) => combatant(who, view, inspect)))));
}

export function cast(people, view, inspect) {
  const sides = groupBy(people, (who) => who.side);
  return [...sides].map(([side, members]) => h("section", { key: side }, h("h2.side", side),
    h("ul", [...groupBy(members, (who) => who.group ?? `\n${who.name}`)].map(([name, alike]) =>
      alike.length >= CROWD ? crowd(name, alike, view, inspect) : alike.map((who) => combatant(who, view, inspect))))));
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

export function order(view) {
  const standing = new Set(view.combatants.filter((who) => !who.out).map((who) => who.name));
  const names = view.order.filter((name) => standing.has(name));
  const from = Math.max(0, Math.min(names.indexOf(view.acting) - 2, names.length - 10));
  return names.length > 1 && !view.over && h("ol.order", { "aria-label": "Order", start: from + 1 },
    names.slice(from, from + 10).map((name) => h("li", { key: name, "aria-current": name === view.acting || null }, name)),
    names.length > from + 10 && h("li", `${names.length - from - 10} more`));
}
