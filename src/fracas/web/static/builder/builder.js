// The builder: an encounter's sides, its sheets, its house rules and its forecast.
import { get, isRefusal, post, Refusal } from "../core/api.js";
import { h, redraw, show, takesText } from "../core/dom.js";
import { latest, WHILE_TYPING } from "../core/latest.js";
import { notify } from "../core/notice.js";
import { downloadEncounter } from "../core/own-powers.js";
import { dropZone } from "../core/uploads.js";
import { button, withText } from "../core/widgets.js";
import { listed } from "../core/words.js";
import { startFight } from "../home/home.js";
import { houseOf } from "../sheet/catalogue.js";
import { fieldsOf, forgetOpened } from "../sheet/fields.js";
import { besides, hasFault, inside, problemsAt } from "../sheet/spots.js";
import { adding } from "./adding.js";
import { EncounterDocument } from "./document.js";
import { bodyOf, castOf, draftOf, withPart } from "./draft.js";
import { forecaster } from "./forecast.js";
import { ownPowers, powerDialog } from "./own-powers.js";
import { sheetDialog } from "./sheet-dialog.js";
import { sideColumns } from "./sides.js";

/**
 * What the builder's parts share. `open` is the dialog that is showing, `spot` has the draft's problems,
 * and `preview` the trackers and powers of the open sheet. `context` goes with each request, and names any `chronicle`.
 * @typedef {{ chronicle: Shelved["chronicle"], context: { chronicle?: number }, doc: EncounterDocument, rules: Rules, catalogue: Catalogue, spot: Spot, tools: Child,
 *   preview: SheetReview | null, isReviewed: boolean,
 *   open: { sheet?: number, power?: number, side?: string }, show: (open: Builder["open"]) => void }} Builder
 */

/**
 * Gives the function that closes it.
 * @type {(id: number, rulesets: Rulesets) => Promise<() => void>}
 */
export async function openBuilder(id, rulesets) {
  /** @type {Shelved} */
  const stored = await get(`/shelf/encounter/${id}`);
  const rules = rulesets[stored.rules];
  if (!rules) throw new Refusal(404, { error: `The ruleset ${stored.rules} is not installed.` });
  const doc = new EncounterDocument(stored, rules);
  const { chronicle, left_out: leftOut = [] } = stored;
  const context = chronicle ? { chronicle: chronicle.id } : {};
  if (leftOut.length) notify(`Dead or retired, and so left out: ${listed(leftOut)}.`);
  /** @type {(house?: Values) => Promise<Catalogue>} */
  const fetchCatalogue = (house) => post("/catalogue", { rules: rules.rules, house, ...context });
  // While the house rules have a fault, the last catalogue that could be made serves. The review says what is wrong.
  const first = await fetchCatalogue(houseOf(doc.draft.encounter)).catch((error) =>
    isRefusal(error, 400) ? fetchCatalogue() : Promise.reject(error),
  );
  const firstHouse = JSON.stringify(houseOf(doc.draft.encounter));
  const catalogues = latest(
    (house) => (JSON.stringify(house) === firstHouse ? Promise.resolve(first) : fetchCatalogue(house)),
    WHILE_TYPING,
  );
  const reviews = latest(
    async ({ encounter, sheet }) => ({
      ...(await post("/review", { encounter, sheet, ...context })),
      place: sheet,
    }),
    WHILE_TYPING,
  );
  /** @type {Builder} */
  const builder = {
    chronicle,
    context,
    doc,
    rules,
    catalogue: first,
    spot: { path: [], problems: [] },
    tools: null,
    preview: null,
    isReviewed: false,
    open: {},
    show(open) {
      forgetOpened();
      builder.open = open;
    },
  };
  const newcomers = adding(builder);
  const power = powerDialog(builder);
  // What comes back has a chronicle's house rules in it, which must not become the encounter's own.
  const ownRules = () =>
    chronicle ? { options: doc.draft.encounter.options, ...houseOf(doc.draft.encounter) } : {};
  const forecast = forecaster(builder, (body) =>
    doc.change(draftOf({ ...body, ...ownRules() }, doc.draft, rules)),
  );

  function review() {
    const encounter = bodyOf(doc.draft);
    builder.catalogue = catalogues(houseOf(encounter)).answer ?? builder.catalogue;
    const { answer, isCurrent } = reviews({
      encounter,
      sheet: builder.open.sheet,
      isCut: doc.status === "failed",
    });
    builder.spot = { path: [], problems: answer?.problems ?? [] };
    builder.preview = answer && answer.place === builder.open.sheet ? answer.sheet : null;
    builder.isReviewed = isCurrent && Boolean(answer);
  }

  function tools() {
    const texts = { saved: "Saved", saving: "Saving…", failed: "Not saved", conflict: "Not saved" };
    return h(
      "div.tools",
      h("span.status", { role: "status", class: doc.status }, texts[doc.status]),
      button("↶ Undo", () => doc.undo(), { class: "quiet", disabled: !doc.past.length, repeats: true }),
      button("↷ Redo", () => doc.redo(), { class: "quiet", disabled: !doc.future.length, repeats: true }),
    );
  }

  function banner() {
    if (doc.status === "failed") {
      return h(
        "p.banner",
        `Your latest changes are not saved: ${doc.reason} This browser keeps them, and tries again by itself.`,
      );
    }
    return (
      doc.status === "conflict" &&
      h(
        "div.banner.row",
        h("span.grow", "This encounter was changed in another tab, so your latest changes are not saved."),
        button("Keep mine", () => doc.resolve(true)),
        button("Take the other", () => doc.resolve(false)),
      )
    );
  }

  function header() {
    const { name } = doc.draft.encounter;
    const rename = withText((text) => text.trim() && doc.change(withPart(doc.draft, "name", text)));
    /** @type {(text: string, kind: string) => Drawn} */
    const download = (text, kind) =>
      button(text, () => downloadEncounter(name, kind, bodyOf(doc.draft), context), { class: "quiet" });
    return h(
      "header.bar",
      h("a.brand", { href: "#" }, "Fracas"),
      chronicle && h("a", { href: `#chronicle/${chronicle.id}` }, "Chronicle"),
      h(
        "h1.grow.row",
        h("input.title.grow", {
          value: name,
          maxlength: 200,
          "aria-label": "The encounter's name",
          oninput: rename,
          onblur: redraw,
        }),
        h("small", rules?.rules),
      ),
      builder.tools,
      h(
        "div.tools",
        download("Download", "yaml"),
        download("As CSV", "csv"),
        button("Fight", () => startFight(bodyOf(doc.draft), context), { class: "main" }),
      ),
    );
  }

  function houseRules() {
    const spot = inside(builder.spot, "options");
    const change = (/** @type {Values} */ options) => doc.change(withPart(doc.draft, "options", options));
    const usual = builder.rules.options.map((each) => ({
      ...each,
      default: chronicle?.options[each.key] ?? each.default,
    }));
    const fields = fieldsOf(usual, doc.draft.encounter.options ?? {}, change, spot);
    return h(
      "details.card",
      { unfold: hasFault(spot) },
      h("summary", "House rules"),
      chronicle &&
        h(
          "p.note",
          `Those of ${chronicle.name} apply, with its own powers. A change here is for this encounter alone.`,
        ),
      h("div.grid", fields),
    );
  }

  function draw() {
    review();
    builder.tools = tools();
    document.title = `${doc.draft.encounter.name} · Fracas`;
    const { sheet, side } = builder.open;
    return h(
      "main.builder",
      { key: "builder", ...dropZone((file) => newcomers.drop(file)) },
      header(),
      banner(),
      h(
        "div.page",
        problemsAt(besides(builder.spot, ["combatants", "sides", "powers", "options"])),
        sideColumns(builder, newcomers.takeFor),
        h("div.house", ownPowers(builder), houseRules()),
        forecast.draw(),
      ),
      sheet !== undefined && castOf(doc.draft)[sheet] && sheetDialog(builder, sheet),
      side !== undefined && newcomers.draw(side),
      power(),
      newcomers.notes(),
    );
  }

  /**
   * In a field, these keys undo its typing.
   * @param {KeyboardEvent} event
   */
  function undoByKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || takesText(event.target))
      return;
    event.preventDefault();
    if (event.shiftKey) doc.redo();
    else doc.undo();
    redraw();
  }

  addEventListener("keydown", undoByKey);
  show(draw);
  return () => {
    removeEventListener("keydown", undoByKey);
    forecast.cancel();
    doc.close();
  };
}
