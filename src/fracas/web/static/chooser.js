// Choosing among offers: any extras, then an offer, then its targets.
import { h } from "./dom.js";
import { chosenHelp, headline, isWordy, stillNeeded } from "./power-help.js";
import { button, labelled, select, tick } from "./widgets.js";

const KEYS = "1234567890";
const FEW = 2;
const MOST_CHIPS = 12;

export const freshChoice = () => ({ extras: {}, offer: null, several: false, targets: [] });

// `odds(offer, target)` may give a line to show on a button.
export function chooser(offers, choice, send, odds = () => null) {
  const offer = offers.find((each) => each.label === choice.offer);
  const take = (taken, targets) => send({ action: taken.action, item: taken.item, targets, extras: choice.extras });
  const allows = (each) => Object.entries(choice.extras).every(([key, value]) =>
    each.extras.some((extra) => extra.key === key && (!extra.values || value in extra.values)));
  // An extra that serves only one of the lesser offers waits until that offer is picked.
  const servesOnly = (each, extra) => offers.length > 2 * FEW && each !== offers[0]
    && offers.every((other) => other === each || !other.extras.some(({ key }) => key === extra.key));
  const wordy = isWordy(offers);
  const hasMore = (each) => (wordy && each.help) || each.targets?.length > 1 || stillNeeded(each, choice.extras).length > 0 || each.extras.some((extra) => servesOnly(each, extra));
  const pick = (each) => (hasMore(each) ? Object.assign(choice, { offer: each.label, targets: [] }) : take(each, each.targets ?? []));
  const offerButton = (each, at) => option(each.label, at, () => pick(each), [each.help && h("small.help", wordy ? headline(each.help) : each.help), odds(each)],
    { disabled: !allows(each), class: each.help && (wordy ? "brief" : "power"), title: wordy && each.help || null });
  const common = offers.flatMap((each) => each.extras.filter((extra) => !servesOnly(each, extra)));
  const back = () => {
    const kept = Object.entries(choice.extras).filter(([key]) => common.some((extra) => extra.key === key));
    Object.assign(choice, { offer: null, several: false, extras: Object.fromEntries(kept) });
  };
  if (!offer) return [extras(common, choice, offers.length > FEW), h("div.options", { key: "offers" }, offers.map(offerButton))];
  const needed = stillNeeded(offer, choice.extras);
  return [
    h("div.row", h("b.grow", offer.targets ? `${offer.label}. At whom?` : offer.label),
      offer.most > 1 && offer.targets?.length > 1 && tick("Several", choice.several, (on) => (choice.several = on)),
      button("Back", back, { class: "quiet", "aria-keyshortcuts": "Escape" })),
    offer.help && h("p.note.help", offer.help),
    extras(offer.extras, choice, Boolean(offer.targets) && offers.length > FEW && !offer.extras.some((extra) => extra.required)),
    needed.length > 0 ? h("p.note", `Choose ${needed.join(" and ")} first.`)
      : offer.targets ? targets(offer, choice, take, odds) : h("div.options", option(offer.label, 0, () => take(offer, []))),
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
    h("div.options", { key: "targets" }, offer.targets.map(target)),
    choice.several && button(`${offer.help ? "Use it on" : "Attack"} ${choice.targets.length}`, () => take(offer, choice.targets), { class: "main", disabled: !choice.targets.length }),
  ];
}

// Switches are always in sight. Extras with values may be folded away, and otherwise take one tap each.
function extras(all, choice, fold) {
  const merged = new Map();
  for (const extra of all) merged.set(extra.key, { ...extra, values: extra.values && { ...merged.get(extra.key)?.values, ...extra.values }, help: { ...merged.get(extra.key)?.help, ...extra.help } });
  const set = (key, value) => (value ? (choice.extras[key] = value) : delete choice.extras[key]);
  const chip = (key, value, text) => button(text, () => set(key, choice.extras[key] === value ? null : value),
    { class: "chip", "aria-pressed": choice.extras[key] === value, repeats: true });
  const values = ({ key, label, values: choices }) => fold || Object.keys(choices).length > MOST_CHIPS
    ? labelled(label, select({ "": "—", ...choices }, choice.extras[key], (value) => set(key, value)))
    : h("div.row.values", { role: "group", "aria-label": label }, h("small", label), Object.entries(choices).map(([value, text]) => chip(key, value, text)));
  const valued = [...merged.values()].filter((extra) => extra.values);
  const chosen = valued.filter(({ key }) => key in choice.extras).map(({ key, label, values: choices }) => `${label} ${choices[choice.extras[key]]}`);
  return merged.size > 0 && h("div.extras.row",
    [...merged.values()].filter((extra) => !extra.values).map(({ key, label }) => chip(key, "yes", label)),
    fold && valued.length > 0
      ? h("details", h("summary", chosen.join(", ") || valued.map((extra) => extra.label).join(", ")), h("div.row", valued.map(values)))
      : valued.map(values),
    chosenHelp([...merged.values()], choice.extras));
}
