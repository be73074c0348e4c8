// The line at the foot of the page that says what came of something.
import { Refusal } from "./api.js";
import { redraw } from "./dom.js";
import { capital, inGameWords, label } from "./words.js";

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
let timer = 0;

/** @type {(text: string, isGood?: boolean) => void} */
export function notify(text, isGood = false) {
  notice.textContent = capital(text);
  notice.className = isGood ? "good" : "";
  // Shown afresh, so that it lies above any dialog.
  notice.hidePopover?.();
  notice.showPopover?.();
  clearTimeout(timer);
  timer = setTimeout(dismiss, isGood ? 4000 : 9000);
}

export function dismiss() {
  notice.textContent = "";
}

/** Good news may be of how one came to the next page. An error is of the last. */
export function dismissError() {
  if (notice.className !== "good") dismiss();
}

/** @param {Refusal} refusal */
function explain({ field, problem, message }) {
  const name = field?.findLast((part) => typeof part === "string");
  return problem ? [name && label(name), inGameWords(problem)].filter(Boolean).join(": ") : message;
}

/**
 * Wraps a handler, so that a refusal is shown and the page is redrawn afterwards.
 * @template {unknown[]} Given
 * @param {(...given: Given) => unknown} handler
 * @returns {(...given: Given) => Promise<void>}
 */
export function act(handler) {
  return async (...given) => {
    try {
      const pending = handler(...given);
      redraw();
      await pending;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(explain(error));
    } finally {
      redraw();
    }
  };
}
