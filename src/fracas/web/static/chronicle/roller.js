// Rolling any pool from a sheet, between scenes.
import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { story } from "../core/story.js";
import { button } from "../core/widgets.js";
import { freshChoice } from "../fight/question/chooser.js";
import { extrasPanel, stillNeeded } from "../fight/question/extras.js";
import { pickableDice } from "../fight/question/reroll.js";

/** @param {Entry} entry */
export const linesOf = ({ id, roll }) =>
  (roll?.story ?? []).map((line, at) => ({ ...line, id: `${id}.${at}` }));

/**
 * Gives the function that draws it, for a character and the latest roll of theirs. `rolled` is called after each.
 * @type {(chronicle: number, rolled: (entry: Entry) => unknown) => (who: Character, last?: Entry) => Child}
 */
export function roller(chronicle, rolled) {
  const choice = freshChoice();
  const state = { isAwaited: false };

  /** @param {Element} result */
  function reveal(result) {
    if (state.isAwaited) result.scrollIntoView({ block: "nearest" });
    state.isAwaited = false;
  }

  /** @type {(who: Character, route: string, body: Values) => Promise<void>} */
  async function send(who, route, body) {
    state.isAwaited = true;
    const entry = await post(`/chronicles/${chronicle}/characters/${who.id}/rolls${route}`, body);
    // What costs something is for one roll, and must be asked for again.
    for (const { key, values } of who.roll?.extras ?? []) if (!values) delete choice.extras[key];
    choice.dice = [];
    await rolled(entry);
  }

  /** @type {(who: Character, last: Entry) => Child} */
  function result(who, last) {
    const { rerollable = [], most = 0, revision } = last.roll ?? {};
    const lines = linesOf(last);
    const first = lines.find((line) => line.dice);
    const extras = first?.dice?.map((_, at) => (rerollable.includes(at) ? "die" : null)) ?? [];
    const pick = revision === who.revision &&
      rerollable.length > 0 && { action: "", line: first?.id ?? "", extras, most };
    const count = choice.dice.length;
    return h(
      "div.context",
      { role: "status", key: last.id, onmount: reveal },
      story(lines, (line) => pick && pickableDice(line, pick, choice)),
      pick &&
        (count
          ? button(`Reroll ${count === 1 ? "this die" : `these ${count} dice`} for 1 Willpower`, () =>
              send(who, `/${last.id}/reroll`, { dice: choice.dice }),
            )
          : h("p.note", `To spend Willpower, tap up to ${most} of your dice.`)),
    );
  }

  return (who, last) => {
    const { roll: offer } = who;
    if (!offer) return null;
    for (const [key, value] of Object.entries(choice.extras))
      if (!offer.extras.some((each) => each.key === key && (!each.values || value in each.values)))
        delete choice.extras[key];
    return h(
      "section.card.roller",
      { "aria-label": offer.label },
      h("h2", offer.label),
      extrasPanel(offer.extras, choice.extras, { folded: false, isCramped: true }),
      button("Roll", () => send(who, "", { extras: choice.extras, revision: who.revision }), {
        class: "main",
        disabled: stillNeeded(offer, choice.extras).length > 0,
      }),
      last && result(who, last),
    );
  };
}
