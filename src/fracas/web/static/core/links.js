// The links and codes by which phones join, and the address that they have.
import { call } from "./api.js";
import { h } from "./dom.js";
import { ask, button, labelled, select } from "./widgets.js";

/**
 * Where the links work, with a choice of address if there is more than one.
 * @type {(where: Whereabouts, changed: () => unknown) => Child}
 */
export function whereabouts({ lan, public: isPublic, address, addresses }, changed) {
  if (!lan && !isPublic)
    return h(
      "p.warning",
      "These links work only on this machine. For phones, restart with: fracas serve --lan",
    );
  /** @type {[string, string][]} */
  const choices = Object.entries(addresses).map(([each, name]) => [each, name ? `${each} (${name})` : each]);
  const choose = (/** @type {string} */ chosen) => call("PUT", "/address", { address: chosen }).then(changed);
  return [
    h(
      "p",
      "Each player scans their own code. ",
      address.startsWith("https:")
        ? "Whoever has a link can join from anywhere, so send each to its player alone."
        : "Phones must be on the same network as this machine.",
    ),
    choices.length > 1 && labelled("Phones reach this machine at", select(choices, address, choose)),
  ];
}

/**
 * `name` is empty for the shared screen.
 * @type {(seat: { name: string, link: string, qr: string, isOnline: boolean }, replaceKey: () => unknown, ...more: Child[]) => Drawn}
 */
export function linkCard({ name, link, qr, isOnline }, replaceKey, ...more) {
  const whose = name || "the shared screen";
  const replace = async () =>
    (await ask("A new key", `The link that ${whose} has now will stop working.`, ["Replace the key"])) &&
    replaceKey();
  return h(
    "li.card",
    { key: name },
    h(
      "div.row",
      h("h3.grow", name || "Shared screen"),
      name && h("span.tag", { class: isOnline && "on" }, isOnline ? "On phone" : "Not connected"),
    ),
    more,
    // One at a time, so that nobody scans a neighbour's seat by mistake.
    h(
      "details",
      { name: "seat" },
      h("summary", "Show the code"),
      h("img", { src: qr, alt: `QR code for ${whose}`, width: 220, height: 220 }),
    ),
    h(
      "div.row",
      h("a.grow", { href: link, target: "_blank" }, "Link"),
      button("Replace key", replace, { class: "quiet" }),
    ),
  );
}
