// The Storyteller's dialog for finding a side's best plan from where a fight stands.
import { hasOrders, orders } from "../../builder/range.js";
import { post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { Job } from "../../core/job.js";
import { notify } from "../../core/notice.js";
import { button, dialog } from "../../core/widgets.js";
import { capital } from "../../core/words.js";

const FIGHTS = 2000;

/** @type {import("../fight.js").Dialog} */
export function bestPlan(table, close) {
  /** @type {{ side: string, clock: number, job: Job<Plan> } | null} */
  let search = null;

  /** @param {string} side */
  function look(side) {
    search?.job.cancel();
    search = {
      side,
      clock: table.scene.clock,
      job: new Job(post(`/fights/${table.id}/plan`, { side, fights: FIGHTS })),
    };
  }

  function leave() {
    search?.job.cancel();
    close();
  }

  /** @param {Plan} plan */
  async function adopt(plan) {
    await table.edit("tactics", { tactics: plan.tactics });
    notify(`Advice and autopilot now follow the plan for ${plan.side}. Undo takes it back.`, true);
    leave();
  }

  function found() {
    if (!search) return h("p.note", "Pick a side. Nothing changes until you adopt its plan.");
    const { job, clock } = search;
    const plan = job.result;
    if (job.isRunning) return job.progress("Looking for a plan");
    if (!plan) return h("p.warning", capital(job.error || "the search was stopped."));
    return [
      clock !== table.scene.clock && h("p.warning", "The fight has moved on since this was worked out."),
      h("p.verdict", plan.verdict),
      hasOrders(plan) && [
        orders(plan),
        h(
          "div.row",
          button("Adopt this plan", () => adopt(plan), { class: "main" }),
        ),
      ],
    ];
  }

  /** @param {string} side */
  const choice = (side) => button(side, () => look(side), { "aria-pressed": search?.side === side });
  return () =>
    dialog(
      { title: "The best plan from here", close: leave },
      h("div.row", table.scene.sides.map(choice)),
      found(),
    );
}
