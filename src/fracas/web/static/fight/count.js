// The surprise count, shown and sounded. The server decides when it has run out.
import { h, redraw } from "../core/dom.js";

/** @type {AudioContext | undefined} */
let audio;
// Browsers allow sound only after a gesture, and a touch counts as one only when it ends.
for (const gesture of ["pointerup", "touchend", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= new AudioContext();
    audio.resume();
  });
}

function beep() {
  if (!audio) return;
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 660 }), new GainNode(audio, { gain: 0.2 })];
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.09);
}

export class Counter {
  /** @type {Count} */
  #count = {};
  #shown = 0;
  #timer = 0;

  /**
   * @param {Count} count
   * @param {boolean} hasChanged
   */
  follow(count, hasChanged) {
    if (!hasChanged && count.prompt === this.#count.prompt) return;
    clearInterval(this.#timer);
    if (count.prompt !== this.#count.prompt) this.#shown = 0;
    this.#count = { ...count };
    if (!count.prompt) return;
    const began = performance.now() - (count.elapsed ?? 0) * 1000;
    const tick = () =>
      this.#show(Math.min(count.seconds ?? 0, 1 + Math.floor((performance.now() - began) / 1000)));
    this.#timer = setInterval(tick, 50);
    tick();
  }

  draw() {
    const { prompt, seconds } = this.#count;
    return prompt && h("p.count", { role: "timer" }, "Surprise! ", h("b", this.#shown), ` of ${seconds}`);
  }

  /** @param {number} number */
  #show(number) {
    if (number === this.#shown) return;
    this.#shown = number;
    beep();
    redraw();
  }
}
