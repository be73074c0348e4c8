// A draft that is being worked on: its undo history, and saving it.
import { call, get, isRefusal, key, pause, Refusal } from "../core/api.js";
import { redraw, takesText } from "../core/dom.js";
import { dismiss } from "../core/notice.js";
import { bodyOf, draftOf } from "./draft.js";

const DELAY = 150;
const RETRY = 2000;
const PATIENCE = 5000;
const MOST_UNDOS = 200;

/** @param {Draft} draft */
const layoutOf = ({ sides, players }) => ({ sides, players });

/**
 * Until the table has a change, the browser keeps it, so that it outlasts a reload.
 * A save that fails is tried again. One that would overwrite another tab's waits for the user's word.
 */
export class EncounterDocument {
  /** @type {"saved" | "saving" | "failed" | "conflict"} */
  status = "saved";
  /** Why the last save failed. */
  reason = "";
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];
  /**
   * The field whose typing is one step to undo.
   * @type {Element | null}
   */
  #typingIn = null;
  #isSaving = false;
  #isClosed = false;

  /**
   * @param {Shelved} stored
   * @param {Rules} rules
   */
  constructor(stored, rules) {
    this.rules = rules;
    this.path = `/shelf/encounter/${stored.id}`;
    // Another table at this address has other encounters of the same numbers.
    this.backup = `draft/${key().slice(0, 8)}/${stored.id}`;
    this.revision = stored.revision;
    this.saved = draftOf(stored.body, stored.layout, rules);
    /** @type {Draft} */
    this.draft = this.saved;
    const unsaved = JSON.parse(
      sessionStorage.getItem(this.backup) ?? localStorage.getItem(this.backup) ?? "null",
    );
    if (unsaved) {
      this.revision = unsaved.revision;
      this.change(unsaved.draft);
    }
  }

  /** @param {Draft} draft */
  change(draft) {
    const field =
      takesText(document.activeElement) && document.activeElement?.tagName !== "SELECT"
        ? document.activeElement
        : null;
    if (!field || field !== this.#typingIn) this.past = [...this.past, this.draft].slice(-MOST_UNDOS);
    this.future = [];
    this.#become(draft);
    this.#typingIn = field;
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /**
   * Settles a conflict. The version that gives way can still be had by Undo.
   * @param {boolean} keepsMine
   */
  async resolve(keepsMine) {
    /** @type {Shelved} */
    const stored = await get(this.path);
    const [mine, theirs] = [this.draft, draftOf(stored.body, stored.layout, this.rules)];
    Object.assign(this, { revision: stored.revision, saved: theirs, status: "saving", future: [] });
    this.past.push(keepsMine ? theirs : mine);
    this.#become(keepsMine ? mine : theirs);
  }

  /** A save that is under way goes on, and anything else waits in the browser for the next visit. */
  close() {
    this.#isClosed = true;
  }

  /**
   * @param {Draft[]} from
   * @param {Draft[]} to
   */
  #step(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.#become(draft);
  }

  /** @param {Draft} draft */
  #become(draft) {
    [this.draft, this.#typingIn] = [draft, null];
    if (this.status === "saved") this.status = "saving";
    dismiss();
    this.#backUp();
    if (!this.#isSaving) this.#saveAll();
  }

  #backUp() {
    const mine = sessionStorage.getItem(this.backup);
    if (this.draft === this.saved) {
      sessionStorage.removeItem(this.backup);
      if (localStorage.getItem(this.backup) === mine) localStorage.removeItem(this.backup);
      return;
    }
    const text = JSON.stringify({ revision: this.revision, draft: this.draft });
    for (const storage of [sessionStorage, localStorage]) storage.setItem(this.backup, text);
  }

  async #saveAll() {
    this.#isSaving = true;
    await pause(DELAY);
    while (this.draft !== this.saved && this.status !== "conflict") {
      try {
        await this.#save(this.draft);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        Object.assign(this, { status: "failed", reason: error.message });
        redraw();
        await pause(RETRY);
        if (this.#isClosed) return;
      }
    }
    if (this.status !== "conflict") this.status = "saved";
    this.#isSaving = false;
    redraw();
  }

  /** @param {Draft} draft */
  async #save(draft) {
    const [body, layout] = [bodyOf(draft), layoutOf(draft)];
    try {
      await call(
        "PUT",
        this.path,
        { rules: this.rules.rules, name: draft.encounter.name, body, layout, revision: this.revision },
        PATIENCE,
      );
      this.revision += 1;
    } catch (error) {
      if (!isRefusal(error, 409)) throw error;
      // What is there may be an earlier state of this very draft, whose reply was lost.
      /** @type {Shelved} */
      const stored = await get(this.path);
      const isStored = (/** @type {Draft} */ each) =>
        JSON.stringify([bodyOf(each), layoutOf(each)]) === JSON.stringify([stored.body, stored.layout]);
      if ([draft, ...this.#sent].some(isStored)) this.revision = stored.revision;
      else this.status = "conflict";
      return;
    } finally {
      this.#sent.push(draft);
    }
    [this.saved, this.status, this.#sent] = [draft, "saving", []];
    this.#backUp();
  }

  /**
   * The drafts that have been sent since the last that is known to have been saved.
   * @type {Draft[]}
   */
  #sent = [];
}
