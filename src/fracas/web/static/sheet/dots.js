// A rating, as dots to tap.
import { h } from "../core/dom.js";
import { act } from "../core/notice.js";

const USUAL_MOST = 5;
/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/**
 * Tapping a dot fills up to it, and tapping the last that is filled empties it. Arrows and digits do the same.
 * @param {object} rating
 * @param {string} rating.name
 * @param {number} rating.value
 * @param {number} [rating.now] What it stands at in this fight.
 * @param {number} [rating.shown] How many to draw. Otherwise five, and one more than a high rating has.
 * @param {number} [rating.low]
 * @param {number} [rating.high]
 * @param {((value: number) => unknown) | undefined} change Without it they cannot be changed.
 */
export function dots({ name, value, now = value, shown, low = 0, high = 10 }, change) {
  const count =
    shown ?? Math.max(value, now, Math.min(high, change ? Math.max(USUAL_MOST, value + 1) : USUAL_MOST));
  const set = act((/** @type {number} */ wanted) => {
    const allowed = Math.max(low, Math.min(high, wanted));
    return allowed !== value && change?.(allowed);
  });
  const drawn = Array.from({ length: count }, (_, at) => {
    const state = at < Math.min(value, now) ? "dot" : at < value ? "spent" : at < now ? "raised" : null;
    const beyond = shown === undefined && at >= Math.max(USUAL_MOST, value, now);
    return h("i", {
      class: beyond ? "beyond" : state,
      onclick: change && (() => set(at + 1 === value ? at : at + 1)),
    });
  });
  const said = shown === undefined ? String(value) : `${value} of ${shown}`;
  const text = now === value ? said : `${said}, now ${now}`;
  if (!change) return h("span.dots", { role: "img", "aria-label": `${name}: ${text}` }, drawn);
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const step = STEPS[event.key];
    if (step === undefined && !/^\d$/.test(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    set(step === undefined ? Number(event.key) : value + step);
  };
  const range = {
    "aria-valuemin": low,
    "aria-valuemax": high,
    "aria-valuenow": value,
    "aria-valuetext": text,
  };
  return h("span.dots", { role: "slider", tabindex: 0, "aria-label": name, ...range, onkeydown }, drawn);
}
