// What checked modules use of fields.js, which the checks leave out.
import type { Drawn } from "./dom.js";
import type { Field } from "./shapes.js";

export function field(described: Field, value: unknown, change: (value: unknown) => unknown): Drawn;
