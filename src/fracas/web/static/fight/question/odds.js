// The Storyteller's exact odds. They are those of just what is selected, or are not shown.
import { call, LONG_PATIENCE } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { latest } from "../../core/latest.js";
import { select } from "../../core/widgets.js";
import { listed, percent } from "../../core/words.js";
import { allows, extrasInWords } from "./extras.js";
import { isFriend } from "./targets.js";

/** @import { Choice } from "./chooser.js" */

const MOST_TARGETS = 12;
const MOST_OFFERS = 60;
const LEAST_SHOWN = 0.005;

/**
 * Gives a function that prices a question: `on` has the line for a button, and `note` says what is assumed.
 * @param {import("../table.js").Table} table
 * @returns {(prompt: Question, choice: Choice) => { on: (offer: Offer, target?: string) => Child, note: Child } | null}
 */
export function oddsService(table) {
  /** @type {(question: unknown) => { answer: { odds: (Odds | null)[] } | null, isCurrent: boolean }} */
  const ask = latest(({ query }) => call("POST", `/fights/${table.id}/odds`, query, LONG_PATIENCE), 30);
  const assumed = { defence: "" };

  return (prompt, choice) => {
    const flag = table.rules?.odds_flags.find(({ key }) => key === "defence");
    if (!flag || !prompt.main || !prompt.who) return null;
    const defence = assumed.defence || table.rules?.usual_defence;
    const asking = { table, who: prompt.who };
    /** @param {Offer} offer */
    const fitting = (offer) => offer.targets?.filter((name) => !offer.hostile || !isFriend(asking, name));
    /** @param {Offer} offer */
    const likeliest = (offer) =>
      fitting(offer)?.find((name) => prompt.advice?.targets.includes(name)) ?? fitting(offer)?.[0];
    const picked = prompt.offers.find(({ label }) => label === choice.offer);
    const priced = (picked ? [picked] : prompt.offers).filter(
      (offer) => offer.has_odds && allows(offer, choice.extras),
    );
    // Before an offer is picked, each is priced against the likeliest target. After, it is against each target.
    const pairs = priced.slice(0, MOST_OFFERS).flatMap((offer) => {
      if (!offer.targets) return offer.power ? [{ offer, target: "" }] : [];
      return (picked ? (fitting(offer) ?? []).slice(0, MOST_TARGETS) : [likeliest(offer)]).flatMap(
        (target) => (target ? [{ offer, target }] : []),
      );
    });
    if (!pairs.length || choice.several) return null;
    const attacks = pairs.map(({ offer: { action, item }, target }) => ({
      action,
      item,
      targets: target ? [target] : [],
      extras: choice.extras,
    }));
    const { answer, isCurrent } = ask({
      clock: table.scene.clock,
      query: { actor: prompt.who, attacks, defence },
    });
    const found = isCurrent && answer ? answer.odds : [];
    const leftOut = found.flatMap((odds) => odds?.left_out ?? []);
    const against = picked ? "" : pairs.find(({ offer }) => offer.hostile)?.target;
    const without = extrasInWords(
      prompt.offers,
      Object.fromEntries(Object.entries(choice.extras).filter(([key]) => leftOut.includes(key))),
    );
    const defences = select(
      flag.choices ?? [],
      defence,
      (chosen) => Object.assign(assumed, { defence: chosen }),
      { "aria-label": "The defence that the odds assume" },
    );
    return {
      note: without
        ? h("p.note", `There are no exact odds with ${without}.`)
        : h("p.note.row", `Exact odds${against ? ` on ${against}` : ""}, against`, defences),
      on(offer, named) {
        const at = pairs.findIndex((each) => each.offer === offer && (!named || each.target === named));
        const [odds, target] = [found[at], pairs[at]?.target];
        if (!odds || odds.left_out.length) return null;
        const onWhom = target && !named && target !== against && `On ${target}: `;
        const isHeld = Object.values(table.view.cast).some((who) => who.links.hold === target);
        const said = inWords(odds, target || odds.actor, isHeld);
        if (!said) return null;
        return h("small.odds", onWhom, said, odds.defence !== defence && target && " · undefended");
      },
    };
  };
}

/** @type {(odds: Odds, subject: string, isHeld: boolean) => string} */
function inWords(odds, subject, isHeld) {
  /** @param {string} name */
  const conditions = (name) =>
    Object.entries(odds.imposes[name] ?? {}).map(([title, chance]) => `${percent(chance)} ${title}`);
  const falls = odds.falls[subject] ?? 0;
  const own = subject === odds.actor ? [] : conditions(odds.actor);
  const parts = [
    odds.works !== undefined && `${percent(odds.works)} to work`,
    harm(odds, subject, isHeld),
    ...conditions(subject),
    falls > LEAST_SHOWN && `${percent(falls)} out`,
    own.length > 0 && `${listed(own)} for ${odds.actor}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * Nothing, for a power that neither hurts nor holds. A hold that they are in already is not this action's doing.
 * @type {(odds: Odds, name: string, isHeld: boolean) => string}
 */
function harm(odds, name, isHeld) {
  const damage = Object.entries(odds.damage[name] ?? {});
  const hurts = damage.reduce((sum, [levels, chance]) => sum + (Number(levels) > 0 ? chance : 0), 0);
  const mean = damage.reduce((sum, [levels, chance]) => sum + Number(levels) * chance, 0);
  const held = odds.held[name] ?? 0;
  if (!hurts && held) return isHeld ? "" : `${percent(held)} to hold`;
  return hurts || odds.works === undefined ? `${percent(hurts)} to hurt · ${mean.toFixed(1)} avg` : "";
}
