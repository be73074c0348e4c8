// Stops a page from being left, unasked, while it has changes that are not saved.
import { ask } from "./widgets.js";

const [SAVE, DISCARD] = ["Save them", "Discard them"];
const watched = { hasChanges: () => false };

/** @param {() => boolean} [hasChanges] Without it, nothing is watched any more. */
export function watchForChanges(hasChanges = () => false) {
  watched.hasChanges = hasChanges;
}

export const mayLeave = async () =>
  !watched.hasChanges() ||
  Boolean(await ask("Unsaved changes", "They will be lost if you leave.", ["Leave"]));

/**
 * For a dialog that has just shut with changes in it. Unless they are discarded, it is opened again.
 * @type {(text: string, reopen: () => void, save: () => Promise<void>) => Promise<void>}
 */
export async function settleChanges(text, reopen, save) {
  const choice = await ask("Unsaved changes", text, [SAVE, DISCARD]);
  if (choice === DISCARD) return;
  reopen();
  if (choice === SAVE) await save();
}

addEventListener("beforeunload", (event) => watched.hasChanges() && event.preventDefault());
