// The Storyteller's dialog for writing into the story.
import { h } from "../../core/dom.js";
import { dialog, form, labelled } from "../../core/widgets.js";

/** @type {import("../fight.js").Dialog} */
export function note(table, close) {
  /** @type {Parameters<typeof form>[0]} */
  const submit = async ({ text, secret }) => {
    await table.edit("note", { text, secret: Boolean(secret) });
    close();
  };
  const text = { name: "text", required: true, maxlength: 200, autocomplete: "off", autofocus: true };
  return () =>
    dialog(
      { title: "A note", close },
      form(
        submit,
        {},
        labelled("Text", h("input", text)),
        h(
          "label.tick",
          h("input", { type: "checkbox", name: "secret" }),
          h("span", "Secret", h("small", "Kept from phones and the shared screen.")),
        ),
        h("button.main", "Write it into the story"),
      ),
    );
}
