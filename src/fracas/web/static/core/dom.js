// Pages are described afresh on every change, and the document is patched to match. Text only ever
// becomes a text node, and a field that someone is typing in is left alone.

const SVG = "http://www.w3.org/2000/svg";
const SHAPES = new Set(["svg", "g", "circle", "path", "line", "polyline", "text"]);

/** @type {WeakMap<Node, Drawn>} */
const drawnAs = new WeakMap();

/**
 * An element, as `tag.class`, with any props and then its children.
 * Besides attributes and handlers, props may have a `key` that tells it from its siblings, and `onmount`.
 * With `unfold`, details open when it becomes true, and stay open until the user folds them.
 * @param {string} selector
 * @param {...(Values | Child)} rest
 * @returns {Drawn}
 */
export function h(selector, ...rest) {
  const [tag = "", ...classes] = selector.split(".");
  const [first] = rest;
  const hasProps = first && typeof first === "object" && !Array.isArray(first) && !first.tag;
  /** @type {Values} */
  const props = hasProps ? { ...first } : {};
  props.class = [...classes, props.class].filter(Boolean).join(" ") || null;
  const children = /** @type {unknown[]} */ (rest.slice(hasProps ? 1 : 0))
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (typeof child === "object" ? /** @type {Drawn} */ (child) : String(child)));
  return { tag, selector, props, children };
}

/** Gives a function that names each of a list of siblings, the same way every time. */
function namer() {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return (/** @type {Drawn | string | undefined} */ drawn) => {
    const name = typeof drawn === "object" ? `${drawn.selector}/${drawn.props.key ?? ""}` : "";
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name}/${seen.get(name)}`;
  };
}

/** @param {Drawn | string} drawn */
function create(drawn) {
  if (typeof drawn === "string") return document.createTextNode("");
  return SHAPES.has(drawn.tag) ? document.createElementNS(SVG, drawn.tag) : document.createElement(drawn.tag);
}

/** @type {(parent: Node, children: Drawn["children"]) => void} */
function patchChildren(parent, children) {
  const [nameOld, nameNew] = [namer(), namer()];
  const old = new Map(Array.from(parent.childNodes, (node) => [nameOld(drawnAs.get(node)), node]));
  const pairs = children.map((child) => {
    const name = nameNew(child);
    const node = old.get(name) ?? create(child);
    old.delete(name);
    return { node, child };
  });
  for (const node of old.values()) node.remove();
  for (const [at, { node, child }] of pairs.entries()) {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
    if (typeof child !== "string") patch(/** @type {HTMLInputElement} */ (node), child);
    else if (node.textContent !== child) node.textContent = child;
  }
}

/** @type {(node: HTMLInputElement, wanted: Drawn) => void} */
function patch(node, wanted) {
  const old = drawnAs.get(node)?.props;
  drawnAs.set(node, wanted);
  patchChildren(node, wanted.children);
  for (const name of Object.keys({ ...old, ...wanted.props })) {
    const value = wanted.props[name];
    if (name === "key" || name === "onmount") continue;
    if (name.startsWith("on")) Object.assign(node, { [name]: value ?? null });
    else if (name === "checked") node.checked = Boolean(value);
    else if (name === "unfold")
      node.toggleAttribute("open", node.hasAttribute("open") || Boolean(value && !old?.unfold));
    else if (name === "value") setValue(node, String(value ?? ""));
    else if (name === "style") Object.assign(node.style, value);
    else if (value !== old?.[name]) setAttribute(node, name, value);
  }
  if (!old) wanted.props.onmount?.(node);
}

/** @type {(node: HTMLInputElement, value: string) => void} */
function setValue(node, value) {
  const isBeingTyped = node === document.activeElement && node.tagName !== "SELECT";
  if (node.tagName === "OPTION" || (!isBeingTyped && node.value !== value)) node.value = value;
}

/** @type {(node: Element, name: string, value: unknown) => void} */
function setAttribute(node, name, value) {
  if (name.startsWith("aria-") && typeof value === "boolean") node.setAttribute(name, String(value));
  else if (value === false || value == null) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : String(value));
}

/** @type {{ page: () => Child, overlay: (() => Child) | null }} */
const layers = { page: () => null, overlay: null };
let isDue = false;

/** @param {() => Child} page */
export function show(page) {
  layers.page = page;
  showOverlay(null);
}

/** @param {(() => Child) | null} overlay What lies above any page, until it is replaced by null. */
export function showOverlay(overlay) {
  layers.overlay = overlay;
  redraw();
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    const app = /** @type {HTMLElement} */ (document.getElementById("app"));
    patchChildren(app, h("div", [layers.page(), layers.overlay?.()]).children);
  });
}

/**
 * Whether a key pressed here is text.
 * @param {EventTarget | null} target
 */
export const takesText = (target) =>
  target instanceof Element &&
  target.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=file])");
