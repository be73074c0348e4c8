// Pages are described afresh on every change, and the document is patched to match. Text only ever
// becomes a text node, and a field that someone is typing in is left alone.

export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const first = rest[0];
  const hasProps = first && typeof first === "object" && !Array.isArray(first) && !first.tag;
  const props = hasProps ? { ...rest.shift() } : {};
  const className = [...classes, props.class].filter(Boolean).join(" ");
  if (className) props.class = className;
  const children = rest.flat(Infinity).filter((child) => child || child === 0);
  return { tag, selector, props, children: children.map((child) => (child.tag ? child : String(child))) };
}

function patchChildren(parent, children) {
  const identity = (selector, key, seen) => {
    const name = `${selector}/${key ?? ""}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name}/${seen.get(name)}`;
  };
  const [before, after] = [new Map(), new Map()];
  const old = new Map([...parent.childNodes].map((n) => [identity(n.drawn?.selector, n.drawn?.props.key, before), n]));
  const nodes = children.map((child) => {
    const name = identity(child.selector, child.props?.key, after);
    const node = old.get(name);
    old.delete(name);
    return node ?? (child.tag ? document.createElement(child.tag) : document.createTextNode(""));
  });
  old.forEach((node) => node.remove());
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
    if (children[at].tag) patch(node, children[at]);
    else if (node.data !== children[at]) node.data = children[at];
  });
}

function patch(node, wanted) {
  const old = node.drawn?.props ?? {};
  const isNew = !node.drawn;
  node.drawn = wanted;
  patchChildren(node, wanted.children);
  for (const name of new Set([...Object.keys(old), ...Object.keys(wanted.props)])) {
    const value = wanted.props[name];
    if (name.startsWith("on") && name !== "onmount") node[name] = value ?? null;
    else if (name === "checked") node.checked = Boolean(value);
    else if (name === "value") setValue(node, String(value ?? ""), isNew || value !== old.value);
    else if (name === "style") Object.assign(node.style, value);
    else if (name !== "key" && name !== "onmount" && value !== old[name]) setAttribute(node, name, value);
  }
  if (isNew) wanted.props.onmount?.(node);
}

function setValue(node, value, changed) {
  const typing = node === document.activeElement && node.tagName !== "SELECT";
  if (node.tagName === "OPTION" || (!typing && (changed || node.value !== value))) node.value = value;
}

function setAttribute(node, name, value) {
  if (name.startsWith("aria-") && typeof value === "boolean") node.setAttribute(name, value);
  else if (value === false || value == null) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

let page = () => [];
let due = false;

export function show(draw) {
  page = draw;
  redraw();
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    patchChildren(document.getElementById("app"), h("div", [page()]).children);
  });
}
