// Who is fighting, holding or aiming at whom, and how far apart they stand. There is no grid.
import { h } from "../core/dom.js";
import { grouped } from "../core/words.js";
import { healthLeft } from "../sheet/trackers.js";

/** @import { Table } from "./table.js" */
/** @typedef {{ name: string, members: Combatant[], x: number, y: number, isLeft: boolean }} Token One combatant, or a crowd. */
/** @typedef {{ from: Token, to: Token, kind: string, isMutual: boolean }} Bond */

const WIDTH = 400;
// From either edge to its column of tokens, which leaves room for the names.
const MARGIN = 128;
const ROW = 33;
const RADIUS = 12;
const MOST_IN_A_COLUMN = 8;
const LONGEST_NAME = 13;
// A name of more letters may be too wide for the margin, and is made to fit it.
const SURE_TO_FIT = 10;
const RULER = 46;
// Of several bonds between two tokens, the first of these is drawn.
const KINDS = ["hold", "aim", "close", "fight"];
/** @type {Record<string, string>} */
const VERBS = { hold: "holds", aim: "aims at", close: "is in close combat with", fight: "is fighting" };

/**
 * One of a numbered crowd goes by their number.
 * @param {string} name
 */
const initial = (name) => `${[...name][0] ?? ""}${name.match(/ (\d)$/)?.[1] ?? ""}`;

/**
 * A column that would be too long has one token for each crowd, and at worst one for all the rest.
 * @param {Combatant[]} people
 */
function tokensFor(people) {
  const isLong = people.length > MOST_IN_A_COLUMN;
  const crowds = grouped(people, (who) => (isLong && who.group ? `${who.side}\n${who.group}` : who.name));
  const named = crowds.map(([, members]) => ({
    name: members.length > 1 ? members[0]?.group : members[0]?.name,
    members,
  }));
  const rest = named.length > MOST_IN_A_COLUMN ? named.splice(MOST_IN_A_COLUMN - 1) : [];
  return rest.length ? [...named, { name: "Others", members: rest.flatMap((each) => each.members) }] : named;
}

/**
 * The players' side is on the left.
 * @param {Combatant[]} cast
 */
function arranged(cast) {
  const home = (cast.find((who) => who.player) ?? cast[0])?.side;
  const columns = [true, false].map((isLeft) =>
    tokensFor(cast.filter((who) => (who.side === home) === isLeft)),
  );
  const height = ROW * Math.max(...columns.map((each) => each.length));
  /** @type {Token[]} */
  const tokens = columns.flatMap((column, side) =>
    column.map(({ name = "", members }, at) => ({
      name: name ?? "",
      members,
      isLeft: side === 0,
      x: side === 0 ? MARGIN : WIDTH - MARGIN,
      y: (height * (at + 0.5)) / column.length,
    })),
  );
  return { tokens, height };
}

/** @param {Token[]} tokens */
function bondsAmong(tokens) {
  const tokenOf = new Map(tokens.flatMap((token) => token.members.map((who) => [who.name, token])));
  /** @type {Map<string, Bond>} */
  const bonds = new Map();
  for (const kind of KINDS) {
    for (const from of tokens) {
      for (const to of from.members.map((who) => tokenOf.get(who.links[kind] ?? ""))) {
        if (!to || to === from) continue;
        const pair = [from, to]
          .map((each) => tokens.indexOf(each))
          .sort()
          .join();
        const known = bonds.get(pair);
        if (!known) bonds.set(pair, { from, to, kind, isMutual: false });
        else if (known.kind === kind && known.to === from) known.isMutual = true;
      }
    }
  }
  return [...bonds.values()];
}

/** @type {(bond: Bond, colour: (side: string) => string) => Drawn} */
function bond({ from, to, kind, isMutual }, colour) {
  const inward = (/** @type {Token} */ token) => (token.isLeft ? 1 : -1);
  const edge = (/** @type {Token} */ token) => token.x + inward(token) * (RADIUS + 4);
  const bend = from.isLeft === to.isLeft ? 35 : 55;
  const curve = `M${edge(from)} ${from.y} C${edge(from) + inward(from) * bend} ${from.y} ${edge(to) + inward(to) * bend} ${to.y} ${edge(to)} ${to.y}`;
  const head = (/** @type {Token} */ token) =>
    h("path.head", { d: `M${edge(token)} ${token.y} l${inward(token) * 8} -4 v8 z` });
  const word = (kind === "hold" || kind === "aim") && VERBS[kind];
  const anchor = from.isLeft ? "start" : "end";
  return h(
    "g.bond",
    { class: `${kind} ${isMutual ? "" : colour(from.members[0]?.side ?? "")}` },
    h("path", { d: curve }),
    head(to),
    isMutual && head(from),
    word &&
      h(
        "text",
        { x: edge(from) + inward(from) * 3, y: from.y + (to.y < from.y ? 15 : -7), "text-anchor": anchor },
        word,
      ),
  );
}

/**
 * Its ring is the health that is left, where the viewer may know it.
 * @type {(token: Token, acting: string, colour: (side: string) => string) => Drawn}
 */
function token({ name, members, x, y, isLeft }, acting, colour) {
  const standing = members.filter((who) => !who.out).length;
  const health = members.reduce((sum, who) => sum + healthLeft(who), 0) / members.length;
  const haveLeft = members.every((who) => who.has_left);
  const count = standing < 10 ? `×${standing}` : standing;
  const mark = haveLeft ? "→" : !standing ? "✕" : members.length > 1 ? count : initial(name);
  const states = [
    colour(members[0]?.side ?? ""),
    !standing && "out",
    haveLeft && "left",
    members.some((who) => who.name === acting) && "acting",
  ];
  const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
  const fitted = short.length > SURE_TO_FIT && {
    textLength: ((MARGIN - RADIUS - 10) * short.length) / LONGEST_NAME,
    lengthAdjust: "spacingAndGlyphs",
  };
  const ring = {
    r: RADIUS,
    pathLength: 100,
    "stroke-dasharray": `${100 * health} 100`,
    transform: "rotate(-90)",
  };
  return h(
    "g.token",
    { key: name, class: states.filter(Boolean).join(" "), transform: `translate(${x} ${y})` },
    h("circle.disc", { r: RADIUS }),
    standing > 0 && h("circle.ring", { ...ring, class: !members[0]?.trackers && "unknown" }),
    h("text.initial", { "text-anchor": "middle", y: 4 }, mark),
    h(
      "text.name",
      { x: (isLeft ? -1 : 1) * (RADIUS + 8), y: 5, "text-anchor": isLeft ? "end" : "start", ...fitted },
      short,
    ),
  );
}

/**
 * Where each stands, in an edition that keeps distances.
 * @type {(standing: Combatant[], top: number, colour: (side: string) => string) => Child}
 */
function ruler(standing, top, colour) {
  const places = grouped(
    standing.toSorted((one, other) => one.position - other.position),
    (who) => String(who.position),
  );
  const [least = 0, most = 0] = [places[0], places.at(-1)].map((each) => Number(each?.[0]));
  const [left, right] = [50, WIDTH - 50];
  let lastLabel = -Infinity;
  const marks = places.map(([position, people]) => {
    const x = left + ((right - left) * (Number(position) - least)) / (most - least);
    const hasRoom = x - lastLabel > 60;
    if (hasRoom) lastLabel = x;
    const sides = grouped(people, (who) => who.side);
    const names = people.length > 1 ? `${people.length}` : initial(people[0]?.name ?? "");
    return h(
      "g",
      { key: position, transform: `translate(${x} ${top})` },
      sides.map(([side], at) =>
        h("circle", { class: colour(side), r: 9, cx: (at - (sides.length - 1) / 2) * 12 }),
      ),
      h("text.initial", { y: 4, "text-anchor": "middle" }, names),
      hasRoom && h("text", { y: 25, "text-anchor": "middle" }, people[0]?.place.replace(/^At /, "") || "0"),
    );
  });
  return h("g.ruler", h("line", { x1: left, x2: right, y1: top, y2: top }), marks);
}

/** @type {(table: Table) => Child} */
export function picture(table) {
  const { cast } = table;
  if (!cast.length) return null;
  const { tokens, height } = arranged(cast);
  const [bonds, colour] = [bondsAmong(tokens), table.colours()];
  const standing = cast.filter((who) => !who.out);
  const isMeasured = standing.some((who) => who.position !== standing[0]?.position);
  const said =
    bonds.map(({ from, to, kind }) => `${from.name} ${VERBS[kind]} ${to.name}.`).join(" ") ||
    "Nobody is fighting anyone yet.";
  return h(
    "svg.picture",
    {
      viewBox: `0 0 ${WIDTH} ${height + (isMeasured ? RULER : 0)}`,
      role: "img",
      "aria-label": said,
    },
    bonds.map((each) => bond(each, colour)),
    tokens.map((each) => token(each, table.scene.over ? "" : table.scene.acting, colour)),
    isMeasured && ruler(standing, height + 14, colour),
  );
}
