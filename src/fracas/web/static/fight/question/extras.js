// What can be added to an offer: switches, and extras that take a value.
import { h } from "../../core/dom.js";
import { chip, labelled, select } from "../../core/widgets.js";
import { listed } from "../../core/words.js";

// Above a menu, more would push its offers off a phone.
const [MOST_CHIPS, MOST_ABOVE_A_MENU] = [12, 6];

/**
 * One of each key, with the values that any of the offers gives it.
 * @param {Extra[]} extras
 */
export function united(extras) {
  /** @type {Map<string, Extra>} */
  const byKey = new Map();
  for (const extra of extras) {
    const known = byKey.get(extra.key);
    byKey.set(extra.key, {
      ...extra,
      values: extra.values && { ...known?.values, ...extra.values },
      help: { ...known?.help, ...extra.help },
      powers: { ...known?.powers, ...extra.powers },
    });
  }
  return [...byKey.values()];
}

/**
 * A switch that is a power, or the extra whose values all are.
 * @param {Extra} extra
 */
export const isPower = ({ powers }) => Object.keys(powers).length > 0;

/** @type {(offer: Offer, chosen: Extras) => boolean} */
export const allows = (offer, chosen) =>
  Object.entries(chosen).every(([key, value]) =>
    offer.extras.some((extra) => extra.key === key && (!extra.values || value in extra.values)),
  );

/** @type {(offer: Offer, chosen: Extras) => Extra[]} */
export const stillNeeded = (offer, chosen) =>
  offer.extras.filter(({ key, required }) => required && !(key in chosen));

/** @type {(offers: Offer[], chosen: Extras) => string} */
export function extrasInWords(offers, chosen) {
  const given = united(offers.flatMap((offer) => offer.extras)).filter(({ key }) => key in chosen);
  return listed(given.map((extra) => inWords(extra, chosen)));
}

/** @type {(extra: Extra, chosen: Extras) => string} */
function inWords(extra, chosen) {
  const value = extra.values?.[chosen[extra.key] ?? ""];
  return value === undefined ? extra.label : isPower(extra) ? value : `${extra.label} ${value}`;
}

/**
 * Gives the value, or takes it away if it is given already.
 * @type {(chosen: Extras, key: string, value: string) => void}
 */
export function toggle(chosen, key, value) {
  if (!value || chosen[key] === value) delete chosen[key];
  else chosen[key] = value;
}

/**
 * Switches are always in sight, with what they cost. Extras with values take one tap each, unless they are `folded` away.
 * @type {(extras: Extra[], chosen: Extras, how: { folded: boolean, isCramped?: boolean, changed?: () => unknown }) => Child}
 */
export function extrasPanel(extras, chosen, { folded, isCramped, changed }) {
  /** @type {(key: string, value: string) => unknown} */
  const set = (key, value) => {
    toggle(chosen, key, value);
    return changed?.();
  };
  /** @param {Extra} extra */
  function values({ key, label, values: all, cost }) {
    const choices = Object.entries(all ?? {});
    const title = cost ? `${label} (${cost})` : label;
    if (folded || choices.length > (isCramped ? MOST_ABOVE_A_MENU : MOST_CHIPS))
      return labelled(
        title,
        select([["", "—"], ...choices], chosen[key], (value) => set(key, value)),
      );
    const chips = choices.map(([value, text]) => chip(text, chosen[key] === value, () => set(key, value)));
    return h("div.row.values", { role: "group", "aria-label": label }, h("small", title), chips);
  }
  const switches = extras.filter((extra) => !extra.values);
  const valued = extras.filter((extra) => extra.values);
  const given = valued.filter(({ key }) => key in chosen).map((extra) => inWords(extra, chosen));
  const helps = extras.flatMap((extra) => {
    const help = extra.help[chosen[extra.key] ?? ""];
    return help ? h("p.note", `${inWords(extra, chosen)}: ${help}`) : [];
  });
  return (
    extras.length > 0 &&
    h(
      "div.extras",
      switches.map(({ key, label, cost }) =>
        chip([label, cost && h("small", cost)], key in chosen, () => set(key, "yes"), { key }),
      ),
      folded && valued.length > 0
        ? h(
            "details",
            { class: given.length > 0 && "given" },
            h(
              "summary",
              given.join(", ") ||
                (switches.length ? "More" : `${valued[0]?.label}${valued.length > 1 ? " and more" : ""}`),
            ),
            h("div.row", valued.map(values)),
          )
        : valued.map(values),
      helps,
    )
  );
}
