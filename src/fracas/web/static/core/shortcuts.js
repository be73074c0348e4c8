// A shortcut presses the button that declares it, so that the two can never differ.
import { h, takesText } from "./dom.js";

/**
 * The hint on such a button.
 * @param {string} key
 */
export const hint = (key) => h("kbd", { "aria-hidden": true }, key);

/**
 * A field that is marked `data-figures` keeps only digits and what parts them.
 * @param {KeyboardEvent} event
 */
export function pressShortcut(event) {
  const from = /** @type {HTMLElement} */ (event.target);
  const isFigures = "figures" in from.dataset;
  if (isFigures && event.key === "Escape") return from.blur();
  const isTyped = isFigures ? !/^[a-z?]$/i.test(event.key) : takesText(from);
  const activates = event.key === "Enter" && from.matches("button, a, summary");
  if (isTyped || activates || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const within = document.querySelector("dialog[open]") ?? document;
  const found = Array.from(within.querySelectorAll("button")).find(
    (each) => each.getAttribute("aria-keyshortcuts") === key,
  );
  if (found || isFigures) event.preventDefault();
  found?.click();
}
