// Stops a page from being left, unasked, while it has changes that are not saved.
import { ask } from "./widgets.js";

const watched = { hasChanges: () => false };

/** @param {() => boolean} [hasChanges] Without it, nothing is watched any more. */
export function watchForChanges(hasChanges = () => false) {
  watched.hasChanges = hasChanges;
}

export const mayLeave = async () =>
  !watched.hasChanges() ||
  Boolean(await ask("Unsaved changes", "They will be lost if you leave.", ["Leave"]));

addEventListener("beforeunload", (event) => watched.hasChanges() && event.preventDefault());
