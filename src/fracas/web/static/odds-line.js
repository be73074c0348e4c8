// An action's exact odds, in one line.
import { h } from "./dom.js";
import { percent } from "./widgets.js";

/** @import { Child } from "./dom.js" */
/** @import { Odds } from "./shapes.js" */

const LEAST_SHOWN = 0.005;

/**
 * @param {Odds | null | undefined} odds
 * @param {string | undefined} target Left out for a power that is used on oneself.
 * @param {boolean} [namesTarget] Whether the line must say on whom, as nothing around it does.
 * @returns {Child}
 */
export function oddsLine(odds, target, namesTarget = false) {
  if (!odds) return null;
  const { actor } = odds;
  const subject = target ?? actor;
  const falls = odds.falls[subject] ?? 0;
  const parts = [
    odds.works !== undefined && `${percent(odds.works)} to work`,
    harm(odds, subject),
    ...conditions(odds, subject),
    falls > LEAST_SHOWN && `${percent(falls)} out`,
    ...(subject === actor ? [] : conditions(odds, actor).map((each) => `${each} for ${actor}`)),
  ];
  return h("small.odds", namesTarget && `On ${subject}: `, parts.filter(Boolean).join(" · "));
}

/**
 * Nothing, for a power that neither hurts nor holds.
 * @param {Odds} odds
 * @param {string} name
 * @returns {string}
 */
function harm(odds, name) {
  const damage = Object.entries(odds.damage[name] ?? {});
  const hurts = damage.reduce((sum, [levels, chance]) => sum + (Number(levels) > 0 ? chance : 0), 0);
  const mean = damage.reduce((sum, [levels, chance]) => sum + Number(levels) * chance, 0);
  const held = odds.held[name] ?? 0;
  if (!hurts && held) return `${percent(held)} to hold`;
  return hurts || odds.works === undefined ? `${percent(hurts)} to hurt · ${mean.toFixed(1)} avg` : "";
}

/**
 * @param {Odds} odds
 * @param {string} name
 * @returns {string[]}
 */
function conditions(odds, name) {
  return Object.entries(odds.imposes[name] ?? {}).map(([title, chance]) => `${percent(chance)} ${title}`);
}
