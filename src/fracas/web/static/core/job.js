// Long work on the server, followed until it ends.
import { call, get, pause } from "./api.js";
import { h, redraw } from "./dom.js";
import { button } from "./widgets.js";

const POLL = 200;

/**
 * A job's progress, and then its `result` or its `error`. The page is redrawn as they change, and closing it stops the job.
 * @template Result
 */
export class Job {
  /** @type {Result | null} */
  result = null;
  error = "";
  cancelled = false;
  done = 0;
  total = 1;
  #path = "";

  /**
   * @param {Promise<{ id: number }>} started The reply to the request that starts it.
   * @param {(result: Result) => unknown} [then]
   */
  constructor(started, then) {
    const listening = new AbortController();
    addEventListener("pagehide", () => this.cancel(), { signal: listening.signal });
    this.#follow(started)
      .then(() => this.result && then?.(this.result))
      .catch((error) => Object.assign(this, { error: error.problem ?? error.message }))
      .finally(() => {
        listening.abort();
        redraw();
      });
  }

  get isRunning() {
    return !this.result && !this.error && !this.cancelled;
  }

  cancel() {
    if (!this.isRunning) return;
    this.cancelled = true;
    if (this.#path) call("DELETE", this.#path).catch(() => null);
  }

  /** @param {string} name What is being worked out. */
  progress(name) {
    return h(
      "div.row",
      h("progress.grow", { max: this.total, value: this.done, "aria-label": name }),
      button("Stop", () => this.cancel(), { class: "quiet" }),
    );
  }

  /** @param {Promise<{ id: number }>} started */
  async #follow(started) {
    this.#path = `/jobs/${(await started).id}`;
    if (this.cancelled) await call("DELETE", this.#path);
    while (this.isRunning) {
      const { done, total, result, error } = await get(this.#path);
      if (!this.cancelled) Object.assign(this, { done, total, result, error });
      redraw();
      if (this.isRunning) await pause(POLL);
    }
  }
}
