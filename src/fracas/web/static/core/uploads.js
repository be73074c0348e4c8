// Sending files to be read, and saying what came of an import.
import { call, LONG_PATIENCE, Refusal } from "./api.js";
import { h, redraw, showOverlay } from "./dom.js";
import { act } from "./notice.js";
import { form, labelled } from "./widgets.js";
import { inGameWords } from "./words.js";

const EXAMPLE = "Big Tony\nStrength 3, Dex 4; Brawl 2; Potence ••";

/** @typedef {(file: Blob) => unknown} Take */

/** @type {(file: Blob, rules?: string, readAs?: "characters" | "house") => Promise<Values>} */
export async function upload(file, rules = "", readAs = undefined) {
  const name = file instanceof File ? file.name : "the text";
  const onmount = (/** @type {HTMLElement} */ node) => node.showPopover?.();
  showOverlay(() => h("label.working", { popover: "manual", onmount }, `Reading ${name}…`, h("progress")));
  try {
    const query = new URLSearchParams({ name, rules, ...(readAs && { [readAs]: "true" }) });
    return await call("POST", `/uploads?${query}`, file, LONG_PATIENCE);
  } finally {
    showOverlay(null);
  }
}

/**
 * The characters in another tool's file, or in an encounter file of the same ruleset.
 * @type {(file: Blob, rules: string) => Promise<Values>}
 */
export async function uploadCharacters(file, rules) {
  const found = await upload(file, rules, "characters");
  if (!found.characters) throw misplaced(found, rules);
  return found;
}

/** @type {(file: Blob, rules: string) => Promise<Values>} */
export async function uploadEncounter(file, rules) {
  const found = await upload(file, rules);
  if (found.encounter?.rules !== rules) throw misplaced(found, rules);
  return found.encounter;
}

/**
 * Says what a file was instead, and where it belongs.
 * @type {(found: Values, rules: string) => Refusal}
 */
function misplaced({ fight, chronicle, encounter }, rules) {
  const error = encounter
    ? `that encounter is for ${encounter.rules}, not ${rules}. Open it from the front page.`
    : fight || chronicle
      ? `that is ${fight ? "a saved fight" : "a chronicle"}. It is now on the front page.`
      : "that file has characters, and no encounter. Open it under Add characters.";
  return new Refusal(400, { error });
}

/** @type {(files: FileList | null, take: Take) => Promise<void>} */
async function takeAll(files, take) {
  for (const file of Array.from(files ?? [])) await act(take)(file);
  redraw();
}

/** @type {(text: string, take: Take) => Drawn} */
export function filePicker(text, take) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    takeAll(target.files, take);
    target.value = "";
  };
  return h("label.button", text, h("input.unseen", { type: "file", multiple: true, onchange }));
}

/** @param {Take} take */
export const pasteBox = (take) =>
  h(
    "details",
    h("summary", "Paste a stat block"),
    form(
      ({ text = "" }) => take(new Blob([text])),
      {},
      labelled("Stat block", h("textarea", { name: "text", required: true, rows: 3, placeholder: EXAMPLE })),
      h("button", "Read it"),
    ),
  );

/**
 * Props that let files be dropped on an element.
 * @param {Take} take
 */
export function dropZone(take) {
  /** @param {DragEvent} event */
  const ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    takeAll(event.dataTransfer.files, take);
  };
  return { ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(), ondrop };
}

/** @param {Values[]} notes */
export function importNotes(notes) {
  /** @type {(title: string, items?: string[]) => Child} */
  const item = (title, items = []) => items.length > 0 && h("li", `${title}: ${items.join(", ")}`);
  return notes.map((note) => [
    h("h3", note.name),
    h(
      "ul.bullets",
      note.skipped && h("li.warning", `Skipped: ${note.skipped}`),
      item("Took", note.took),
      item("Not understood", note.not_understood),
      item("For the Storyteller's hand", note.by_hand),
      note.warnings?.map((/** @type {string} */ warning) => h("li", inGameWords(warning))),
    ),
  ]);
}
