// Bringing characters into a chronicle, where none replaces a namesake unasked.
import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { keptCharacters } from "../core/keeping.js";
import { notify } from "../core/notice.js";
import { filePicker, importNotes, pasteBox } from "../core/uploads.js";
import { button, dialog, select } from "../core/widgets.js";
import { label } from "../core/words.js";
import { summary } from "../sheet/summary.js";
import { characterDialog } from "./character.js";

/** @import { Page } from "./chronicle.js" */
/** @typedef {{ sheets: Values[], powers?: Values[], notes?: Values[], updates?: string | null }} Newcomers */

/**
 * Where they are to come from.
 * @type {(page: Page) => Promise<() => Child>}
 */
export async function sourcesDialog(page) {
  const kept = await keptCharacters(page.rules.rules);
  const offer = (/** @type {Newcomers} */ newcomers) => async () =>
    page.open(await arrivalsDialog(page, newcomers));
  const take = (/** @type {Blob} */ file) => page.importFile(file, null);
  return () =>
    dialog(
      { title: "Add characters", close: () => page.open(null) },
      h(
        "div.row",
        button("A blank sheet", async () => page.open(await characterDialog(page, null)), { class: "main" }),
        filePicker("Open a file", take),
      ),
      pasteBox(take),
      kept.length > 0 &&
        h(
          "section",
          { "aria-label": "My characters" },
          h("h3", "My characters"),
          h(
            "div.options",
            kept.map(({ name, body, powers, layout }) =>
              button(name, offer({ sheets: [{ ...body, player: layout.player }], powers })),
            ),
          ),
        ),
      h(
        "section",
        { "aria-label": "Ready-made" },
        h("h3", "Ready-made"),
        h(
          "div.options.ready-made",
          Object.entries(page.rules.foes).map(([name, sheet]) =>
            button(label(name), offer({ sheets: [{ name: label(name), ...sheet }] })),
          ),
        ),
      ),
    );
}

/**
 * What is to become of each, with what a new sheet would change in a namesake, or in the one whom it `updates`.
 * @type {(page: Page, newcomers: Newcomers) => Promise<() => Child>}
 */
export async function arrivalsDialog(page, { sheets, powers = [], notes = [], updates = null }) {
  /** @type {{ characters: { name: string, updates: string | null, changes: string[], withheld: string[] }[] }} */
  const { characters: previews } = await post(`${page.path}/preview`, {
    characters: sheets.map((sheet) => ({ sheet, updates })),
    powers,
  });
  /** @type {string[]} */
  const fates = previews.map((each, at) =>
    each.updates ? "update" : sheets[at]?.player === false || /\bNPC\b/.test(each.name) ? "npc" : "player",
  );

  async function bringIn() {
    const characters = sheets.flatMap((sheet, at) =>
      fates[at] === "skip"
        ? []
        : {
            sheet,
            updates: fates[at] === "update" ? previews[at]?.updates : null,
            npc: fates[at] === "npc",
            numbered: true,
          },
    );
    await post(`${page.path}/characters`, { characters, powers });
    notify("Done. It can be taken back under What has happened.", true);
    page.open(null);
  }

  /** @type {(preview: (typeof previews)[number], at: number) => Drawn} */
  function row({ name, updates: old, changes, withheld }, at) {
    const another = old ? "Add a second, as" : "Add as";
    /** @type {[string, string][]} */
    const choices = [
      ["player", `${another} a player's`],
      ["npc", `${another} an NPC`],
      ["skip", "Leave out"],
    ];
    if (old) choices.unshift(["update", "Update their sheet"]);
    return h(
      "li.card",
      h(
        "div.row",
        h("h3.grow", name),
        select(choices, fates[at], (fate) => fates.splice(at, 1, fate), {
          "aria-label": `What to do with ${name}`,
        }),
      ),
      h("small", summary(sheets[at] ?? {})),
      fates[at] === "update" && [
        h(
          "div.row",
          changes.length ? changes.map((text) => h("span.tag", text)) : h("small", "Nothing would change."),
        ),
        withheld.length > 0 &&
          h("small", `Not taken from the file, since play changed it: ${withheld.join("; ")}.`),
        h("small", "Their wounds and the like stay, as far as they fit the new sheet."),
      ],
    );
  }

  const all = (/** @type {string} */ fate) => () =>
    fates.splice(0, fates.length, ...fates.map((each) => (each === "update" ? each : fate)));
  const verb = () => (fates.includes("update") ? "Apply" : "Add them");
  return () =>
    dialog(
      {
        title: "Coming in",
        close: () => page.open(null),
        tools: button(verb(), bringIn, { class: "main", disabled: fates.every((each) => each === "skip") }),
      },
      sheets.length > 3 &&
        h(
          "div.row",
          button("All as NPCs", all("npc"), { class: "quiet" }),
          button("Leave all out", all("skip"), { class: "quiet" }),
        ),
      h("ul.stack", previews.map(row)),
      importNotes(notes),
    );
}
