// A link and a code for each seat.
import { get, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { latest } from "../../core/latest.js";
import { linkCard, whereabouts } from "../../core/links.js";
import { adder, dialog, named } from "../../core/widgets.js";

/** @typedef {{ seat: string, link: string, qr: string }} Seat */

/** @type {import("../fight.js").Dialog} */
export function phones(table, close) {
  const path = `/fights/${table.id}/seats`;
  /** @type {(question: unknown) => { answer: (Whereabouts & { seats: Seat[] }) | null }} */
  const fetched = latest(() => get(path), 0);
  let changes = 0;
  const changed = () => {
    changes += 1;
  };
  const giveKey = (/** @type {string} */ seat) => post(path, { seat }).then(changed);

  /** @param {Seat} seat */
  const card = ({ seat, link, qr }) =>
    linkCard({ name: seat, link, qr, isOnline: Boolean(table.view.phones[seat]) }, () => giveKey(seat));

  return () => {
    const { answer } = fetched(changes);
    const unseated = table.scene.names.filter((name) => !answer?.seats.some(({ seat }) => seat === name));
    return dialog(
      { title: "Phones", close },
      answer && [
        whereabouts(answer, changed),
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
