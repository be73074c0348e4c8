// The card that holds the open question: what led to it, and the way to answer.
import { h } from "../../core/dom.js";
import { hint } from "../../core/shortcuts.js";
import { story } from "../../core/story.js";
import { button, tick } from "../../core/widgets.js";
import { capital, listed } from "../../core/words.js";
import { chooser, freshChoice, isBegun } from "./chooser.js";
import { allows, extrasInWords } from "./extras.js";
import { oddsService } from "./odds.js";
import { askedList, isLeftToMe } from "./queue.js";
import { realDice } from "./real-dice.js";
import { pickableDice, rerollButtons } from "./reroll.js";

/** @import { Choice } from "./chooser.js" */
/** @import { Table } from "../table.js" */
/** @typedef {(given: Answer) => unknown} Send */

const MOST_AWAITED = 5;
const MOST_OF_A_BLOW = 6;

/**
 * Gives the function that draws it.
 * @type {(table: Table, count: import("../count.js").Counter) => () => Drawn}
 */
export function questionCard(table, count) {
  /**
   * What has been picked so far, by the id of its question.
   * @type {Map<string, Choice>}
   */
  const choices = new Map();
  const odds = oddsService(table);
  const state = { picked: "" };

  /** An answer that is half given stays in sight, whoever else is asked or comes online. */
  function idInHand() {
    const { asked, prompts } = table.view;
    if (!table.me.storyteller) return Object.keys(prompts)[0] ?? "";
    const open = Object.values(asked).sort((one, other) => one.place - other.place);
    const found =
      asked[state.picked] ??
      open.find(({ id }) => isBegun(choices.get(id))) ??
      open.find((each) => isLeftToMe(table, each));
    return found?.id ?? "";
  }

  /**
   * Between fights, a menu goes away while someone else is asked a reply, and comes back as a new question. So what
   * was being picked from it is kept here, for as long as nothing has befallen its owner.
   * @type {Map<string, Choice>}
   */
  const interrupted = new Map();

  /** @param {string} id */
  function choiceFor(id) {
    for (const old of choices.keys())
      if (!(old in table.view.prompts || old in table.view.asked)) choices.delete(old);
    const prompt = table.view.prompts[id];
    const whose =
      table.scene.kind !== "fight" &&
      prompt?.main &&
      `${table.scene.turn} ${prompt.who} ${JSON.stringify(prompt.offers)} ${prompt.context}`;
    const choice = (whose && interrupted.get(whose)) || (choices.get(id) ?? freshChoice());
    if (whose) interrupted.set(whose, choice);
    choices.set(id, choice);
    return choice;
  }

  /**
   * The extras that are switched on go with it, so it cannot be taken if they could not.
   * @type {(prompt: Question, choice: Choice, send: Send) => Child}
   */
  function advice(prompt, choice, send) {
    const { advice: advised } = prompt;
    const props = { class: "advice", "aria-keyshortcuts": "Enter" };
    if (prompt.secret) return button([hint("↵"), "At random"], () => table.answer(prompt.id), props);
    // Against the count, the advice is only what happens to one who is too slow.
    if (!advised || choice.offer || choice.dice.length > 0 || (prompt.seconds > 0 && !table.me.storyteller))
      return null;
    const offer = prompt.offers.find(
      ({ action, item }) => action === advised.action && item === advised.item,
    );
    const added = Object.fromEntries(
      Object.entries(choice.extras).filter(([key, value]) => advised.extras[key] !== value),
    );
    const more = extrasInWords(prompt.offers, added);
    const { action, item, targets, extras } = advised;
    const take = () =>
      more || choice.always
        ? send({ action, item, targets, extras: { ...extras, ...added } })
        : table.answer(prompt.id);
    const text = [hint("↵"), h("small", "Advice"), " ", advised.label, more && `, with ${more}`];
    return button(text, take, { ...props, disabled: Boolean(more) && !(offer && allows(offer, added)) });
  }

  /** @type {(prompt: Question, choice: Choice) => Child} */
  function offers(prompt, choice) {
    const { who, question, main, secret, controller, barred, pick } = prompt;
    const isPlain =
      !Object.keys(choice.extras).length &&
      !choice.dice.length &&
      prompt.offers.every((offer) => !offer.targets);
    const mayStand = Boolean(who) && !main && !secret && !controller && isPlain;
    choice.always &&= mayStand;
    /** @type {Send} */
    const send = (given) =>
      choice.always
        ? table.edit("always", { who, question, action: given.action, item: given.item })
        : table.answer(prompt.id, given);
    const priced = odds(prompt, choice);
    const asking = {
      table,
      who: who ?? "",
      offers: prompt.offers,
      choice,
      send,
      odds: priced?.on,
      isAction: main && !prompt.seconds,
      isRace: prompt.seconds > 0,
    };
    const reasons = [...new Set(barred.map(({ why }) => capital(why)))];
    return [
      prompt.help && h("p.note", prompt.help),
      !secret && advice(prompt, choice, send),
      pick ? rerollButtons(prompt.offers, pick, choice, send) : chooser(asking),
      secret && advice(prompt, choice, send),
      h(
        "div.footer",
        priced?.note,
        mayStand &&
          tick("Always answer this way", choice.always, (always) => Object.assign(choice, { always })),
        reasons.length > 0 &&
          h(
            "details",
            h("summary", "Not possible now"),
            h(
              "ul.note",
              reasons.map((why) => h("li", why)),
            ),
          ),
      ),
    ];
  }

  function awaited() {
    const names = table.scene.names.filter((name) => table.view.waiting[name]);
    const shown =
      names.length > MOST_AWAITED
        ? [...names.slice(0, MOST_AWAITED - 1), `${names.length - MOST_AWAITED + 1} others`]
        : names;
    return `Waiting for ${listed(shown) || "the Storyteller"}.`;
  }

  return () => {
    const id = idInHand();
    table.link.lookAt(id);
    const prompt = table.view.prompts[id];
    const choice = choiceFor(id);
    const context = table.lines(
      prompt?.context ??
        (table.me.seat || table.me.storyteller ? table.scene.last_blow.slice(-MOST_OF_A_BLOW) : []),
    );
    const { storyteller } = table.me;
    const kept =
      storyteller &&
      table.scene.kept_dice.length > 0 &&
      h("p.note", `Dice kept for the next roll: ${table.scene.kept_dice.join("; ")}.`);
    return h(
      "section.prompt",
      {
        "aria-label": "The question",
        role: "group",
        "aria-disabled": table.isBusy,
        class: prompt && "asking",
      },
      storyteller && askedList(table, id, (picked) => Object.assign(state, { picked })),
      context.length > 0 &&
        h(
          "div.context",
          story(context, (line) => prompt?.pick && pickableDice(line, prompt.pick, choice)),
        ),
      count.draw(),
      h("h2", { "aria-live": "polite" }, prompt?.text ?? (id ? "…" : awaited())),
      table.isLate && h("p.warning", { role: "status" }, "No reply yet. Sending it again…"),
      prompt &&
        h(
          "div.answers",
          { key: id, "data-prompt": id },
          prompt.dice
            ? realDice(prompt.dice, choice, (given) => table.answer(id, given))
            : offers(prompt, choice),
        ),
      !id && storyteller && h("p.note", "Pick a name to answer for them."),
      kept,
    );
  };
}
