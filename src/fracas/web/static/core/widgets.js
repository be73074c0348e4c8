// The plain controls.
import { h, showOverlay } from "./dom.js";
import { act } from "./notice.js";
import { label, percent } from "./words.js";

/**
 * Unless it `repeats`, the second click of a double click is ignored: it would land on whatever the first brought up.
 * @type {(text: Child, handler: (event: MouseEvent) => unknown, props?: Values) => Drawn}
 */
export function button(text, handler, { repeats, ...props } = {}) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    // Otherwise Enter, meant for the advice, would press this button again.
    if (event.detail) /** @type {HTMLElement} */ (event.currentTarget).blur();
    if (event.detail < 2 || repeats) act(handler)(event);
  };
  return h("button", { type: "button", ...props, onclick }, [text]);
}

/** @type {(text: Child, isOn: boolean, handler: () => unknown, props?: Values) => Drawn} */
export const chip = (text, isOn, handler, props) =>
  button(text, handler, { class: "chip", "aria-pressed": isOn, repeats: true, ...props });

/**
 * A handler of a field's events, which is given what the field then holds.
 * @param {(text: string) => unknown} take
 */
export const withText = (take) =>
  act((/** @type {Event} */ event) => take(/** @type {HTMLInputElement} */ (event.target).value));

/**
 * A list of keys is shown as their labels.
 * @type {(choices: string[] | [string, string][], value: unknown, choose: (value: string) => unknown, props?: Values) => Drawn}
 */
export function select(choices, value, choose, props = {}) {
  const options = choices.map((each) => {
    const [key, text] = typeof each === "string" ? [each, label(each)] : each;
    return h("option", { value: key, key }, text);
  });
  return h("select", { ...props, value: value ?? "", onchange: withText(choose) }, options);
}

/**
 * Choices that are shown just as they are.
 * @type {(names: string[]) => [string, string][]}
 */
export const named = (names) => names.map((name) => [name, name]);

/**
 * A list from which to add something. Where its place says to what, it may have a `short` face.
 * @type {(title: string, choices: [string, string][], add: (value: string) => unknown, short?: string) => Child}
 */
export const adder = (title, choices, add, short) =>
  choices.length > 0 &&
  select([["", short ?? `${title}…`], ...choices], "", add, {
    class: short ? "adder short" : "adder",
    "aria-label": title,
  });

/** @type {(text: string, control: Child, ...notes: Child[]) => Drawn} */
export const labelled = (text, control, ...notes) => h("label.field", h("span", text), [control], notes);

/** @type {(text: string, checked: unknown, change: (on: boolean) => unknown, help?: string) => Drawn} */
export function tick(text, checked, change, help) {
  const onchange = act((/** @type {Event} */ event) =>
    change(/** @type {HTMLInputElement} */ (event.target).checked),
  );
  return h(
    "label.tick",
    h("input", { type: "checkbox", checked, onchange }),
    h("span", text, help && h("small", help)),
  );
}

/** @type {WeakSet<EventTarget>} */
const submitting = new WeakSet();

/**
 * It is not sent again while it is being sent, or by a double click.
 * @type {(submit: (values: Record<string, string>, node: HTMLFormElement) => unknown, props: Values, ...children: Child[]) => Drawn}
 */
export function form(submit, props, ...children) {
  const onsubmit = act(async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const node = /** @type {HTMLFormElement} */ (event.target);
    if (submitting.has(node)) return;
    submitting.add(node);
    try {
      await submit(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(node))), node);
    } finally {
      submitting.delete(node);
    }
  });
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.detail > 1 && event.target instanceof HTMLButtonElement) event.preventDefault();
  };
  return h("form", { ...props, onsubmit, onclick }, children);
}

/**
 * `tools` stand beside its title. A `wide` one has room for a sheet.
 * @type {(about: { title: string, close: () => unknown, wide?: boolean, tools?: Child }, ...children: Child[]) => Drawn}
 */
export function dialog({ title, close, wide, tools }, ...children) {
  const onmount = (/** @type {HTMLDialogElement} */ node) => node.showModal();
  // Closed by the browser, which gives the focus back to where it was.
  const shut = button("Close", ({ target }) => /** @type {Element} */ (target).closest("dialog")?.close());
  return h(
    "dialog",
    { key: wide ? "wide" : title, class: wide && "wide", "aria-label": title, onmount, onclose: act(close) },
    h("div.heading", h("h2.grow", title), [tools], shut),
    h("div.body", children),
  );
}

/**
 * Gives the choice that is pressed, or nothing if the dialog is closed.
 * @type {(title: string, text: string, choices: string[]) => Promise<string | undefined>}
 */
export function ask(title, text, choices) {
  return new Promise((resolve) => {
    /** @param {string} [choice] */
    const close = (choice) => {
      showOverlay(null);
      resolve(choice);
    };
    const buttons = choices.map((each) => button(each, () => close(each)));
    showOverlay(() => dialog({ title, close: () => close() }, h("p", text), h("div.row", buttons)));
  });
}

/** @type {(rows: { name: string, share: number, note?: string, colour?: string }[], scale?: number) => Drawn} */
export function bars(rows, scale = 1) {
  const drawn = rows.map(({ name, share, note, colour }) =>
    h(
      "tr",
      { class: colour },
      h("th", { scope: "row" }, name),
      h("td.bar", h("div", { style: { width: `${(100 * share) / scale}%` } })),
      h("td", percent(share), note && h("small", ` ${note}`)),
    ),
  );
  return h("table.bars", h("tbody", drawn));
}

/** @type {(cells: [string[], string[][]], name: string) => Drawn} */
export function table([headings, rows], name) {
  const head = h(
    "tr",
    headings.map((heading) => h("th", { scope: "col" }, heading || "Name")),
  );
  const body = rows.map(([first, ...rest]) =>
    h(
      "tr",
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", cell)),
    ),
  );
  return h(
    "div.scrolls",
    { tabindex: 0, role: "region", "aria-label": name },
    h("table", h("thead", head), h("tbody", body)),
  );
}

/**
 * The class that gives a side its colour.
 * @type {(sides: string[], side: string) => string}
 */
export const sideColour = (sides, side) => `side-${Math.max(0, sides.indexOf(side)) % 4}`;
