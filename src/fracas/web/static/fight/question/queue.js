// The Storyteller's list of everyone who is being asked.
import { h } from "../../core/dom.js";
import { hint } from "../../core/shortcuts.js";
import { button, chip, select } from "../../core/widgets.js";

/** @import { Table } from "../table.js" */

const MOST_CHIPS = 24;

/**
 * Whether no phone is there to answer it.
 * @type {(table: Table, heading: Heading) => boolean}
 */
export const isLeftToMe = ({ view }, { seat }) => !seat || !view.phones[seat];

/**
 * Whether the advice may be taken for it along with others: an NPC's, or that of someone who is left to the
 * Storyteller.
 * @type {(table: Table, heading: Heading) => boolean}
 */
function isRunByMe(table, heading) {
  const who = table.view.cast[heading.seat ?? ""];
  return (
    Boolean(who) && !heading.dice && isLeftToMe(table, heading) && (!who?.player || who.pilot === "assisted")
  );
}

/**
 * Once phones are in use, the players' characters who have none need not be asked every little thing.
 * @param {Table} table
 */
function offerToRunThePhoneless(table) {
  const { phones } = table.view;
  const names = table.cast
    .filter((who) => who.player && !who.out && who.pilot === "manual" && !(who.name in phones))
    .map((who) => who.name);
  if (!Object.keys(phones).length || names.length < 2) return null;
  const run = () => table.edit("set", { who: names, values: { pilot: "assisted" } });
  return button(`${names.length} players have no phone. Ask me only for their actions`, run, {
    class: "quiet offer",
  });
}

/** @type {(table: Table, inHand: string, pick: (id: string) => unknown) => Child} */
export function askedList(table, inHand, pick) {
  const asked = Object.values(table.view.asked).sort((one, other) => one.place - other.place);
  const mine = asked.filter((each) => isRunByMe(table, each));
  /** @param {Heading} each */
  const nameOf = (each) =>
    [
      each.who ?? "Storyteller",
      each.seat && each.seat !== each.who && `, by ${each.seat}`,
      !isLeftToMe(table, each) && " (phone)",
    ]
      .filter(Boolean)
      .join("");
  /** @param {Heading} each */
  const tab = (each) =>
    chip(
      [nameOf(each), mine.length > 1 && mine.includes(each) && each.advised && h("small", each.advised)],
      each.id === inHand,
      () => pick(each.id),
      { key: each.id, title: each.advised },
    );
  /** @type {[string, string][]} */
  const rest = asked.slice(MOST_CHIPS).map((each) => [each.id, nameOf(each)]);
  const adviseAll = () => table.followAdvice(mine.map(({ id }) => id));
  return [
    (asked.length > 1 || !inHand) &&
      h(
        "div.asked",
        asked.slice(0, MOST_CHIPS).map(tab),
        rest.length > 0 &&
          select([["", `${rest.length} more…`], ...rest], "", pick, {
            "aria-label": "Others who are being asked",
          }),
      ),
    mine.length > 1 &&
      button([hint("A"), `Take the advice for these ${mine.length}`], adviseAll, {
        class: "advise-all",
        "aria-keyshortcuts": "a",
      }),
    offerToRunThePhoneless(table),
  ];
}
