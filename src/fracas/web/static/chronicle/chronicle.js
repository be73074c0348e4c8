// A chronicle, as the Storyteller sees it: its characters, what is prepared, and what has happened.
import { call, download, get, LONG_PATIENCE, post, Refusal } from "../core/api.js";
import { h, redraw, show } from "../core/dom.js";
import { BANNERS, Link } from "../core/link.js";
import { act, notify } from "../core/notice.js";
import { story } from "../core/story.js";
import { watchForChanges } from "../core/unsaved.js";
import { dropZone, filePicker, uploadCharacters, uploadEncounter } from "../core/uploads.js";
import { ask, button, withText } from "../core/widgets.js";
import { dated } from "../core/words.js";
import { Bin } from "../home/bin.js";
import { encounterRow, fightRow, openScene, section } from "../home/rows.js";
import { arrivalsDialog, sourcesDialog } from "./arrivals.js";
import { characterDialog } from "./character.js";
import { changeList, glance } from "./glance.js";
import { houseDialog } from "./house.js";
import { nightsDialog } from "./nights.js";
import { playersDialog } from "./players.js";
import { linesOf } from "./roller.js";

/**
 * What its dialogs share. `open` shows one, or with null none. One that `isChanged` is not left unasked.
 * A file that is imported joins any that are still coming in, and may be meant to `update` someone.
 * @typedef {{ path: string, rules: Rules, view: () => Chronicle, open: (draw: ((() => Child) & { isChanged?: () => boolean }) | null) => void,
 *   importFile: (file: Blob, update: string | null) => Promise<void> }} Page
 */

const A_PAGE = 10;

/**
 * Gives the function that closes it.
 * @type {(id: number, rulesets: Rulesets) => Promise<() => void>}
 */
export async function openChronicle(id, rulesets) {
  const path = `/chronicles/${id}`;
  /** @type {{ view: Chronicle, most: number, online: number[], dialog: (() => Child) | null, asked: number, arriving: Values[] }} */
  const state = { view: await get(path), most: A_PAGE, online: [], dialog: null, asked: 0, arriving: [] };
  const rules = /** @type {Rules} */ (rulesets[state.view.rules]);
  if (!rules) throw new Refusal(404, { error: `The ruleset ${state.view.rules} is not installed.` });

  async function refresh() {
    const asked = ++state.asked;
    const view = await get(`${path}?most=${state.most}`);
    if (asked === state.asked) state.view = view;
  }

  /** @param {Values} news */
  function take({ online }) {
    state.online = online;
    act(refresh)();
  }

  /** @type {Page} */
  const page = {
    path,
    rules,
    view: () => state.view,
    open(dialog) {
      Object.assign(state, { dialog, arriving: [] });
      watchForChanges(dialog?.isChanged);
      redraw();
    },
    async importFile(file, updates) {
      const read = await uploadCharacters(file, rules.rules);
      const arriving = [...state.arriving, read];
      const sheets = arriving.flatMap(({ characters }) => characters);
      const newcomers = {
        sheets,
        powers: arriving.flatMap(({ powers = {} }) => Object.values(powers).flat()),
        notes: arriving.flatMap(({ notes }) => notes),
        updates: sheets.length === 1 ? updates : null,
      };
      page.open(await arrivalsDialog(page, newcomers));
      state.arriving = arriving;
    },
  };
  const [link, bin] = [new Link(`${path}/live`, take, () => null), new Bin(refresh)];
  const more = () => Object.assign(state, { most: state.most * 4 }) && refresh();
  /** @type {(text: string, dialog: () => (() => Child) | Promise<() => Child>, props?: Values) => Drawn} */
  const opener = (text, dialog, props) => button(text, async () => page.open(await dialog()), props);

  /** @param {Values} [body] */
  async function prepare(body) {
    location.hash = `encounter/${(await post(`${path}/encounters`, body && { name: body.name ?? "A fight", body })).id}`;
  }

  const takeEncounter = async (/** @type {Blob} */ file) => prepare(await uploadEncounter(file, rules.rules));

  function header() {
    const { name, night } = state.view;
    /** @type {(text: string, route: string, extension: string) => Drawn} */
    const file = (text, route, extension) =>
      button(
        text,
        async () => {
          const got = await call("GET", `${path}/${route}`, undefined, LONG_PATIENCE);
          download(name, extension, typeof got === "string" ? got : JSON.stringify(got));
        },
        { class: "quiet" },
      );
    const rename = withText((text) => text.trim() && call("PUT", path, { name: text }).then(refresh));
    return h(
      "header.bar",
      h("a.brand", { href: "#" }, "Fracas"),
      h(
        "h1.grow.row",
        h("input.title.grow", {
          value: name,
          maxlength: 200,
          "aria-label": "The chronicle's name",
          onchange: rename,
        }),
        h("small", [rules.rules, night > 0 && `Night ${night}`].filter(Boolean).join(" · ")),
      ),
      h(
        "div.tools",
        opener(
          "Players",
          () =>
            playersDialog(
              id,
              (player) => state.online.includes(player),
              () => page.open(null),
            ),
          { class: "quiet" },
        ),
        opener("House rules", () => houseDialog(page), { class: "quiet" }),
        file("Download the story", "story", "md"),
        file("Export", "export", "json"),
      ),
    );
  }

  function characters() {
    const { characters: all, players } = state.view;
    /** @param {Chronicle["characters"][number]} who */
    function drawn(who) {
      const player = players.find((each) => each.id === who.player);
      return glance(
        who,
        async () => page.open(await characterDialog(page, who.id)),
        who.retired && h("span.tag", "Retired"),
        player && player.name !== who.name && h("small", player.name),
        player && !who.retired && state.online.includes(player.id) && h("span.tag.on", "On phone"),
      );
    }
    const gone = all.filter((each) => each.retired || each.lost);
    const [coterie, npcs] = [true, false].map((isPlayed) =>
      all.filter((each) => !gone.includes(each) && (each.player !== null) === isPlayed),
    );
    return h(
      "div.stack",
      h(
        "div.row",
        h("h2.grow", "The coterie"),
        opener("Add characters", () => sourcesDialog(page), { class: !all.length && "main" }),
      ),
      coterie?.length
        ? h("ul", { "aria-label": "The coterie" }, coterie.map(drawn))
        : h("p.note", "Add the players' characters, or drop their files here."),
      npcs && npcs.length > 0 && [h("h2", "NPCs"), h("ul", { "aria-label": "NPCs" }, npcs.map(drawn))],
      gone.length > 0 &&
        h("details", h("summary", `Retired or dead (${gone.length})`), h("ul", gone.map(drawn))),
    );
  }

  /** @param {Entry} entry */
  function entryRow(entry) {
    const { title, time, scene, changes } = entry;
    async function takeBack() {
      const warning = `${title}. This cannot be put back, except by doing it again.`;
      if (!scene && !(await ask("Take it back", warning, ["Take it back"]))) return;
      await call("DELETE", `${path}/ledger/${entry.id}`);
      notify(scene ? "Taken back. The scene is open again, just as it was." : "Taken back.", true);
    }
    return h(
      "li",
      { key: entry.id },
      h(
        "div.grow",
        scene ? h("a.title", { href: `#fight/${scene}` }, title) : h("b.title", title),
        h("small", dated(time)),
        entry.roll && story(linesOf(entry)),
        changeList(changes.filter(({ said }) => said.length).map(({ name, said }) => [name, said])),
      ),
      button("Take back", takeBack, { class: "quiet", "aria-label": `Take back: ${title}` }),
    );
  }

  show(() => {
    const { name, scene, encounters, fights, ledger, characters: all } = state.view;
    const listing = { most: state.most, more };
    document.title = `${name} · Fracas`;
    return h(
      "main.chronicle",
      { key: "chronicle", ...dropZone((file) => page.importFile(file, null)) },
      header(),
      link.state === "refused" && h("p.banner", { role: "status" }, BANNERS.refused),
      h(
        "div.page",
        characters(),
        h(
          "div.stack",
          scene && openScene(scene),
          h(
            "div.row",
            button("Prepare a fight", () => prepare(), { class: !scene && all.length > 0 && "main" }),
            rules.night_flags.length > 0 &&
              opener("Pass nights", () => nightsDialog(page), { disabled: Boolean(scene) || !all.length }),
            filePicker("Open an encounter", takeEncounter),
          ),
          section(
            "Prepared encounters",
            encounters.map((each) => encounterRow(each, bin)),
            listing,
          ),
          section(
            "Past fights",
            fights.map((each) => fightRow(each)),
            listing,
          ),
          section("What has happened", ledger.map(entryRow), listing),
        ),
      ),
      state.dialog?.(),
    );
  });
  return () => {
    link.close();
    bin.close();
    watchForChanges();
  };
}
