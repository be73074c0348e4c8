// The surprise count, shown and sounded. The server decides when it has run out.
import { h, redraw } from "./dom.js";

let audio;
// Browsers allow sound only once the page has been touched.
addEventListener("pointerdown", () => (audio ??= new AudioContext()).resume());

function beep() {
  if (!audio) return;
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 660 }), new GainNode(audio, { gain: 0.2 })];
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.09);
}

export function counter() {
  let [count, began, shown, timer] = [null, 0, 0, null];
  function tick() {
    const number = Math.min(count.seconds, 1 + Math.floor((performance.now() - began) / 1000));
    if (number === shown) return;
    shown = number;
    beep();
    redraw();
  }
  return {
    follow(latest) {
      clearInterval(timer);
      if (latest?.prompt !== count?.prompt) shown = 0;
      count = latest;
      if (!count) return;
      began = performance.now() - count.elapsed * 1000;
      timer = setInterval(tick, 50);
      tick();
    },
    draw: () => count && h("p.count", { role: "timer" }, "Surprise! ", h("b", shown), ` of ${count.seconds}`),
  };
}
