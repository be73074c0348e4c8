// An encounter as the builder holds it, and the changes that keep its parts in step. None alters the draft that it is given.
import { freeName } from "../core/keeping.js";
import { merged } from "../core/own-powers.js";
import { folded } from "../core/words.js";
import { withKey } from "../sheet/spots.js";

const USUAL_SIDES = ["coterie", "foes"];

/** @type {(draft: Draft) => Values[]} */
export const castOf = ({ encounter }) => encounter.combatants;

/** @type {(draft: Draft, combatants: Values[]) => Draft} */
export const withCast = (draft, combatants) => ({ ...draft, encounter: { ...draft.encounter, combatants } });

/** @type {(draft: Draft, key: string, value: unknown) => Draft} */
export const withPart = (draft, key, value) => ({
  ...draft,
  encounter: withKey(draft.encounter, key, value),
});

/**
 * A sheet that is `like` a ready-made one, spelled out.
 * @type {(entry: Values, rules: Rules) => Values}
 */
function spelledOut({ like, ...entry }, rules) {
  const model = rules.foes[like];
  if (!model) return like ? { like, ...entry } : entry;
  const ratings = Object.keys(model).filter(
    (key) => model[key]?.constructor === Object && entry[key]?.constructor === Object,
  );
  return {
    name: like,
    ...model,
    ...entry,
    ...Object.fromEntries(ratings.map((key) => [key, { ...model[key], ...entry[key] }])),
  };
}

/**
 * Every sheet then says whether it is a player's. Where a file says it of none, the first side's are.
 * @type {(body: Values, layout: Partial<Draft>, rules: Rules) => Draft}
 */
export function draftOf({ sides: settings = {}, ...body }, layout, rules) {
  /** @type {Values[]} */
  const entries = (Array.isArray(body.combatants) ? body.combatants : []).map((/** @type {Values} */ each) =>
    spelledOut(each, rules),
  );
  const isSaid = entries.some((each) => "player" in each);
  const names = [
    ...(layout.sides ?? []).map(({ name }) => name),
    ...entries.map(({ side }) => side).filter(Boolean),
  ];
  const sideCalled = (/** @type {string | undefined} */ name) =>
    names.find((each) => folded(each) === folded(name ?? ""));
  if (!names.length) names.push(...USUAL_SIDES);
  const combatants = entries.map((each) => ({
    ...each,
    side: sideCalled(each.side) ?? names[0],
    player: isSaid ? Boolean(each.player) : sideCalled(each.side) === sideCalled(entries[0]?.side),
  }));
  const sides = [...new Set(names.map(sideCalled))].map((name = "") => {
    const isEmpty = !combatants.some(({ side }) => side === name);
    return {
      name,
      settings: (isEmpty ? layout.sides?.find((each) => each.name === name)?.settings : settings[name]) ?? {},
    };
  });
  const players =
    layout.players ?? combatants.find((each) => each.player)?.side ?? (combatants.length ? "" : names[0]);
  return { encounter: { name: "A fight", ...body, rules: rules.rules, combatants }, sides, players };
}

/**
 * The encounter as a file has it.
 * @param {Draft} draft
 */
export function bodyOf(draft) {
  const used = draft.sides.filter(
    ({ name, settings }) => Object.keys(settings).length && castOf(draft).some(({ side }) => side === name),
  );
  return {
    ...draft.encounter,
    sides: Object.fromEntries(used.map(({ name, settings }) => [name, settings])),
  };
}

/**
 * Everyone on that side becomes a player, and everyone else an NPC.
 * @type {(draft: Draft, side: string) => Draft}
 */
export const withPlayers = (draft, side) => ({
  ...withCast(
    draft,
    castOf(draft).map((each) => ({ ...each, player: each.side === side })),
  ),
  players: side,
});

/** @type {(draft: Draft, old: string, name: string) => Draft} */
export const withSideRenamed = (draft, old, name) => ({
  ...withCast(
    draft,
    castOf(draft).map((each) => (each.side === old ? { ...each, side: name } : each)),
  ),
  sides: draft.sides.map((each) => (each.name === old ? { ...each, name } : each)),
  players: draft.players === old ? name : draft.players,
});

/** @type {(draft: Draft, name: string) => boolean} */
export const hasSide = (draft, name) => draft.sides.some((each) => folded(each.name) === folded(name));

/** @type {(draft: Draft, name: string) => boolean} */
export const hasCombatant = (draft, name) =>
  castOf(draft).some((each) => folded(each.name ?? "") === folded(name));

/**
 * Every name that the encounter's combatants will have, with those of the crowds.
 * @param {Values[]} entries
 */
export const namesIn = (entries) =>
  entries.flatMap(({ name, count = 1 }) =>
    count > 1 ? Array.from({ length: Math.min(500, count) }, (_, at) => `${name} ${at + 1}`) : [name],
  );

/**
 * Newcomers join a side, under names that are free, with their own powers. More of a foe who is there join the same crowd.
 * @type {(draft: Draft, side: string, entries: Values[], brought?: Values[]) => Draft}
 */
export function withNewcomers(draft, side, entries, brought = []) {
  const { powers } = merged(draft.encounter.powers ?? [], brought);
  let grown = powers.length ? withPart(draft, "powers", powers) : draft;
  for (const entry of entries) {
    const placed = { ...entry, side, player: side === draft.players && entry.player !== false };
    const cast = castOf(grown);
    const at = entry.count
      ? cast.findIndex(
          (each) => JSON.stringify({ ...each, count: 0 }) === JSON.stringify({ ...placed, count: 0 }),
        )
      : -1;
    const name = freeName(entry.name, (each) => hasCombatant(grown, each));
    grown = withCast(
      grown,
      at < 0
        ? [...cast, { ...placed, name }]
        : cast.with(at, { ...placed, count: (cast[at]?.count ?? 1) + entry.count }),
    );
  }
  return grown;
}

/**
 * Goals, plans and other sheets go on meaning the same combatant.
 * @type {(draft: Draft, place: number, name: string, fields: Field[]) => Draft}
 */
export function withCombatantRenamed(draft, place, name, fields) {
  const { name: old = "", count = 1 } = castOf(draft)[place] ?? {};
  const [before, after] = [old, name].map((each) => [each, ...namesIn([{ name: each, count }])]);
  const renamed = (/** @type {string} */ given) =>
    after?.[before?.findIndex((each) => folded(each) === folded(given)) ?? -1] ?? given;
  /** @type {(values: Values, keys: string[]) => Values} */
  const followed = (values, keys) => ({
    ...values,
    ...Object.fromEntries(keys.filter((key) => values[key]).map((key) => [key, renamed(values[key])])),
    ...(values.tactics?.targets && {
      tactics: { ...values.tactics, targets: [values.tactics.targets].flat().map(renamed) },
    }),
  });
  const ties = fields.filter((each) => each.someone).map(({ key }) => key);
  return {
    ...withCast(
      draft,
      castOf(draft).map((each, at) => followed(at === place ? { ...each, name } : each, ties)),
    ),
    sides: draft.sides.map((side) => ({ ...side, settings: followed(side.settings, ["who"]) })),
  };
}

/**
 * Sheets go on having a power of the encounter's own when its name changes.
 * @type {(draft: Draft, place: number, entry: Values) => Draft}
 */
export function withPower(draft, place, entry) {
  const old = draft.encounter.powers[place].name ?? "";
  const renamed = (/** @type {string} */ given) => (folded(given) === folded(old) ? entry.name : given);
  /** @param {Values} sheet */
  const followed = (sheet) => ({
    ...sheet,
    ...Object.fromEntries(
      ["powers", "merits", "active"]
        .filter((key) => Array.isArray(sheet[key]))
        .map((key) => [key, sheet[key].map(renamed)]),
    ),
  });
  return withCast(
    withPart(draft, "powers", draft.encounter.powers.with(place, entry)),
    castOf(draft).map(followed),
  );
}
