// One fight, as this page knows it, and the way to send anything to it.
import { call, get, isRefusal, pause, Refusal } from "../core/api.js";
import { redraw } from "../core/dom.js";
import { latest } from "../core/latest.js";
import { Link } from "../core/link.js";
import { sideColour } from "../core/widgets.js";

// How long the buttons rest after an input, so that a double tap cannot answer the next question too.
const REST = 250;
const PATIENCE = 4000;
const TRIES = 3;
const BY_NUMBERS = new Intl.Collator("en", { numeric: true });
const SECTIONS = [
  "scene",
  "cast",
  "own",
  "waiting",
  "phones",
  "asked",
  "prompts",
  "story",
  "count",
  "changes",
  "chronicle",
];

const emptyView = () =>
  /** @type {View} */ (Object.fromEntries(SECTIONS.map((name) => [name, Object.create(null)])));

export class Table {
  view = emptyView();
  /**
   * Each input that is on its way, with a test of whether the screen still shows what it acted on.
   * @type {Set<{ isOpen: () => boolean, isLate: boolean }>}
   */
  #sending = new Set();
  #restUntil = 0;
  #fetchers = {
    layout: latest(() => get(`/fights/${this.id}/layout`), 0),
    catalogue: latest(() => get(`/fights/${this.id}/catalogue`), 0),
  };

  /**
   * @param {number} id
   * @param {Me} me
   * @param {Rulesets} rulesets Empty, but for the Storyteller.
   * @param {{ onPatch: (patch: Values) => void, onRefused: () => unknown }} listeners
   */
  constructor(id, me, rulesets, { onPatch, onRefused }) {
    this.id = id;
    this.me = me;
    this.rulesets = rulesets;
    /** @type {(patch: Values, isFirst: boolean) => void} */
    const take = (patch, isFirst) => {
      if (isFirst) this.view = emptyView();
      for (const [name, parts] of Object.entries(patch)) {
        const section = /** @type {Values} */ (this.view)[name];
        for (const [key, part] of Object.entries(parts)) {
          if (part === null) delete section[key];
          else section[key] = part;
        }
      }
      onPatch(patch);
      redraw();
    };
    this.link = new Link(this.path("live", { patches: "true" }), take, onRefused);
  }

  /**
   * A player may hold several seats, so theirs says which is meant.
   * @param {string} route
   * @param {Record<string, string>} [query]
   */
  path(route, query = {}) {
    const { role, seat } = this.me;
    const search = String(new URLSearchParams(role === "player" ? { ...query, seat } : query));
    return `/fights/${this.id}/${route}${search && `?${search}`}`;
  }

  get scene() {
    return this.view.scene;
  }

  get rules() {
    return this.rulesets[this.scene.rules];
  }

  /** Everyone who is in sight, in the order in which they came. */
  get cast() {
    return this.scene.names.flatMap((name) => this.view.cast[name] ?? []);
  }

  /** The end of the story, oldest first. */
  get story() {
    return Object.values(this.view.story).sort((one, other) => BY_NUMBERS.compare(one.id, other.id));
  }

  /** @returns {Layout | null} Once it has come. */
  get layout() {
    return this.#fetchers.layout(this.link.state).answer;
  }

  /** @returns {Catalogue | null} Once it has come. It is the Storyteller's alone. */
  get catalogue() {
    return this.#fetchers.catalogue(this.link.state).answer;
  }

  get isSending() {
    return [...this.#sending].some((each) => each.isOpen());
  }

  get isBusy() {
    return this.link.state !== "live" || Date.now() < this.#restUntil || this.isSending;
  }

  /** Whether an input has had no reply, and is being sent again. */
  get isLate() {
    return [...this.#sending].some((each) => each.isLate && each.isOpen());
  }

  /** @param {string[]} ids */
  lines(ids) {
    return ids.flatMap((id) => this.view.story[id] ?? []);
  }

  /** Gives the class that colours a side. The players' comes first. */
  colours() {
    const cast = this.cast;
    const sides = [...new Set([...cast.filter((who) => who.player), ...cast].map((who) => who.side))];
    return (/** @type {string} */ side) => sideColour(sides, side);
  }

  /**
   * @param {string} prompt
   * @param {Values} [given]
   */
  answer(prompt, given) {
    return this.#send("answers", { prompt, ...given }, () => prompt in this.view.prompts);
  }

  /** @param {string[]} prompts */
  followAdvice(prompts) {
    return this.#send("advice", { prompts }, () => prompts.every((id) => id in this.view.asked));
  }

  /**
   * @param {string} edit
   * @param {Values} [details]
   */
  edit(edit, details = {}) {
    return this.timed("edits", { edit, details });
  }

  /**
   * An input that is meant for the fight as it is now.
   * @param {string} route
   * @param {Values} [body]
   */
  timed(route, body = {}) {
    const { clock } = this.scene;
    return this.#send(route, { clock, ...body }, () => this.scene.clock === clock);
  }

  /**
   * The table acts once however often an input is sent, so one with no reply is sent again.
   * @param {string} route
   * @param {Values} body
   * @param {() => boolean} isOpen
   */
  async #send(route, body, isOpen) {
    const sending = { isOpen, isLate: false };
    this.#sending.add(sending);
    try {
      for (let tried = 1; ; tried++) {
        try {
          return void (await call("POST", this.path(route), body, PATIENCE * tried));
        } catch (error) {
          if (sending.isLate && isRefusal(error, 409)) return;
          if (!isRefusal(error, 0)) throw error;
          if (tried === TRIES)
            throw new Refusal(0, {
              error: "the table has not replied. If the question is still here, answer it again.",
            });
        }
        sending.isLate = true;
        redraw();
        await pause(REST);
      }
    } finally {
      this.#sending.delete(sending);
      if (!sending.isLate) this.#restUntil = Date.now() + REST;
      setTimeout(redraw, REST + 5);
    }
  }
}
