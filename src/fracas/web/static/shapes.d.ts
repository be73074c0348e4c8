// The JSON that the server sends, and the few types that every module shares.

// biome-ignore lint/suspicious/noExplicitAny: what a sheet or an entry holds is up to the ruleset
type Values = Record<string, any>;
type Path = (string | number)[];

type Drawn = { tag: string; selector: string; props: Values; children: (Drawn | string)[] };
type Child = Drawn | string | number | boolean | null | undefined | Child[];

/** The description of a value, from which its control is drawn. */
type Field = {
  key: string;
  type: string;
  help: string;
  default?: unknown;
  required?: boolean;
  low?: number;
  high?: number;
  choices?: string[];
  item?: Field;
  fields?: Field[];
  others?: Field;
  scaled?: Field[];
  kinds?: string[];
  details?: Record<string, string[]>;
  or_words?: boolean;
  inferred?: boolean;
  someone?: boolean;
  catalogue?: Record<string, Values>;
  picks?: PowerPick[];
};

/** A fault stops an encounter from being played. Any other problem is a warning. */
type Problem = { field: Path; text: string; is_fault: boolean };
/** Where a control is in its document, and what is amiss there. A `settled` one reports only finished typing. */
type Spot = { path: Path; problems: Problem[]; settled?: boolean };

type Section = { title: string; columns: { heading: string; keys: string[] }[] };
/** The fields that are `changing` say only how a fight began. */
type Layout = { fields: Field[]; sections: Section[]; changing?: string[] };

type Rules = {
  rules: string;
  title: string;
  examples: Record<string, string>;
  foes: Record<string, Values>;
  options: Field[];
  side: Field[];
  sheet: Field[];
  sections: Section[];
  odds_flags: Field[];
  night_flags: Field[];
  usual_defence: string;
  rolls: string[];
};
type Rulesets = Record<string, Rules>;
type Me = {
  storyteller: boolean;
  role: string;
  chronicle: number | null;
  fight: number | null;
  seat: string;
};

/** A power or a condition in a catalogue. `dots` are those that it needs, and `fields` may name it. */
type Listed = {
  name: string;
  group: string;
  level: number;
  dots: Record<string, number>;
  fields: string[];
  condition: boolean;
};
/** The same, for one sheet, whose dots it `fits` or does not. */
type PowerPick = Listed & { help: string; fits: boolean };
type HeldPower = { name: string; help: string; in_force: boolean };

/** What sheets may name in one encounter. `powers` and `own` give the help of each by its name. */
type Catalogue = {
  sheet: Field[];
  weapons: Record<string, Values>;
  armor: Record<string, Values>;
  powers: Record<string, string>;
  conditions: Record<string, string>;
  listing: Listed[];
  levels: string[];
  own: Record<string, string>;
  entries: Values[];
};

type Kept = { name: string; body: Values; powers: Values[]; layout: Values };
/** A chronicle's encounter sets only the `place_keys` of its characters. */
type Shelved = Kept & {
  id: number;
  rules: string;
  revision: number;
  changed: string | null;
  chronicle?: { id: number; name: string; options: Values; place_keys: string[] };
  left_out?: string[];
};
/** An encounter or a character, as a line of a list. */
type Stored = {
  id: number;
  rules: string;
  name: string;
  changed: string | null;
  cast: string[];
  npc: boolean;
};
type ListedFight = {
  id: number;
  name: string;
  rules: string;
  turn: number;
  over: boolean;
  winner: string | null;
  changed?: string;
  cast?: string[];
  kind?: string;
  set_aside?: boolean;
};
type Shelf = { fights: ListedFight[]; encounters: Shelved[]; characters: Shelved[] };

/** Where links work. Each of the `addresses` has a label. */
type Whereabouts = { lan: boolean; public: boolean; address: string; addresses: Record<string, string> };
type Glance = { id: string; name: string; fate: string; conditions: string[]; trackers: Tracker[] };
/** `entry`, `player` and `retired` are the Storyteller's. */
type Character = Glance & {
  sheet: Values;
  powers: HeldPower[];
  roll: Offer | null;
  settings: { pilot: string; real_dice: boolean };
  revision: number;
  entry: Values;
  player: number | null;
  retired: boolean;
};
/** Of a ledger. A roll can be made again while its character is at that `revision`. */
type Entry = {
  id: number;
  kind: string;
  title: string;
  time: string;
  changes: { id: string; name: string; said: string[] }[];
  scene?: number;
  roll?: { story: Line[]; rerollable: number[]; most: number; revision: number };
};
type ChronicleHeading = { id: number; name: string; rules: string; night: number; changed: string };
type Scenes = { scene: ListedFight | null; encounters: Stored[]; fights: ListedFight[] };
type ListedChronicle = ChronicleHeading & Partial<Scenes & { coterie: Glance[] }>;
type FrontPage = {
  chronicles: ListedChronicle[];
  fights: ListedFight[];
  encounters: Stored[];
  characters: Stored[];
};
type Chronicle = ChronicleHeading &
  Scenes & {
    house: Values;
    place_keys: string[];
    characters: (Glance & { player: number | null; retired: boolean; lost: boolean })[];
    players: { id: number; name: string }[];
    ledger: Entry[];
  };
/** A chronicle, as a player or the shared screen has it. */
type SeatView = {
  name: string;
  night: number;
  scene: { id: number; seats: string[] } | null;
  characters: (Glance & { revision: number })[];
  rolls: Entry[];
};

/** `marks` go from the least to the worst, each with the field that counts it. */
type Tracker = {
  name: string;
  boxes: string[];
  note: string;
  dots: boolean;
  marks: { mark: string; field: string; value: number }[];
};
type Effect = { name: string; dice: number; turns: number };
type Settings = { standing_answers: Record<string, string>; pilot: string; real_dice: boolean };
type Combatant = Partial<Settings> & {
  name: string;
  side: string;
  group: string | null;
  player: boolean;
  out: boolean;
  fate: string;
  conditions: string[];
  place: string;
  position: number;
  has_left: boolean;
  links: Record<string, string>;
  trackers?: Tracker[];
  effects?: Effect[];
  hidden?: boolean;
};

type Die = { face: number; good: boolean; marked: boolean };
type Line = {
  id: string;
  type: string;
  text: string;
  who?: string;
  working?: string;
  dice?: Die[];
  successes?: number;
};

type Extras = Record<string, string>;
type BriefPower = { discipline: string; effect: string };
/** `powers` has each of its values that is one. */
type Extra = {
  key: string;
  label: string;
  values: Record<string, string> | null;
  help: Record<string, string>;
  required: boolean;
  cost: string;
  powers: Record<string, BriefPower>;
};
type Offer = {
  action: string;
  item: string;
  label: string;
  targets: string[] | null;
  most: number;
  help: string;
  extras: Extra[];
  cost: string;
  power: BriefPower | null;
  hostile: boolean;
  has_odds: boolean;
};
type Answer = { action: string; item: string; targets: string[]; extras: Extras };
/** For each die of a `line`, the extra that counts it, if it can be picked. */
type DicePick = { action: string; line: string; extras: (string | null)[]; most: number };
type Pool = { count: number; sides: number; marked: number; working: string; signs: string[] };
/** It has either `dice`, or all of the keys after that. */
type Question = {
  id: string;
  who: string | null;
  for_storyteller: boolean;
  question: string;
  text: string;
  context: string[];
  controller?: string;
  dice?: Pool;
  help: string;
  offers: Offer[];
  barred: { label: string; why: string }[];
  advice: (Answer & { label: string }) | null;
  main: boolean;
  secret: boolean;
  seconds: number;
  pick: DicePick | null;
};
/** A question in the Storyteller's list. With no `seat` it is the Storyteller's own. */
type Heading = {
  id: string;
  who: string | null;
  seat: string | null;
  place: number;
  advised: string;
  dice: boolean;
};

/** The keys from `sides` on are the Storyteller's. */
type Scene = {
  name: string;
  rules: string;
  kind: "fight" | "aftermath" | "nights";
  clock: number;
  turn: number;
  turn_word: string;
  phase: string;
  over: boolean;
  winner: string;
  acting: string;
  names: string[];
  order: string[];
  last_blow: string[];
  has_more_story: boolean;
  sides: string[];
  secret_rolls: boolean;
  undo: string;
  redo: string;
  kept_dice: string[];
  can_resume: boolean;
};
type Count = { prompt?: string; seconds?: number; elapsed?: number };
/** `phones` says of each seat that has had one whether it is online. */
type View = {
  scene: Scene;
  cast: Record<string, Combatant>;
  own: Partial<Settings & { name: string }>;
  waiting: Record<string, boolean>;
  phones: Record<string, boolean>;
  asked: Record<string, Heading>;
  prompts: Record<string, Question>;
  story: Record<string, Line>;
  count: Count;
  changes: Record<string, string[]>;
  chronicle: { id?: number; is_open?: boolean };
};

type Details = {
  sheet: Values;
  sheet_fields: Field[];
  trackers: (Field & { value: unknown })[];
  current_traits: Record<string, number | string[]>;
  powers: HeldPower[];
  by_hand: string[];
  warnings: string[];
  in_force: string[];
  conditions: Record<string, string>;
  calls: Offer[];
  can_restore?: boolean;
};
/** Sends one of the edits that concern a combatant. */
type Edit = (kind: string, details?: Values) => Promise<void>;

/** Each record is by the name of a combatant. */
type Odds = {
  actor: string;
  damage: Record<string, Record<string, number>>;
  falls: Record<string, number>;
  held: Record<string, number>;
  imposes: Record<string, Record<string, number>>;
  works?: number;
  defence: string;
  left_out: string[];
};
type Chances = { wins: Record<string, number>; intervals: Record<string, number[]>; undecided: number };

/** `tactics` is empty if no plan helps. */
type Plan = { side: string; verdict: string; plan: string[]; tactics: Values; encounter: Values };
type PlanRange = { low: number; high: number; plans: { low: Plan; high: Plan } };

/** An encounter as the builder holds it. Its sides are kept apart, since a file cannot have an empty one. */
type Draft = { encounter: Values; sides: { name: string; settings: Values }[]; players: string };

interface SheetReview {
  trackers: Tracker[];
  powers: HeldPower[];
  by_hand: string[];
  typical_powers: string[];
}
