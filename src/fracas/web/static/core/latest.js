import { pause } from "./api.js";
import { redraw } from "./dom.js";

/** The delay for a question that changes with every key. */
export const WHILE_TYPING = 120;

/**
 * Gives a function to call while drawing. It has the last answer that came, and asks for that to the latest
 * question after a `delay`, with never more than one request under way. A request that fails answers null.
 * @template Answer
 * @param {(question: any) => Promise<Answer>} request
 * @param {number} delay
 * @returns {(question: unknown) => { answer: Answer | null, isCurrent: boolean }}
 */
export function latest(request, delay) {
  let [wanted, answered, isBusy] = ["", "", false];
  /** @type {Answer | null} */
  let answer = null;

  async function run() {
    isBusy = true;
    await pause(delay);
    const asked = wanted;
    answer = await request(JSON.parse(asked)).catch(() => null);
    [answered, isBusy] = [asked, false];
    redraw();
  }

  return (question) => {
    wanted = JSON.stringify(question);
    if (wanted !== answered && !isBusy) run();
    return { answer, isCurrent: wanted === answered };
  };
}
