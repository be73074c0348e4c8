// Typing in the faces of real dice.
import { h, takesText } from "../../core/dom.js";
import { button, form, withText } from "../../core/widgets.js";
import { label } from "../../core/words.js";

/** @type {(pool: Pool, choice: import("./chooser.js").Choice, answer: (given?: Values) => unknown) => Child} */
export function realDice({ count, sides, marked, working, signs }, choice, answer) {
  const faces = choice.faces.split(/[\s,;.]+/).filter(Boolean);
  const roll = button("Roll for me", () => answer(), { "aria-keyshortcuts": faces.length ? null : "Enter" });
  if (signs.length)
    return h(
      "div.options",
      signs.map((sign) => button(label(sign), () => answer({ faces: [sign] }))),
      roll,
    );
  /** @type {(text: Child, changed: (string | number)[], props?: Values) => Drawn} */
  const key = (text, changed, props) => {
    const press = () => {
      // The field must lose the focus, or it would count as being typed in and be left alone.
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      choice.faces = changed.join(" ");
    };
    return button(text, press, { repeats: true, ...props });
  };
  const onmount = (/** @type {HTMLElement} */ node) =>
    matchMedia("(pointer: fine)").matches && !takesText(document.activeElement) && node.focus();
  const oninput = withText((text) => Object.assign(choice, { faces: text }));
  return form(
    () => answer({ faces: faces.join(" ") || null }),
    {},
    h(
      "p",
      working,
      marked > 0 && marked < count && `. Give ${marked > 1 ? `those ${marked}` : "that one"} last.`,
    ),
    h(
      "label.field",
      h("span", `Faces: ${faces.length} of ${count}`),
      h("input.faces", {
        value: choice.faces,
        inputmode: "decimal",
        autocomplete: "off",
        "data-figures": true,
        onmount,
        oninput,
      }),
    ),
    h(
      "div.keypad",
      Array.from({ length: sides }, (_, at) => key(at + 1, [...faces, at + 1])),
      key("⌫", faces.slice(0, -1), { "aria-label": "Delete the last face" }),
    ),
    h(
      "div.row",
      faces.length > 0 && h("button.main", { "aria-keyshortcuts": "Enter" }, "Use these dice"),
      roll,
    ),
  );
}
