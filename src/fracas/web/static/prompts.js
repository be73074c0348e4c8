// The questions that are waiting, and answering them.
import { act } from "./api.js";
import { chooser, freshChoice } from "./chooser.js";
import { h } from "./dom.js";
import { oddsLine } from "./odds-line.js";
import { button, form, label, select, tick } from "./widgets.js";

export function prompter(table) {
  const choices = new Map();
  let picked = null;
  let defence = null;

  const leftToMe = (prompt) => prompt.for_storyteller || !table.view.online?.includes(prompt.controller ?? prompt.who);

  function choiceFor(prompt) {
    for (const id of choices.keys()) if (!table.view.prompts.some((each) => each.id === id)) choices.delete(id);
    if (!choices.has(prompt.id)) choices.set(prompt.id, { ...freshChoice(), always: false, faces: "" });
    return choices.get(prompt.id);
  }

  const answer = (prompt, given = {}) => table.send("answers", { prompt: prompt.id, ...given });

  function question(prompt) {
    const choice = choiceFor(prompt);
    const send = (given) => choice.always
      ? table.edit("always", { who: prompt.who, question: prompt.question, action: given.action, item: given.item })
      : answer(prompt, given);
    const flag = table.rules?.odds_flags.find((each) => each.key === "defence");
    const odds = flag && prompt.main && table.odds.forPrompt(prompt, choice, (defence ??= table.rules.usual_defence), table.view.clock);
    const mayStand = !prompt.main && !prompt.secret && prompt.who && !prompt.controller && prompt.offers.every((offer) => !offer.targets) && !Object.keys(choice.extras).length;
    choice.always &&= mayStand;
    // Against the count, the advice is only what happens to one who is too slow.
    const isRace = prompt.seconds > 0 && !table.me.storyteller;
    const advice = (prompt.advice || prompt.secret) && !choice.offer && !isRace && button([h("kbd", { "aria-hidden": true }, "↵"), prompt.secret ? "At random" : `Advice: ${prompt.advice.label}`],
      () => (choice.always ? send(prompt.advice) : answer(prompt)), { class: "advice", "aria-keyshortcuts": "Enter" });
    return [
      prompt.help && h("p.note.help", prompt.help),
      !prompt.secret && advice,
      chooser(prompt.offers, choice, send, (offer, target) => odds && oddsLine(...odds.of(offer, target))),
      odds && h("p.note.row", `Exact odds${odds.against ? ` on ${odds.against}` : ""}, with the defence`,
        select(flag.choices, defence, (chosen) => (defence = chosen), { "aria-label": "The defence that the odds assume" }),
        odds.undefended && "where it can be used", odds.leftOut.length > 0 && ` (before ${odds.leftOut.map(label).join(", ")})`),
      prompt.secret && advice,
      mayStand && tick("Always answer this way", choice.always, (on) => (choice.always = on)),
      prompt.barred.length > 0 && h("details", h("summary", "Not possible now"),
        h("ul.note", [...new Set(prompt.barred.map((each) => each.why))].map((why) => h("li", label(why))))),
    ];
  }

  function dice(prompt) {
    const { count, sides, marked, working, signs } = prompt.dice;
    const choice = choiceFor(prompt);
    const faces = choice.faces.split(/[\s,;.]+/).filter(Boolean);
    const roll = button("Roll for me", () => answer(prompt), { "aria-keyshortcuts": faces.length ? null : "Enter" });
    if (signs.length) return h("div.options", signs.map((sign) => button(label(sign), () => answer(prompt, { faces: [sign] }))), roll);
    // The field must lose the focus, or it would count as being typed in and be left alone.
    const key = (text, changed, props) => button(text, () => {
      if (document.activeElement.matches("input")) document.activeElement.blur();
      choice.faces = changed.join(" ");
    }, { repeats: true, ...props });
    const focus = (node) => matchMedia("(pointer: fine)").matches && !document.activeElement.matches("input, textarea, select") && node.focus();
    return form(() => answer(prompt, { faces: faces.join(" ") || null }), {},
      h("p", working, marked > 0 && marked < count && `. Give ${marked > 1 ? `those ${marked}` : "that one"} last.`),
      h("label.field", h("span", `Faces: ${faces.length} of ${count}`),
        h("input.faces", { value: choice.faces, inputmode: "decimal", autocomplete: "off", onmount: focus, oninput: act((event) => (choice.faces = event.target.value)) })),
      h("div.keypad", Array.from({ length: sides }, (_, at) => key(at + 1, [...faces, at + 1])), key("⌫", faces.slice(0, -1), { "aria-label": "Delete the last face" })),
      h("div.row", faces.length > 0 && h("button.main", { "aria-keyshortcuts": "Enter" }, "Use these dice"), roll));
  }

  async function adviseAll() {
    for (const prompt of table.view.prompts.filter(isNpc)) {
      if (table.view.prompts.some(({ id }) => id === prompt.id)) await answer(prompt);
    }
  }

  const isNpc = (prompt) => leftToMe(prompt) && !table.view.combatants.find((who) => who.name === (prompt.controller ?? prompt.who))?.player;

  // An answer that is half given stays in sight, whoever else is asked or comes online.
  function isBegun({ id }) {
    const choice = choices.get(id);
    return choice && (choice.faces || choice.offer || Object.keys(choice.extras).length > 0);
  }

  function draw() {
    const { prompts, waiting } = table.view;
    const prompt = prompts.find((each) => each.id === picked) ?? prompts.find(isBegun) ?? prompts.find(leftToMe);
    const tab = (each) => button([each.who ?? "Storyteller", each.controller && `, by ${each.controller}`, !leftToMe(each) && " (phone)"], () => (picked = each.id),
      { key: each.id, class: "chip", "aria-pressed": each === prompt });
    const npcs = table.me.storyteller ? prompts.filter(isNpc).length : 0;
    return h("section.prompt", { "aria-label": "The question", role: "group", "aria-disabled": table.isBusy() },
      table.me.storyteller && (prompts.length > 1 || !prompt) && h("div.row.tabs",
        npcs > 1 && button([h("kbd", { "aria-hidden": true }, "A"), `Advice for ${npcs} NPCs`], adviseAll, { class: "chip advice", "aria-keyshortcuts": "a" }),
        prompts.map(tab)),
      h("h2", { "aria-live": "polite" }, prompt?.text ?? `Waiting for ${waiting.slice(0, 6).join(", ") || "the Storyteller"}${waiting.length > 6 ? " and others" : ""}.`),
      prompt && h("div.stack", { key: prompt.id, "data-prompt": prompt.id }, prompt.dice ? dice(prompt) : question(prompt)),
      !prompt && table.me.storyteller && h("p.note", "Pick a name to answer for them."));
  }
  return draw;
}
