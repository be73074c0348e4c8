// The JSON that the server sends, as far as checked modules read it, and the page's own shared state.

export type Values = Record<string, unknown>;

export type Field = {
  key: string;
  type: string;
  help: string;
  item?: Field;
  choices?: string[];
  catalogue?: Record<string, Values>;
  picks?: PowerPick[];
};

/** A power or a condition in a catalogue. `dots` are those that it needs, and `fields` may name it. */
export type Listed = {
  name: string;
  group: string;
  level: number;
  dots: Record<string, number>;
  fields: string[];
  condition: boolean;
};

/** The same, for one sheet, whose dots it `fits` or does not. */
export type PowerPick = Listed & { help: string; fits: boolean };

/** An entry under an encounter's `powers`. */
export type PowerEntry = { name: string } & Values;

export type Encounter = {
  rules: string;
  powers?: PowerEntry[];
  weapons?: unknown;
  armor?: unknown;
};

/** What sheets may name in one encounter. `powers` and `own` give the help of each by its name. */
export type Catalogue = {
  sheet: Field[];
  weapons: Record<string, Values>;
  armor: Record<string, Values>;
  powers: Record<string, string>;
  conditions: Record<string, string>;
  listing: Listed[];
  levels: string[];
  own: Record<string, string>;
  entries: PowerEntry[];
};

export type KeptCharacter = { rules: string; name: string; body: Values; powers: PowerEntry[] };

export type Extra = {
  key: string;
  label: string;
  values: Record<string, string> | null;
  help: Record<string, string>;
  required: boolean;
};

export type Offer = { label: string; help: string; extras: Extra[] };

/** Each record is by the name of a combatant. */
export type Odds = {
  actor: string;
  damage: Record<string, Record<string, number>>;
  falls: Record<string, number>;
  held: Record<string, number>;
  imposes: Record<string, Record<string, number>>;
  works?: number;
};

export type Effect = { name: string; dice: number; turns: number };

export type Details = {
  sheet: Values;
  sheet_fields: Field[];
  powers: { name: string; help: string; in_force: boolean }[];
  warnings: string[];
  in_force: string[];
  conditions: Record<string, string>;
};

/** Sends one of the Storyteller's edits. */
export type Edit = (kind: string, details: Values) => Promise<void>;

export type Table = {
  id: number | string;
  view: { combatants: { name: string }[] };
  rules: { rolls: string[] };
  edit: Edit;
};
