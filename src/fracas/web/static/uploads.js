import { Refusal, act, call } from "./api.js";
import { h } from "./dom.js";

export function upload(file, rules = "", characters = false) {
  return call("POST", `/uploads?${new URLSearchParams({ name: file.name ?? "the text", rules, characters })}`, file);
}

// The characters in another tool's file, or in an encounter file of the same ruleset.
export async function uploadCharacters(file, rules) {
  const found = await upload(file, rules, true);
  if (found.characters) return found;
  const error = found.fight ? "that is a saved fight. It is now on the front page." : `that encounter is for ${found.encounter.rules}, not ${rules}. Open it from the front page.`;
  throw new Refusal(400, { error });
}

export function filePicker(text, take) {
  const onchange = act(async (event) => {
    const files = [...event.target.files];
    event.target.value = "";
    await takeAll(files, take);
  });
  return h("label.button", text, h("input.unseen", { type: "file", multiple: true, onchange }));
}

export function dropZone(take) {
  const ondrop = act((event) => {
    if (!event.dataTransfer.files.length) return undefined;
    event.preventDefault();
    return takeAll([...event.dataTransfer.files], take);
  });
  return { ondragover: (event) => event.preventDefault(), ondrop };
}

async function takeAll(files, take) {
  for (const file of files) await act(take)(file);
}

export function importNotes(notes) {
  const listed = (title, items) => items?.length > 0 && h("li", `${title}: ${items.join(", ")}`);
  return notes.map((note) => [
    h("h3", note.name),
    h("ul", note.skipped && h("li.warning", `Skipped: ${note.skipped}`), listed("Took", note.took),
      listed("Not understood", note.not_understood), listed("For the Storyteller's hand", note.by_hand),
      note.warnings?.map((warning) => h("li", warning))),
  ]);
}
