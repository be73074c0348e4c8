// The live connection. It counts as live only while the server has been heard from lately.
import { key } from "./api.js";
import { redraw } from "./dom.js";

const SILENCE = 5000;
const BEAT = 1000;
const KEY_REFUSED = 4401;
export const BANNERS = {
  connecting: "Not connected. What you see may be out of date. Trying again…",
  refused: "This link no longer works. Ask the Storyteller for a new one.",
};

export class Link {
  /** @type {"connecting" | "live" | "refused"} */
  state = "connecting";
  /** @type {WebSocket | null} */
  #socket = null;
  #heard = 0;
  #lookingAt = "";
  #listening = new AbortController();
  #timer = setInterval(() => this.#check(), BEAT);

  /**
   * @param {string} path
   * @param {(patch: Values, isFirst: boolean) => void} onPatch The first of each connection is the whole screen.
   * @param {() => unknown} onRefused
   */
  constructor(path, onPatch, onRefused) {
    this.address = `${location.origin.replace("http", "ws")}/api${path}`;
    this.onPatch = onPatch;
    this.onRefused = onRefused;
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", () => this.#check(), { signal });
    addEventListener("online", () => this.#check(), { signal });
    addEventListener("offline", () => this.#lose(), { signal });
    this.#open();
  }

  /**
   * Tells the server which question is on the screen.
   * @param {string} prompt
   */
  lookAt(prompt) {
    if (prompt === this.#lookingAt) return;
    this.#lookingAt = prompt;
    this.#beat();
  }

  close() {
    clearInterval(this.#timer);
    this.#listening.abort();
    this.#drop();
  }

  #open() {
    const socket = new WebSocket(this.address);
    [this.#socket, this.#heard] = [socket, Date.now()];
    socket.onopen = () => socket.send(key());
    socket.onmessage = ({ data }) => {
      const isFirst = this.state !== "live";
      [this.state, this.#heard] = ["live", Date.now()];
      if (isFirst) this.#beat();
      if (data !== "{}") this.onPatch(JSON.parse(data), isFirst);
    };
    socket.onclose = ({ code }) => {
      this.#lose();
      if (code !== KEY_REFUSED) return;
      this.close();
      this.state = "refused";
      this.onRefused();
    };
  }

  #drop() {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #lose() {
    this.#drop();
    this.state = "connecting";
    redraw();
  }

  #beat() {
    if (this.state === "live") this.#socket?.send(document.hidden ? "" : this.#lookingAt);
  }

  #check() {
    if (Date.now() - this.#heard > SILENCE) this.#lose();
    if (this.#socket) this.#beat();
    else this.#open();
  }
}
