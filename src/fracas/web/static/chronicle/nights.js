// Letting nights pass.
import { call, LONG_PATIENCE } from "../core/api.js";
import { h } from "../core/dom.js";
import { button, dialog, tick } from "../core/widgets.js";
import { field, fieldsOf } from "../sheet/fields.js";

const NIGHTS = { key: "nights", type: "number", help: "", low: 1, high: 366, default: 1 };

/** @type {(page: import("./chronicle.js").Page) => () => Child} */
export function nightsDialog(page) {
  const active = page.view().characters.filter((each) => !each.retired && !each.lost);
  /** @type {{ nights: number | undefined, flags: Values, left: Set<string> }} */
  const state = { nights: 1, flags: {}, left: new Set() };

  /** @param {boolean} played */
  async function pass(played) {
    const who = active.map(({ id }) => id).filter((id) => !state.left.has(id));
    const { id } = await call(
      "POST",
      `${page.path}/nights`,
      { nights: state.nights ?? 1, flags: state.flags, played, who },
      LONG_PATIENCE,
    );
    location.hash = `fight/${id}`;
  }

  return () =>
    dialog(
      { title: "Pass nights", close: () => page.open(null) },
      h(
        "div.grid",
        field(NIGHTS, state.nights, (nights) => Object.assign(state, { nights })),
        fieldsOf(page.rules.night_flags, state.flags, (flags) => Object.assign(state, { flags })),
      ),
      h(
        "details",
        h(
          "summary",
          state.left.size
            ? `${active.length - state.left.size} of ${active.length} take part`
            : "Everyone takes part",
        ),
        h(
          "div.row.controls",
          active.map(({ id, name }) =>
            tick(name, !state.left.has(id), (on) => (on ? state.left.delete(id) : state.left.add(id))),
          ),
        ),
      ),
      h(
        "div.options.wide",
        button([h("span", "Play them"), h("small", "Each player chooses and rolls.")], () => pass(true), {
          class: "main",
        }),
        button([h("span", "Pass them at once"), h("small", "Everyone hunts and heals sensibly.")], () =>
          pass(false),
        ),
      ),
      h("p.note", "Nothing changes until you have seen the result and committed it."),
    );
}
