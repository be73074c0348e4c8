import { act } from "./api.js";
import { h } from "./dom.js";

export const label = (key) => key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");

export function percent(share) {
  if (share > 1e-11 && share < 0.005) return "<1%";
  return share >= 0.995 && share < 1 - 1e-11 ? ">99%" : `${Math.round(share * 100)}%`;
}

export const range = (ends) => `(${ends.map(percent).join("–")})`;

export function button(text, handler, props = {}) {
  const onclick = (event) => {
    // Otherwise Enter, meant for the advice, would press this button again.
    if (event.detail) event.currentTarget.blur();
    // The second click of a double click would land on whatever the first one brought up.
    if (event.detail < 2 || props.repeats) act(handler)(event);
  };
  return h("button", { type: "button", ...props, repeats: null, onclick }, text);
}

export function select(choices, value, choose, props = {}) {
  const pairs = Array.isArray(choices) ? choices.map((each) => [each, label(each)]) : Object.entries(choices);
  pairs.sort(([a], [b]) => (b === "") - (a === ""));
  const options = pairs.map(([each, text]) => h("option", { value: each, key: each }, text));
  return h("select", { ...props, value: value ?? "", onchange: act((event) => choose(event.target.value)) }, options);
}

export const named = (names) => Object.fromEntries(names.map((name) => [name, name]));

export function labelled(text, control, help) {
  return h("label.field", h("span", text), control, help && h("small", help));
}

export function tick(text, checked, change, help) {
  const box = h("input", { type: "checkbox", checked, onchange: act((event) => change(event.target.checked)) });
  return h("label.tick", box, h("span", text, help && h("small", help)));
}

export function form(submit, props, ...children) {
  const onsubmit = act((event) => {
    event.preventDefault();
    return submit(Object.fromEntries(new FormData(event.target)), event.target);
  });
  return h("form", { ...props, onsubmit }, children);
}

export function dialog(title, close, ...children) {
  const props = { key: title, "aria-label": title, onmount: (node) => node.showModal(), onclose: act(close) };
  // Closed by the browser, which gives the focus back to where it was.
  const shut = button("Close", (event) => event.target.closest("dialog").close());
  return h("dialog", props, h("div.heading", h("h2", title), shut), children);
}

export function bars(rows, scale = 1) {
  const row = ([name, share, note]) =>
    h("tr", h("th", { scope: "row" }, name),
      h("td.bar", h("div", { style: { width: `${(100 * share) / scale}%` } })),
      h("td", percent(share), note && h("small", ` ${note}`)));
  return h("table.bars", h("tbody", rows.map(row)));
}

export function table([headings, rows], name) {
  const cells = ([first, ...rest]) => h("tr", h("th", { scope: "row" }, first), rest.map((cell) => h("td", cell)));
  const head = h("thead", h("tr", headings.map((heading) => h("th", { scope: "col" }, heading || "Name"))));
  return h("div.wide", { tabindex: 0, role: "region", "aria-label": name }, h("table", head, h("tbody", rows.map(cells))));
}
