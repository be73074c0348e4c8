// Sending files to be read, and saying what came of an import.
import { call, LONG_PATIENCE, Refusal } from "./api.js";
import { h, redraw, showOverlay } from "./dom.js";
import { act } from "./notice.js";
import { form, labelled } from "./widgets.js";
import { inGameWords } from "./words.js";

const EXAMPLE = "Big Tony\nStrength 3, Dex 4; Brawl 2; Potence ••";

/** @typedef {(file: Blob) => unknown} Take */

/** @type {(file: Blob, rules?: string, characters?: boolean) => Promise<Values>} */
export async function upload(file, rules = "", characters = false) {
  const name = file instanceof File ? file.name : "the text";
  const onmount = (/** @type {HTMLElement} */ node) => node.showPopover?.();
  showOverlay(() => h("label.working", { popover: "manual", onmount }, `Reading ${name}…`, h("progress")));
  try {
    const query = new URLSearchParams({ name, rules, characters: String(characters) });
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
  const found = await upload(file, rules, true);
  if (found.characters) return found;
  const error =
    found.fight || found.chronicle
      ? `that is ${found.fight ? "a saved fight" : "a chronicle"}. It is now on the front page.`
      : `that encounter is for ${found.encounter.rules}, not ${rules}. Open it from the front page.`;
  throw new Refusal(400, { error });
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
