// Naming the targets of an offer. Doing harm to a friend takes a second step.
import { h } from "../../core/dom.js";
import { button, tick } from "../../core/widgets.js";
import { listed } from "../../core/words.js";
import { option } from "./option.js";

/** @import { Asking } from "./chooser.js" */

/** @type {(asking: Pick<Asking, "table" | "who">, name: string | undefined) => boolean} */
export function isFriend({ table, who }, name = "") {
  const { cast } = table.view;
  return name in cast && cast[name]?.side === cast[who]?.side;
}

/** @type {(asking: Asking, offer: Offer, take: (targets: string[]) => unknown) => Child} */
export function targetStep(asking, offer, take) {
  const { table, who, choice, odds } = asking;
  const names = offer.targets ?? [];
  const harmsFriend = (/** @type {string} */ name) => offer.hostile && isFriend(asking, name);
  if (choice.confirming.length) {
    const friends = choice.confirming.filter(harmsFriend);
    return h(
      "div.confirm",
      h("p.warning", `${listed(friends)} ${friends.length > 1 ? "are" : "is"} on the side of ${who}.`),
      button(`Yes: ${offer.label} → ${listed(choice.confirming)}`, () => take(choice.confirming), {
        class: "danger",
      }),
      button("No", () => Object.assign(choice, { confirming: [] })),
    );
  }
  /** @param {string[]} targets */
  const settle = (targets) =>
    targets.some(harmsFriend) ? Object.assign(choice, { confirming: targets }) : take(targets);
  /** @param {string} name */
  const mark = (name) => {
    const { targets } = choice;
    choice.targets = targets.includes(name)
      ? targets.filter((each) => each !== name)
      : [...targets, name].slice(-offer.most);
  };
  /** @type {(name: string, at: number) => Drawn} */
  const target = (name, at) => {
    const { fate, place } = table.view.cast[name] ?? {};
    const notes = [(fate || place) && h("small", fate || place), !choice.several && odds?.(offer, name)];
    const props = {
      "aria-pressed": choice.several ? choice.targets.includes(name) : null,
      repeats: choice.several,
    };
    return option(name, at, () => (choice.several ? mark(name) : settle([name])), notes, props);
  };
  const [friends, foes] = [names.filter(harmsFriend), names.filter((name) => !harmsFriend(name))];
  const several = offer.most > 1 && names.length > 1;
  return [
    foes.length > 0
      ? h("div.options.targets", { key: "targets" }, foes.map(target))
      : h("p.note", "No foe can be the target of that."),
    choice.several &&
      button(`${offer.label} → ${listed(choice.targets) || "nobody yet"}`, () => settle(choice.targets), {
        class: "main",
        disabled: !choice.targets.length,
      }),
    h(
      "div.footer",
      several &&
        tick(`Several, up to ${offer.most}`, choice.several, (on) =>
          Object.assign(choice, { several: on, targets: [] }),
        ),
      friends.length > 0 &&
        h(
          "details",
          h("summary", "A friend"),
          h(
            "div.options.targets",
            friends.map((name) => target(name, -1)),
          ),
        ),
    ),
  ];
}
