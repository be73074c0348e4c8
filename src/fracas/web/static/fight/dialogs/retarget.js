// Correcting a wrong target, with the dice that fell.
import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { latest } from "../../core/latest.js";
import { ask, chip, dialog } from "../../core/widgets.js";
import { option } from "../question/option.js";
import { isFriend } from "../question/targets.js";

/** @typedef {{ id: string, who: string, label: string, targets: string[] }} Given An answer that can be corrected. */

/** @type {import("../fight.js").Dialog} */
export function retarget(table, close) {
  /** @type {(question: unknown) => { answer: { answers: Given[] } | null, isCurrent: boolean }} */
  const fetched = latest(() => get(`/fights/${table.id}/retarget`), 0);
  const state = { id: "", wrong: "" };

  /** @param {Given} given */
  function correction({ id, who, targets }) {
    const wrong = targets.includes(state.wrong) ? state.wrong : targets[0];
    /** @param {string} right */
    const correct = async (right) => {
      const isSure =
        !isFriend({ table, who }, right) ||
        (await ask("A friend", `${right} is on the side of ${who}.`, [`Yes, ${right}`]));
      if (!isSure) return;
      await table.timed("retarget", {
        answer: id,
        targets: targets.map((name) => (name === wrong ? right : name)),
      });
      close();
    };
    const others = table.scene.names.filter((name) => name !== who && !targets.includes(name));
    const foesFirst = others.toSorted(
      (one, other) => Number(isFriend({ table, who }, one)) - Number(isFriend({ table, who }, other)),
    );
    return [
      targets.length > 1 &&
        h(
          "div.row",
          targets.map((name) => chip(name, name === wrong, () => Object.assign(state, { wrong: name }))),
        ),
      h("h3", `In place of ${wrong}`),
      h(
        "div.options",
        foesFirst.map((name, at) =>
          option(name, at, () => correct(name), isFriend({ table, who }, name) && h("small", "a friend")),
        ),
      ),
      h("p.note", "What has followed is played again with the same dice. Undo takes the correction back."),
    ];
  }

  return () => {
    const { answer, isCurrent } = fetched(table.scene.clock);
    const answers = isCurrent ? (answer?.answers ?? []) : [];
    const picked = answers.find(({ id }) => id === state.id) ?? answers[0];
    const chips = answers.map((each) =>
      chip(`${each.who}: ${each.label}`, each === picked, () => Object.assign(state, { id: each.id })),
    );
    return dialog(
      { title: "Wrong target", close },
      picked
        ? [h("div.row", chips), correction(picked)]
        : h(
            "p.note",
            isCurrent ? "No target has been named since the last turn began, or since your last edit." : "…",
          ),
    );
  };
}
