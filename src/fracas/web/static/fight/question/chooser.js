// Choosing among offers: any extras, then an offer, then its targets.
import { h } from "../../core/dom.js";
import { button, chip } from "../../core/widgets.js";
import { listed } from "../../core/words.js";
import { allows, extrasPanel, isPower, stillNeeded, united } from "./extras.js";
import { option } from "./option.js";
import { powerList, powerNotes, powerSwitches } from "./powers.js";
import { isFriend, targetStep } from "./targets.js";

/** @import { Table } from "../table.js" */
/**
 * What has been picked so far. `offer` is a label, `group` the part of a long menu that a phone shows,
 * `confirming` the targets that wait for a yes, and `dice` the places of those to reroll.
 * @typedef {{ extras: Extras, offer: string, group: string, discipline: string, several: boolean, targets: string[], confirming: string[],
 *   dice: number[], faces: string, always: boolean }} Choice
 */
/**
 * `odds` gives a line for a button. In a race, the last part of an answer sends it.
 * @typedef {{ table: Table, who: string, offers: Offer[], choice: Choice, send: (given: Answer) => unknown,
 *   odds?: (offer: Offer, target?: string) => Child, isAction?: boolean, isRace?: boolean }} Asking
 */

// A reply with no more offers than this has every extra in sight, and a menu with no more than twice as many is not divided.
const FEW = 3;
const [ATTACKS, POWERS, OTHERS] = ["Attacks", "Powers", "Other"];
const GROUPS = [ATTACKS, POWERS, OTHERS];

/** @returns {Choice} */
export const freshChoice = () => ({
  extras: {},
  offer: "",
  group: "",
  discipline: "",
  several: false,
  targets: [],
  confirming: [],
  dice: [],
  faces: "",
  always: false,
});

/** @param {Choice | undefined} choice */
export const isBegun = (choice) =>
  Boolean(
    choice && (choice.faces || choice.offer || choice.dice.length || Object.keys(choice.extras).length),
  );

/** @param {Asking} asking */
const isFight = ({ table }) => table.scene.kind === "fight";

/** @type {(asking: Asking, offer: Offer, targets: string[]) => unknown} */
const take = ({ send, choice }, { action, item }, targets) =>
  send({ action, item, targets, extras: choice.extras });

/**
 * An extra that serves only one of the lesser offers waits until that offer is picked, except in a short reply.
 * @param {Asking} asking
 */
function commonExtras({ offers, isAction }) {
  const isCommon = (/** @type {Offer} */ offer, /** @type {Extra} */ { key }) =>
    (offers.length <= FEW && !isAction) ||
    offer === offers[0] ||
    offers.some((other) => other !== offer && other.extras.some((each) => each.key === key));
  return united(offers.flatMap((offer) => offer.extras.filter((extra) => isCommon(offer, extra))));
}

/** @param {Asking} asking */
export function chooser(asking) {
  const offer = asking.offers.find(({ label }) => label === asking.choice.offer);
  return offer ? offerStep(asking, offer) : menu(asking);
}

/**
 * In a fight, one with a lone foe for a target names them, and is sent at once.
 * @type {(asking: Asking, common: Extra[], offer: Offer, at: number) => Drawn}
 */
function offerButton(asking, common, offer, at) {
  const { choice, odds } = asking;
  const { targets, help, power, cost } = offer;
  const [only] = isFight(asking) && targets?.length === 1 && !isFriend(asking, targets[0]) ? targets : [];
  const hasOwnExtras = offer.extras.some(({ key }) => !common.some((each) => each.key === key));
  const hasMore = power || (targets && !only) || hasOwnExtras || stillNeeded(offer, choice.extras).length > 0;
  const pick = () =>
    hasMore ? Object.assign(choice, { offer: offer.label }) : take(asking, offer, only ? [only] : []);
  const notes = [
    power ? powerNotes(help, power) : help && h("small", help),
    only && h("small.target", `→ ${only}`),
    cost && h("small.cost", cost),
    odds?.(offer),
  ];
  return option(offer.label, at, pick, notes, {
    disabled: !allows(offer, choice.extras),
    class: help && "described",
  });
}

/** @param {Asking} asking */
function menu(asking) {
  const { offers, choice, isRace } = asking;
  const common = commonExtras(asking);
  const switches = common.filter(isPower).flatMap((extra) => powerSwitches(extra, choice));
  const raced = offers.find((offer) => isRace && offer.extras.length > 0);
  const changed = () => raced?.extras.every(({ key }) => key in choice.extras) && take(asking, raced, []);
  const extras = extrasPanel(
    common.filter((extra) => !isPower(extra)),
    choice.extras,
    { folded: offers.length > FEW || switches.length > 1, isCramped: !isRace, changed },
  );
  if (offers.length <= 2 * FEW || !isFight(asking)) {
    const buttons = offers
      .filter((offer) => offer !== raced)
      .map((offer, at) => offerButton(asking, common, offer, at));
    return [
      extras,
      switches.length > 0 && powerList(switches, choice),
      h("div.options", { key: "offers", class: buttons.length === 3 && "three" }, buttons),
    ];
  }
  /** @param {Offer} offer */
  const groupOf = (offer) => (offer.power ? POWERS : offer.hostile ? ATTACKS : OTHERS);
  const ordered = GROUPS.flatMap((name) => offers.filter((each) => groupOf(each) === name));
  const groups = GROUPS.map((name) => {
    const entries = ordered.flatMap((offer, at) =>
      groupOf(offer) === name
        ? { discipline: offer.power?.discipline ?? "", drawn: offerButton(asking, common, offer, at) }
        : [],
    );
    return { name, entries: name === POWERS ? [...entries, ...switches] : entries };
  }).filter(({ entries }) => entries.length > 0);
  const inSight = choice.group || groups[0]?.name;
  const powersOn = common.filter((extra) => isPower(extra) && extra.key in choice.extras).length;
  const tabs = groups.map(({ name }) =>
    chip(
      [name, name === POWERS && powersOn > 0 && ` (${powersOn} on)`],
      name === inSight,
      () => Object.assign(choice, { group: name }),
      { class: null },
    ),
  );
  return [
    extras,
    tabs.length > 1 && h("div.groups", tabs),
    groups.map(({ name, entries }) =>
      h(
        "div.group",
        { key: name, class: name !== inSight && "aside", role: "group", "aria-label": name },
        h("h3.caption", name),
        name === POWERS
          ? powerList(entries, choice)
          : h(
              "div.options",
              entries.map(({ drawn }) => drawn),
            ),
      ),
    ),
  ];
}

/**
 * An offer has been picked, and something is still to be read or said before it is sent.
 * @type {(asking: Asking, offer: Offer) => Child}
 */
function offerStep(asking, offer) {
  const { offers, choice } = asking;
  const common = commonExtras(asking);
  const back = () => {
    const kept = Object.entries(choice.extras).filter(([key]) => common.some((extra) => extra.key === key));
    Object.assign(choice, freshChoice(), {
      group: choice.group,
      discipline: choice.discipline,
      extras: Object.fromEntries(kept),
    });
  };
  const needed = stillNeeded(offer, choice.extras).map(({ label }) => label);
  // A power that needs no action is on the menu, and is here only if it has been switched on.
  const extras = offer.extras.filter(
    (extra) => !isPower(extra) || extra.key in choice.extras || !common.some(({ key }) => key === extra.key),
  );
  const folded =
    Boolean(offer.targets) && offers.length > FEW && !offer.extras.some((extra) => extra.required);
  return [
    h(
      "div.row.picked",
      h(
        "b.grow",
        offer.targets ? `${offer.label}. ${isFight(asking) ? "At whom?" : "Choose someone."}` : offer.label,
      ),
      offers.length > 1 && button("Back", back, { class: "quiet", "aria-keyshortcuts": "Escape" }),
    ),
    offer.help && h("p.note.help", { tabindex: 0 }, offer.help),
    extrasPanel(extras, choice.extras, { folded }),
    needed.length > 0
      ? h("p.note", `Choose ${listed(needed)} first.`)
      : offer.targets
        ? targetStep(asking, offer, (targets) => take(asking, offer, targets))
        : h(
            "div.options",
            option(
              offer.label,
              0,
              () => take(asking, offer, []),
              [offer.cost && h("small.cost", offer.cost), asking.odds?.(offer)],
              { class: "main" },
            ),
          ),
  ];
}
