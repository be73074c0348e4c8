// A chronicle's players, each with one link for the whole of it.
import { call, get, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { latest } from "../core/latest.js";
import { linkCard, whereabouts } from "../core/links.js";
import { ask, button, dialog, form, labelled } from "../core/widgets.js";
import { listed } from "../core/words.js";

/** @typedef {{ player: number | null, name: string, link: string, qr: string }} PlayersLink */

/**
 * Gives the function that draws it.
 * @type {(id: number, isOnline: (player: number, characters: string[]) => boolean, close: () => unknown) => () => Child}
 */
export function playersDialog(id, isOnline, close) {
  const path = `/chronicles/${id}`;
  /** @type {(question: unknown) => { answer: [Whereabouts & { links: PlayersLink[] }, Chronicle] | null }} */
  const fetched = latest(() => Promise.all([get(`${path}/links`), get(`${path}?most=1`)]), 0);
  const state = { changes: 0, renaming: 0 };
  const changed = () => Object.assign(state, { changes: state.changes + 1, renaming: 0 });

  /** @type {(text: string, verb: string, send: (name: string) => Promise<unknown>, value?: string) => Drawn} */
  const nameForm = (text, verb, send, value) =>
    form(
      ({ name = "" }, node) =>
        send(name)
          .then(() => node.reset())
          .then(changed),
      { class: "row" },
      labelled(
        text,
        h("input", { name: "name", required: true, maxlength: 200, size: 12, placeholder: value }),
      ),
      h("button", verb),
    );

  /** @type {(each: PlayersLink, chronicle: Chronicle) => Drawn} */
  function card({ player, name, link, qr }, { characters }) {
    const held = characters
      .filter((each) => player && each.player === player && !each.retired)
      .map((each) => each.name);
    const remove = async () =>
      (await ask("Remove a player", `The link that ${name} has will stop working.`, ["Remove them"])) &&
      call("DELETE", `${path}/players/${player}`).then(changed);
    const rename = (/** @type {string} */ given) => call("PUT", `${path}/players/${player}`, { name: given });
    return linkCard(
      { name, link, qr, isOnline: player !== null && isOnline(player, held) },
      () => post(`${path}/links`, { player }).then(changed),
      player !== null &&
        (state.renaming === player
          ? nameForm("Their name", "Rename", rename, name)
          : h(
              "div.row",
              h("small.grow", held.length ? `Plays ${listed(held)}` : "Plays nobody"),
              button("Rename", () => Object.assign(state, { renaming: player }), {
                class: "quiet",
                "aria-label": `Rename ${name}`,
              }),
              !held.length && button("Remove", remove, { class: "quiet", "aria-label": `Remove ${name}` }),
            )),
    );
  }

  return () => {
    const [links, chronicle] = fetched(state.changes).answer ?? [];
    return dialog(
      { title: "Players", close },
      links &&
        chronicle && [
          whereabouts(links, changed),
          h(
            "p.note",
            "A link lasts the whole chronicle. To give a player a second character, open that character.",
          ),
          h(
            "ul.cards",
            links.links.map((each) => card(each, chronicle)),
          ),
          nameForm("Another player", "Add", (name) => post(`${path}/players`, { name })),
        ],
    );
  };
}
