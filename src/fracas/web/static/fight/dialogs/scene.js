// What concerns the whole fight: each side's settings, its ending, and what is kept of it.
import { download, get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { keepFromFight } from "../../core/keeping.js";
import { story } from "../../core/story.js";
import { button, dialog, labelled, select, tick } from "../../core/widgets.js";
import { closeTheFight, setAside } from "../closing.js";
import { PILOTS } from "./inspector.js";

/** @import { Table } from "../table.js" */

/** @param {Table} table */
function keepsakes({ id, scene: { name, rules }, cast, view }) {
  const players = cast.filter((who) => who.player).map((who) => who.name);
  const keep = () => keepFromFight(id, rules, players);
  return h(
    "div.row",
    !view.chronicle.id && button("Keep the players for the next fight", keep, { disabled: !players.length }),
    button("Download the log", async () => download(name, "md", await get(`/fights/${id}/log`))),
    button("Export the fight", async () =>
      download(name, "json", JSON.stringify(await get(`/fights/${id}/export`))),
    ),
  );
}

/** @param {Table} table */
function fightingOn(table) {
  if (table.scene.can_resume) return button("Fight on", () => table.edit("resume"));
  return h(
    "p.note",
    "It was not ended by a ruling. To fight on, put a foe back on their feet, or bring in reinforcements.",
  );
}

/**
 * The card that stands in place of a question once the fight is over.
 * @param {Table} table
 */
export function ending(table) {
  const { winner, last_blow: lastBlow } = table.scene;
  return h(
    "section.prompt.ending",
    table.me.seat && h("div.context", story(table.lines(lastBlow.slice(-3)))),
    h("h2", winner ? `Victory for ${winner}.` : "The fight ends undecided."),
    table.view.chronicle.id &&
      h(
        "div.row",
        closeTheFight(table),
        h("small.grow", "Next: what it did to each character."),
        setAside(table),
      ),
    table.me.storyteller && keepsakes(table),
  );
}

/** @type {import("../fight.js").Dialog} */
export function scene(table, close) {
  /** @param {() => Promise<unknown>} work */
  const then = (work) => () => work().then(close);

  /** @param {string} side */
  function settings(side) {
    const people = table.cast.filter((who) => who.side === side);
    const pilots = [...new Set(people.map((who) => who.pilot))];
    const set = (/** @type {Values} */ values) =>
      table.edit("set", { who: people.map((who) => who.name), values });
    /** @type {[string, string][]} */
    const choices = pilots.length > 1 ? [["", "It differs"], ...PILOTS] : PILOTS;
    return (
      people.length > 0 &&
      h(
        "div.card",
        { key: side, class: table.colours()(side), role: "group", "aria-label": side },
        h("h3.caption", side),
        h(
          "div.row.controls",
          labelled(
            "They are asked",
            select(choices, pilots.length > 1 ? "" : pilots[0], (pilot) => set({ pilot })),
          ),
          tick(
            "Real dice",
            people.every((who) => who.real_dice),
            (on) => set({ real_dice: on }),
          ),
          table.scene.kind === "fight" &&
            button(
              "Award the fight",
              then(() => table.edit("end", { winner: side })),
              { "aria-label": `Award the fight to ${side}` },
            ),
        ),
      )
    );
  }

  return () => {
    const { sides, secret_rolls: secret, over, undo, kind } = table.scene;
    return dialog(
      { title: "The scene", close },
      sides.map(settings),
      tick("Roll for NPCs in secret", secret, (on) => table.edit("secret_rolls", { on })),
      h(
        "div.row",
        button(
          "Finish it for me",
          then(() => table.timed("finish")),
          { disabled: over },
        ),
        button(
          "Undo, keeping the dice",
          then(() => table.timed("undo", { keep_dice: true })),
          { disabled: !undo },
        ),
        kind === "fight" &&
          (over
            ? fightingOn(table)
            : button(
                "End it undecided",
                then(() => table.edit("end")),
              )),
        table.view.chronicle.id && setAside(table),
      ),
      keepsakes(table),
    );
  };
}
