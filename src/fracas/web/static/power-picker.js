// A sheet's list of powers: what each does, and a way to find more among hundreds.
import { act } from "./api.js";
import { h } from "./dom.js";
import { headline } from "./power-help.js";
import { button, label } from "./widgets.js";

/** @import { Child, Drawn } from "./dom.js" */
/** @import { Field, PowerPick } from "./shapes.js" */

const FEW_FOUND = 12;

/**
 * By the field's key, what has been typed in each picker that is open.
 * @type {Map<string, string>}
 */
const searches = new Map();

/**
 * @param {string} one
 * @param {string} other
 * @returns {boolean}
 */
const sameName = (one, other) => spelling(one) === spelling(other);

/**
 * @param {string} text
 * @returns {string}
 */
const spelling = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/**
 * @param {Field} described
 * @param {string[]} names
 * @param {(names: string[]) => unknown} change
 * @returns {Drawn}
 */
export function powerPicker({ key, help, picks = [] }, names, change) {
  /** @type {(name: string, at: number) => Drawn} */
  const held = (name, at) => {
    const known = picks.find((each) => sameName(each.name, name));
    const title = [known?.name ?? name, known && h("small", ` ${headline(known.help)}`)];
    return h(
      "div.held",
      { key: name },
      known ? h("details", h("summary", title), h("p.note", known.help)) : h("span.grow", title),
      button("Remove", () => change(names.toSpliced(at, 1)), {
        class: "quiet",
        "aria-label": `Remove ${name}`,
      }),
    );
  };
  /** @param {{target: HTMLDetailsElement}} event */
  const toggle = ({ target }) => (target.open ? searches.set(key, "") : searches.delete(key));
  const others = picks.filter((each) => !names.some((name) => sameName(each.name, name)));
  /** @param {string} name */
  const add = (name) => change([...names, name]);
  return h(
    "fieldset.picker",
    h("legend", label(key)),
    names.map(held),
    h(
      "details",
      { key: "more", ontoggle: act(toggle) },
      h("summary", `Add to ${key}`),
      searches.has(key) && [help && h("small", help), finder(key, others, add)],
    ),
  );
}

/**
 * @param {string} key
 * @param {PowerPick[]} picks
 * @param {(name: string) => unknown} add
 * @returns {Child}
 */
function finder(key, picks, add) {
  const typed = searches.get(key) ?? "";
  const found = picks.filter((each) => spelling(`${each.name} ${each.group}`).includes(spelling(typed)));
  const fitting = found.filter((each) => each.fits);
  const rest = found.filter((each) => !each.fits);
  /** @param {{target: HTMLInputElement}} event */
  const search = ({ target }) => searches.set(key, target.value);
  /** @param {string} name */
  const take = (name) => {
    searches.set(key, "");
    return add(name);
  };
  const unfolded = found.length <= FEW_FOUND;
  return [
    h("input", {
      type: "search",
      value: typed,
      placeholder: "Search by name or Discipline",
      "aria-label": `Search for ${key}`,
      oninput: act(search),
    }),
    h(
      "div.picks",
      fitting.length > 0 && [h("h3", "Within their dots"), groups("fitting", fitting, unfolded, take)],
      rest.length > 0 && [fitting.length > 0 && h("h3", "The rest"), groups("rest", rest, unfolded, take)],
      typed.trim() &&
        !found.some((each) => sameName(each.name, typed)) &&
        button(`Add “${typed.trim()}” as it is written`, () => take(typed.trim()), { class: "quiet" }),
    ),
  ];
}

/**
 * @param {string} part
 * @param {PowerPick[]} picks
 * @param {boolean} open
 * @param {(name: string) => unknown} add
 * @returns {Child}
 */
function groups(part, picks, open, add) {
  return [...new Set(picks.map(({ group }) => group))].map((group) => {
    const members = picks.filter((each) => each.group === group);
    return h(
      "details",
      { key: `${part} ${group}`, open },
      h("summary", `${group} (${members.length})`),
      members.map(({ name, help }) =>
        button([h("b", name), h("small.help", help)], () => add(name), { key: name }),
      ),
    );
  });
}
