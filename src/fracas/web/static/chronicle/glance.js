// A character at a glance, and what has been done to some.
import { h } from "../core/dom.js";
import { button } from "../core/widgets.js";
import { trackers } from "../sheet/trackers.js";

/** @type {(who: Glance, open?: () => unknown, ...tags: Child[]) => Drawn} */
export const glance = (who, open, ...tags) =>
  h(
    "li.combatant.side-0",
    { key: who.id },
    h(
      "div.row",
      open ? button(who.name, open, { class: "title" }) : h("b.title", who.name),
      who.fate && h("span.tag.fate", who.fate),
      who.conditions.map((text) => h("span.tag", text)),
      tags,
    ),
    trackers(who.trackers),
  );

/**
 * Each name with its changes.
 * @type {(changes: [string, string[]][]) => Child}
 */
export const changeList = (changes) =>
  changes.length > 0 &&
  h(
    "dl.changes",
    changes.map(([name, said]) =>
      h(
        "div",
        { key: name },
        h("dt", name),
        h("dd", said.length ? said.map((text) => h("span.tag", text)) : h("small", "No change")),
      ),
    ),
  );
