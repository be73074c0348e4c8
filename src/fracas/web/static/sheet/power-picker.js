// A sheet's list of powers: what each does, and a way to find more among hundreds.
import { h } from "../core/dom.js";
import { act } from "../core/notice.js";
import { button, withText } from "../core/widgets.js";
import { grouped, label, splitHelp } from "../core/words.js";
import { besides, inside, orNothing, problemsAt } from "./spots.js";

const FEW_FOUND = 12;

/**
 * By the field's key, what has been typed in each picker that is open.
 * @type {Map<string, string>}
 */
const searches = new Map();

/** @param {string} text */
const spelling = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** @type {(one: string, other: string) => boolean} */
export const sameName = (one, other) => spelling(one) === spelling(other);

/**
 * Its name, level and cost, which unfold to the rest.
 * @type {(name: string, help: string, tag?: Child) => Drawn}
 */
export function powerEntry(name, help, tag) {
  const { headline, rest } = splitHelp(help);
  return h(
    "details.power",
    { key: name },
    h("summary", h("b", name), " ", [tag], " ", h("small", headline)),
    h("p.note", rest),
  );
}

/** @type {import("./inputs.js").Control} */
export function powerPicker({ key, help, picks = [] }, value, change, spot) {
  const names = [value ?? []].flat().map(String);
  const held = names.map((name, at) => {
    const known = picks.find((each) => sameName(each.name, name));
    const remove = () => change(orNothing(names.toSpliced(at, 1)));
    return h(
      "div.held",
      { key: name },
      known ? powerEntry(known.name, known.help) : h("b.grow", name),
      button("Remove", remove, { class: "quiet", "aria-label": `Remove ${name}` }),
      problemsAt(inside(spot, at)),
    );
  });
  const ontoggle = act((/** @type {{ target: HTMLDetailsElement }} */ { target }) =>
    target.open ? searches.set(key, "") : searches.delete(key),
  );
  const others = picks.filter((each) => !names.some((name) => sameName(each.name, name)));
  return h(
    "fieldset.picker",
    h("legend", label(key)),
    held,
    problemsAt(besides(spot, [...names.keys()])),
    h(
      "details",
      { key: "more", ontoggle },
      h("summary.add", `Add to ${key}`),
      searches.has(key) && [
        help && h("small", help),
        finder(key, others, (name) => change([...names, name])),
      ],
    ),
  );
}

/**
 * Those that the dots allow are all in sight.
 * @type {(key: string, picks: PowerPick[], add: (name: string) => unknown) => Child}
 */
function finder(key, picks, add) {
  const typed = (searches.get(key) ?? "").trim();
  const found = picks.filter((each) => spelling(`${each.name} ${each.group}`).includes(spelling(typed)));
  const fitting = found.filter((each) => each.fits);
  const rest = found.filter((each) => !each.fits);
  /** @param {string} name */
  const take = (name) => {
    searches.set(key, "");
    return add(name);
  };
  /** @type {(part: PowerPick[], open: boolean) => Child} */
  const groups = (part, open) =>
    grouped(part, (each) => each.group).map(([group, members]) =>
      h(
        "details",
        { key: group, open },
        h("summary", `${group} (${members.length})`),
        members.map(({ name, help }) =>
          button([h("b", name), h("small", help)], () => take(name), { key: name }),
        ),
      ),
    );
  return [
    h("input", {
      type: "search",
      value: searches.get(key),
      placeholder: "Search by name or Discipline",
      "aria-label": `Search for ${key}`,
      oninput: withText((given) => searches.set(key, given)),
    }),
    h(
      "div.picks",
      fitting.length > 0 && h("div.fitting", h("h4", "Within their dots"), groups(fitting, true)),
      rest.length > 0 &&
        h("div.rest", fitting.length > 0 && h("h4", "The rest"), groups(rest, found.length <= FEW_FOUND)),
      typed &&
        !found.some((each) => sameName(each.name, typed)) &&
        button(`Add “${typed}” as it is written`, () => take(typed), { class: "quiet" }),
    ),
  ];
}
