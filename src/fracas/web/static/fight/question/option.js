import { h } from "../../core/dom.js";
import { hint } from "../../core/shortcuts.js";
import { button } from "../../core/widgets.js";

const KEYS = "1234567890";

/**
 * One button of a menu. The first ten have number keys.
 * @type {(text: string, at: number, handler: () => unknown, notes?: Child, props?: Values) => Drawn}
 */
export function option(text, at, handler, notes, props) {
  const key = KEYS[at];
  return button([key && hint(key), h("span", text), notes], handler, {
    key: text,
    "aria-keyshortcuts": key,
    ...props,
  });
}
