// The Storyteller's odds and chances, fetched in the background as the fight moves.
import { get, post } from "./api.js";
import { redraw } from "./dom.js";

const MOST_TARGETS = 12;

// Keeps the answer to the latest question, with never more than one request under way.
function latest(fetcher, delay) {
  let [wanted, answered, answer, busy] = [null, null, null, false];
  async function run() {
    busy = true;
    await new Promise((resolve) => setTimeout(resolve, delay));
    const asked = wanted;
    answer = await fetcher(JSON.parse(asked)).catch(() => null);
    [answered, busy] = [asked, false];
    redraw();
  }
  return (question) => {
    wanted = JSON.stringify(question);
    if (wanted !== answered && !busy) run();
    return { answer, isCurrent: wanted === answered };
  };
}

export function oddsService(fight) {
  const chances = latest(() => get(`/fights/${fight}/chances`), 400);
  const attacks = latest(({ query }) => post(`/fights/${fight}/odds`, query), 30);

  // Before an offer is picked, each is priced against the likeliest target. After, it is against each target.
  function forPrompt(prompt, choice, defence, clock) {
    const picked = prompt.offers.find((offer) => offer.label === choice.offer);
    const likeliest = (offer) => offer.targets?.find((name) => prompt.advice?.targets.includes(name)) ?? offer.targets?.[0];
    const pairs = picked
      ? (picked.targets ?? []).slice(0, MOST_TARGETS).map((name) => [picked, name])
      : prompt.offers.filter((offer) => offer.targets || offer.help).slice(0, 60).map((offer) => [offer, likeliest(offer)]);
    if (!pairs.length) return null;
    const asked = pairs.map(([{ action, item }, name]) => ({ action, item, targets: name ? [name] : [], extras: choice.extras }));
    const { answer, isCurrent } = attacks({ clock, query: { actor: prompt.who, attacks: asked, defence } });
    const found = isCurrent && answer ? answer.odds : [];
    return {
      against: picked ? null : pairs[0][1],
      leftOut: [...new Set(found.flatMap((odds) => odds?.left_out ?? []))],
      undefended: found.some((odds) => odds && odds.defence !== defence),
      of(offer, target = likeliest(offer)) {
        return [found[pairs.findIndex(([each, name]) => each === offer && name === target)], target, Boolean(target) && !picked && target !== pairs[0][1]];
      },
    };
  }
  return { chances, forPrompt };
}
