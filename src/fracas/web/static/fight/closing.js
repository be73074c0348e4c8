// How a chronicle's scene is closed, and what closing it would write.
import { changeList } from "../chronicle/glance.js";
import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { notify } from "../core/notice.js";
import { ask, button } from "../core/widgets.js";

/** @import { Table } from "./table.js" */

const FEW_NPCS = 4;

/** @type {(table: Table, route: string) => Promise<Values>} */
const send = ({ id, scene: { clock } }, route) => post(`/fights/${id}/${route}`, { clock });

/** @param {Table} table */
export const closeTheFight = (table) =>
  button(
    "Close the fight",
    async () => {
      location.hash = `fight/${(await send(table, "aftermath")).id}`;
    },
    { class: "main" },
  );

/** @param {Table} table */
export function setAside(table) {
  const { kind, undo } = table.scene;
  async function leave() {
    const isLoss = kind === "aftermath" && undo;
    if (isLoss && !(await ask("Back to the fight", "What has been answered here will be lost.", ["Go back"])))
      return;
    const { id } = table.view.chronicle;
    const { scene } = await send(table, "set-aside");
    if (!scene) notify("It is set aside, and has changed nobody. Take that back to go on with it.", true);
    location.hash = scene ? `fight/${scene}` : `chronicle/${id}`;
  }
  return button(kind === "aftermath" ? "Back to the fight" : "Set it aside", leave, { class: "quiet" });
}

/**
 * In place of a question, for a scene that is part of the chronicle's past.
 * @param {Table} table
 */
export const closed = ({ view, scene }) =>
  h(
    "section.prompt.ending",
    h("h2", "This scene is closed."),
    h(
      "p",
      "To change it, take it back under What has happened, in ",
      h("a", { href: `#chronicle/${view.chronicle.id}` }, "the chronicle"),
      ".",
      scene.kind === "fight" &&
        " While its aftermath is open there, choose Back to the fight in that instead.",
    ),
  );

/**
 * What an aftermath or some nights have done so far, and for the Storyteller the way to commit it.
 * @param {Table} table
 */
export function tally(table) {
  const { scene, view, me } = table;
  const changes = Object.entries(view.changes);
  const npcs = me.storyteller ? changes.filter(([name]) => !view.cast[name]?.player) : [];
  const folded = npcs.length > FEW_NPCS ? npcs : [];
  async function commit() {
    const { id } = view.chronicle;
    await send(table, "commit");
    notify("Committed. It can be taken back under What has happened.", true);
    location.hash = `chronicle/${id}`;
  }
  const title =
    scene.kind === "aftermath"
      ? "What the fight did"
      : scene.over
        ? "What the nights did"
        : "What has changed so far";
  return h(
    "section.card.tally",
    { "aria-label": title },
    changes.length > 0 && [h("h2", title), changeList(changes.filter((each) => !folded.includes(each)))],
    folded.length > 0 && h("details", h("summary", `NPCs (${folded.length})`), changeList(folded)),
    view.chronicle.is_open
      ? h(
          "div.row",
          scene.over
            ? button("Commit", commit, { class: "main" })
            : button("Take the advice for the rest", () => table.timed("finish")),
          setAside(table),
        )
      : !me.storyteller && scene.over && h("p.note", "Waiting for the Storyteller to commit this."),
  );
}
