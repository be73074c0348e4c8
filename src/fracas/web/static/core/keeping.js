// Putting characters on the shelf, where none replaces a namesake unasked.
import { get, isRefusal, post } from "./api.js";
import { notify } from "./notice.js";
import { ask } from "./widgets.js";
import { listed } from "./words.js";

const [REPLACE, BOTH] = ["Replace", "Keep both"];

/**
 * Those on the shelf, after those of any `chronicle`.
 * @type {(rules: string, chronicle?: number) => Promise<Kept[]>}
 */
export async function keptCharacters(rules, chronicle) {
  /** @type {[Shelf, { characters: Values[] }]} */
  const [shelf, own] = await Promise.all([
    get("/shelf"),
    chronicle ? get(`/chronicles/${chronicle}/characters`) : { characters: [] },
  ]);
  return [
    ...own.characters.map((body) => ({ name: body.name, body, powers: [], layout: { player: body.player } })),
    ...shelf.characters.filter((each) => each.rules === rules),
  ];
}

/**
 * The name, numbered if it is taken.
 * @type {(name: string, isTaken: (name: string) => boolean) => string}
 */
export function freeName(name, isTaken) {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name} (${number})`;
  return free;
}

/** @type {(names: string[], choices: string[]) => Promise<string | undefined>} */
const askAboutNamesakes = (names, choices) =>
  ask(
    "Kept already",
    `You have kept ${listed(names)} before. Replacing loses the sheet that you kept then.`,
    choices,
  );

/**
 * Gives the name under which the sheet was kept, or nothing if the user thought better of it.
 * @type {(rules: string, sheet: Values, house?: Values, context?: Values) => Promise<string | undefined>}
 */
export async function keepSheet(rules, { player, ...sheet }, house = {}, context = {}) {
  /** @type {(name: string, replace: boolean) => Promise<string>} */
  const keep = async (name, replace) => {
    await post("/shelf/character", {
      rules,
      name,
      body: { ...sheet, name },
      house,
      ...context,
      layout: { player },
      replace,
    });
    return name;
  };
  try {
    return await keep(sheet.name, false);
  } catch (error) {
    if (!isRefusal(error, 409)) throw error;
  }
  const choice = await askAboutNamesakes([sheet.name], [BOTH, REPLACE]);
  if (choice !== BOTH) return choice && keep(sheet.name, true);
  const kept = await keptCharacters(rules);
  return keep(
    freeName(sheet.name, (name) => kept.some((each) => each.name === name)),
    false,
  );
}

/**
 * Keeps combatants as they now are. Says what was done.
 * @type {(fight: number, rules: string, who: string[]) => Promise<void>}
 */
export async function keepFromFight(fight, rules, who) {
  /** @param {boolean} replace */
  const keep = async (replace) => {
    const { kept, dead } = await post(`/fights/${fight}/keep`, { who, replace });
    const said = [
      kept.length && `Kept, with their wounds: ${listed(kept)}.`,
      dead && `Dead, and not kept: ${listed(dead)}.`,
    ];
    notify(said.filter(Boolean).join(" "), true);
  };
  try {
    return await keep(false);
  } catch (error) {
    if (!isRefusal(error, 409)) throw error;
  }
  const namesakes = (await keptCharacters(rules))
    .map(({ name }) => name)
    .filter((name) => who.includes(name));
  if (await askAboutNamesakes(namesakes, [REPLACE])) await keep(true);
}
