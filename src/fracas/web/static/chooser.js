// Choosing among offers: any extras, then an offer, then its targets.
import { h } from "./dom.js";
import { button, labelled, percent, select, tick } from "./widgets.js";

export const KEYS = "1234567890";
const MOST_CHIPS = 4;

export const freshChoice = () => ({ extras: {}, offer: null, several: false, targets: [] });

// `odds(offer, target)` may give a line to show on a button.
export function chooser(offers, choice, send, odds = () => null) {
  const offer = offers.find((each) => each.label === choice.offer);
  const take = (taken, targets) => send({ action: taken.action, item: taken.item, targets, extras: choice.extras });
  const allows = (each) => Object.entries(choice.extras).every(([key, value]) =>
    each.extras.some((extra) => extra.key === key && (!extra.values || value in extra.values)));
  const pick = (each) => (each.targets?.length > 1 ? Object.assign(choice, { offer: each.label, targets: [] }) : take(each, each.targets ?? []));
  const offerButton = (each, at) => option(each.label, at, () => pick(each), each.targets && odds(each), { disabled: !allows(each) });
  return [
    extras(offer ? [offer] : offers, choice),
    offer ? targets(offer, choice, take, odds) : h("div.options", { key: "offers" }, offers.map(offerButton)),
  ];
}

function option(text, at, handler, note, props) {
  const key = KEYS[at];
  return button([key && h("kbd", { "aria-hidden": true }, key), h("span", text), note], handler, { key: text, "aria-keyshortcuts": key, ...props });
}

function targets(offer, choice, take, odds) {
  const toggle = (name) => {
    choice.targets = choice.targets.includes(name) ? choice.targets.filter((each) => each !== name) : [...choice.targets, name].slice(-offer.most);
  };
  const target = (name, at) => option(name, at, () => (choice.several ? toggle(name) : take(offer, [name])), odds(offer, name),
    { "aria-pressed": choice.several ? choice.targets.includes(name) : null });
  return [
    h("div.row", h("b.grow", `${offer.label}. At whom?`), offer.most > 1 && tick("Several", choice.several, (on) => (choice.several = on)),
      button("Back", () => Object.assign(choice, { offer: null, several: false }), { class: "quiet", "aria-keyshortcuts": "Escape" })),
    h("div.options", { key: "targets" }, offer.targets.map(target)),
    choice.several && button(`Attack ${choice.targets.length}`, () => take(offer, choice.targets), { class: "main", disabled: !choice.targets.length }),
  ];
}

function extras(offers, choice) {
  const merged = new Map();
  for (const extra of offers.flatMap((offer) => offer.extras)) {
    merged.set(extra.key, { ...extra, values: extra.values && { ...merged.get(extra.key)?.values, ...extra.values } });
  }
  const set = (key, value) => (value ? (choice.extras[key] = value) : delete choice.extras[key]);
  const draw = ({ key, label, values }) => values
    ? labelled(label, select({ "": "—", ...values }, choice.extras[key], (value) => set(key, value)))
    : button(label, () => set(key, choice.extras[key] ? null : "yes"), { class: "chip", "aria-pressed": key in choice.extras, repeats: true });
  const all = [...merged.values()];
  const folded = all.length > MOST_CHIPS && offers.length > 2 ? all.filter((extra) => extra.values) : [];
  const chosen = folded.filter((extra) => extra.key in choice.extras).map((extra) => `${extra.label} ${extra.values[choice.extras[extra.key]]}`);
  return all.length > 0 && h("div.extras.row", all.filter((extra) => !folded.includes(extra)).map(draw),
    folded.length > 0 && h("details", h("summary", chosen.join(", ") || folded.map((extra) => extra.label).join(", ")), h("div.row", folded.map(draw))));
}

export function oddsLine(odds, target) {
  if (!odds) return null;
  const damage = Object.entries(odds.damage[target]);
  const hurts = damage.reduce((sum, [levels, chance]) => sum + (levels > 0 ? chance : 0), 0);
  const mean = damage.reduce((sum, [levels, chance]) => sum + levels * chance, 0);
  const parts = [
    hurts || !odds.held[target] ? `${percent(hurts)} to hurt · ${mean.toFixed(1)} avg` : `${percent(odds.held[target])} to hold`,
    odds.falls[target] > 0.005 && `${percent(odds.falls[target])} out`,
  ];
  return h("small.odds", parts.filter(Boolean).join(" · "));
}
