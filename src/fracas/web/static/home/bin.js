import { call } from "../core/api.js";
import { act } from "../core/notice.js";

const GRACE = 10_000;

/**
 * Things that are to be deleted. Each waits a while, or until the page is left, and can be taken out again
 * until then.
 */
export class Bin {
  /**
   * The timer of each, by its path.
   * @type {Map<string, number>}
   */
  #waiting = new Map();
  #listening = new AbortController();

  /** @param {() => Promise<unknown>} deleted Called after each deletion. */
  constructor(deleted) {
    this.deleted = deleted;
    addEventListener("pagehide", () => this.close(), { signal: this.#listening.signal });
  }

  /** @param {string} path */
  has(path) {
    return this.#waiting.has(path);
  }

  /** @param {string} path */
  put(path) {
    this.#waiting.set(
      path,
      setTimeout(() => this.#delete(path), GRACE),
    );
  }

  /** @param {string} path */
  takeOut(path) {
    clearTimeout(this.#waiting.get(path));
    this.#waiting.delete(path);
  }

  close() {
    this.#listening.abort();
    for (const path of this.#waiting.keys()) this.#delete(path);
  }

  #delete = act(async (/** @type {string} */ path) => {
    this.takeOut(path);
    await call("DELETE", path);
    await this.deleted();
  });
}
