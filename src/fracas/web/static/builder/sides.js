// The sides, as columns of sheets.
import { h, redraw } from "../core/dom.js";
import { freeName } from "../core/keeping.js";
import { notify } from "../core/notice.js";
import { dropZone } from "../core/uploads.js";
import { button, sideColour, withText } from "../core/widgets.js";
import { label } from "../core/words.js";
import { fieldsOf } from "../sheet/fields.js";
import { besides, hasFault, inside, problemsAt } from "../sheet/spots.js";
import { summary } from "../sheet/summary.js";
import { castOf, hasSide, namesIn, withCast, withPlayers, withSideRenamed } from "./draft.js";

/** @import { Builder } from "./builder.js" */

/**
 * Gives the class that colours a side. The players' comes first.
 * @param {Draft} draft
 */
export const coloursOf =
  ({ sides, players }) =>
  (/** @type {string} */ side) =>
    sideColour([...new Set([players, ...sides.map(({ name }) => name)])].filter(Boolean), side);

/**
 * A field that names a combatant, as a choice among some.
 * @type {(described: Field, names: string[]) => Field}
 */
export const asChoiceOf = (described, names) => ({ ...described, type: "choice", choices: names });

/** @type {(builder: Builder, entry: Values, place: number) => Drawn} */
function sheetRow({ doc, spot, show }, entry, place) {
  const here = inside(spot, "combatants", place);
  const isOdd = entry.player !== (entry.side === doc.draft.players);
  const remove = () => {
    doc.change(withCast(doc.draft, castOf(doc.draft).toSpliced(place, 1)));
    notify(`${entry.name} is removed. Undo brings them back.`, true);
  };
  const faults = here.problems.map((each) => ({
    ...each,
    text:
      each.is_fault && each.field.length > 2
        ? `${label(String(each.field.findLast((part) => typeof part === "string")))}: ${each.text}`
        : each.text,
  }));
  return h(
    "li.entry-row",
    { class: hasFault(here) && "fault" },
    h(
      "div.row",
      button(
        [entry.count > 1 && `${entry.count} × `, entry.name ?? "Unnamed"],
        () => show({ sheet: place }),
        { class: "title" },
      ),
      isOdd && h("span.tag", entry.player ? "Player" : "NPC"),
      h("span.grow"),
      button("Remove", remove, { class: "quiet", "aria-label": `Remove ${entry.name}` }),
    ),
    h("small", summary(entry)),
    problemsAt({ ...here, problems: faults }),
  );
}

/** @type {(builder: Builder, place: number, take: (file: Blob) => unknown) => Child} */
function column(builder, place, take) {
  const { doc, rules, show } = builder;
  const { draft } = doc;
  const side = draft.sides[place];
  if (!side) return null;
  const { name, settings } = side;
  const rows = castOf(draft).flatMap((entry, at) =>
    entry.side === name ? [sheetRow(builder, entry, at)] : [],
  );
  const isPlayers = name === draft.players;
  // A name that is empty or taken is passed over, since it may be only half typed.
  const rename = withText(
    (text) =>
      text.trim() &&
      !hasSide({ ...draft, sides: draft.sides.toSpliced(place, 1) }, text) &&
      doc.change(withSideRenamed(draft, name, text.trim().replace(/\s+/g, " "))),
  );
  const spot = inside(builder.spot, "sides", name);
  const fields = rules.side.map((each) =>
    each.key === "who" ? asChoiceOf(each, namesIn(castOf(draft))) : each,
  );
  const change = (/** @type {Values} */ changed) =>
    doc.change({ ...draft, sides: draft.sides.with(place, { name, settings: changed }) });
  const remove = () =>
    doc.change({ ...draft, sides: draft.sides.toSpliced(place, 1), players: isPlayers ? "" : draft.players });
  return h(
    "section.side",
    { key: place, class: coloursOf(draft)(name), "aria-label": `Side ${place + 1}`, ...dropZone(take) },
    h(
      "div.row",
      h("input.title.grow", {
        value: name,
        maxlength: 200,
        size: 8,
        "aria-label": `The name of side ${place + 1}`,
        oninput: rename,
        onblur: redraw,
      }),
      isPlayers
        ? h("span.badge", "The players")
        : button("Make these the players", () => doc.change(withPlayers(draft, name)), { class: "quiet" }),
    ),
    rows.length > 0
      ? h("ul", rows)
      : h("p.note", isPlayers ? "Add the players' characters here." : "Nobody yet."),
    h(
      "div.row",
      button("Add…", () => show({ side: name }), { "aria-label": `Add to ${name}` }),
      !rows.length && draft.sides.length > 1 && button("Remove this side", remove, { class: "quiet" }),
    ),
    h(
      "details",
      { unfold: hasFault(spot) },
      h(
        "summary",
        "Goal and tactics",
        settings.goal && `: ${[label(settings.goal), settings.who].filter(Boolean).join(" ")}`,
      ),
      problemsAt(
        besides(
          spot,
          fields.map(({ key }) => key),
        ),
      ),
      h("div.grid", fieldsOf(fields, settings, change, spot)),
    ),
  );
}

/** @param {Draft} draft */
function warning(draft) {
  const cast = castOf(draft);
  if (cast.length && cast.every(({ side }) => side === cast[0]?.side))
    return "Everyone is on one side, so there is nobody to fight.";
  return (
    cast.length > 0 &&
    !cast.some(({ player }) => player) &&
    "Nobody here is a player, so a forecast has nobody to worry about."
  );
}

/** @type {(builder: Builder, takeFor: (side: string) => (file: Blob) => unknown) => Child} */
export function sideColumns(builder, takeFor) {
  const { doc, spot } = builder;
  const { draft } = doc;
  const addSide = () =>
    doc.change({
      ...draft,
      sides: [...draft.sides, { name: freeName("others", (name) => hasSide(draft, name)), settings: {} }],
    });
  const said = warning(draft);
  return [
    h(
      "div.sides",
      draft.sides.map(({ name }, place) => column(builder, place, takeFor(name))),
    ),
    castOf(draft).length > 0 && problemsAt(besides(inside(spot, "combatants"), [...castOf(draft).keys()])),
    h("div.row", h("p.warning.grow", said), button("Add a side", addSide, { class: "quiet" })),
  ];
}
