// A link and a code for each seat.
import { get, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { latest } from "../../core/latest.js";
import { adder, ask, button, dialog, named } from "../../core/widgets.js";

/** @typedef {{ seat: string, link: string, qr: string }} Seat */

/** @type {import("../fight.js").Dialog} */
export function phones(table, close) {
  const path = `/fights/${table.id}/seats`;
  /** @type {(question: unknown) => { answer: { seats: Seat[], lan: boolean } | null }} */
  const fetched = latest(() => get(path), 0);
  let changes = 0;

  /** @param {string} seat */
  async function giveKey(seat) {
    await post(path, { seat });
    changes += 1;
  }

  /** @param {string} seat */
  async function replaceKey(seat) {
    const text = `The link that ${seat || "the shared screen"} has now will stop working.`;
    if (await ask("A new key", text, ["Replace the key"])) await giveKey(seat);
  }

  /** @param {Seat} seat */
  const card = ({ seat, link, qr }) =>
    h(
      "li.card",
      { key: seat },
      h(
        "div.row",
        h("h3.grow", seat || "Shared screen"),
        seat &&
          h(
            "span.tag",
            { class: table.view.phones[seat] && "on" },
            table.view.phones[seat] ? "On phone" : "Not connected",
          ),
      ),
      // One at a time, so that nobody scans a neighbour's seat by mistake.
      h(
        "details",
        { name: "seat" },
        h("summary", "Show the code"),
        h("img", { src: qr, alt: `QR code for ${seat || "the shared screen"}`, width: 220, height: 220 }),
      ),
      h(
        "div.row",
        h("a.grow", { href: link, target: "_blank" }, "Link"),
        button("Replace key", () => replaceKey(seat), { class: "quiet" }),
      ),
    );

  return () => {
    const { answer } = fetched(changes);
    const unseated = table.scene.names.filter((name) => !answer?.seats.some(({ seat }) => seat === name));
    return dialog(
      { title: "Phones", close },
      answer && [
        answer.lan
          ? h("p", "Each player scans their own code. Phones must be on the same network as this machine.")
          : h(
              "p.warning",
              "These links work only on this machine. For phones, restart with: fracas serve --lan",
            ),
        h("ul.cards", answer.seats.map(card)),
        unseated.length > 0 &&
          h(
            "div.row",
            adder("Give a phone to someone else", named(unseated), giveKey),
            h("small", "They become a player, and answer for themselves."),
          ),
      ],
    );
  };
}
