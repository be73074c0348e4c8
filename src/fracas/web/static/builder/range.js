// Under a forecast: how far planning could move it, and the plan at each end.
import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { Job } from "../core/job.js";
import { button } from "../core/widgets.js";
import { capital, percent } from "../core/words.js";
import { bodyOf } from "./draft.js";

/** @param {Plan} plan */
export const hasOrders = (plan) => Object.keys(plan.tactics).length > 0;

/** @param {Plan} plan */
export const orders = (plan) =>
  h(
    "ul.bullets",
    plan.plan.map((sentence) => h("li", sentence)),
  );

/**
 * It starts work at once, on the same fights as the `report`.
 * @param {Pick<import("./builder.js").Builder, "doc" | "context">} builder
 * @param {Draft} draft As it was forecast.
 * @param {Values} report
 * @param {(body: Values) => void} change
 */
export function rangePanel({ doc, context }, draft, { seed, fights, side, wins }, change) {
  /** @returns {Job<PlanRange>} */
  const start = () =>
    new Job(post("/jobs", { encounter: bodyOf(draft), kind: "range", seed, fights, ...context }));
  /** @type {{ job: Job<PlanRange>, adopted?: Plan, withPlan?: Draft }} */
  const state = { job: start() };

  /** @param {Plan} plan */
  function control(plan) {
    if (state.adopted === plan && state.withPlan === doc.draft) {
      return h(
        "div.row",
        h("b.grow", "Adopted"),
        button("Take it back", () => doc.undo()),
      );
    }
    const adopt = () => {
      change({ ...bodyOf(draft), ...plan.encounter });
      Object.assign(state, { adopted: plan, withPlan: doc.draft });
    };
    const isStale = doc.draft !== draft;
    return [
      button("Adopt this plan", adopt, {
        disabled: isStale,
        "aria-label": `Adopt the plan for ${plan.side}`,
      }),
      isStale && h("small", "Forecast again first."),
    ];
  }

  /** @param {Plan} plan */
  const card = (plan) =>
    h(
      "div.card",
      h("h4", `Best for ${plan.side}`),
      hasOrders(plan) ? [orders(plan), control(plan)] : h("p.note", plan.plan),
    );

  function below() {
    const { job } = state;
    if (job.result) return h("div.cards", card(job.result.plans.low), card(job.result.plans.high));
    if (job.isRunning) return job.progress("Looking for plans");
    return h(
      "div.row",
      h("span.note.grow", capital(job.error || "the search for plans was stopped.")),
      button("Look again", () => Object.assign(state, { job: start() })),
    );
  }

  const draw = () =>
    h(
      "div.stack.range",
      { role: "group", "aria-label": "The range", "aria-busy": state.job.isRunning },
      h("h3", `How often ${side} win, by who plans`),
      picture(side, wins[side] ?? 0, state.job.result, state.job.isRunning ? "…" : "?"),
      below(),
    );
  return { draw, cancel: () => state.job.cancel() };
}

/**
 * One line from never to always, with a mark at the usual chance and a band out to each end.
 * `unknown` stands for an end that has not been found.
 * @type {(side: string, usual: number, range: PlanRange | null, unknown: string) => Drawn}
 */
function picture(side, usual, range, unknown) {
  const [low, high] = [range?.low ?? usual, range?.high ?? usual];
  /** @type {(from: number, to: number) => object} */
  const span = (from, to) => ({ left: `${100 * from}%`, width: `${100 * (to - from)}%` });
  /** @type {(kind: string, text: string, figure: string) => Drawn} */
  const key = (kind, text, figure) => h(`div.${kind}`, h("dt", text), h("dd", figure));
  return h(
    "figure",
    h(
      "dl",
      key("low", "If the foes plan", range ? percent(low) : unknown),
      key("usual", "As usual", percent(usual)),
      key("high", `If ${side} plan`, range ? percent(high) : unknown),
    ),
    h(
      "div.track",
      { "aria-hidden": true },
      h("div.low", { style: span(low, usual) }),
      h("div.high", { style: span(usual, high) }),
      h("div.usual", { style: { left: `${100 * usual}%` } }),
    ),
    h("div.scale", { "aria-hidden": true }, h("small", "0%"), h("small", "50%"), h("small", "100%")),
  );
}
