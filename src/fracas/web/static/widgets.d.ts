// What checked modules use of widgets.js, which the checks leave out.
import type { Child, Drawn, Props } from "./dom.js";

export function label(key: string): string;
export function percent(share: number): string;
export function button(text: Child, handler: () => unknown, props?: Props): Drawn;
export function select(
  choices: string[] | Record<string, string>,
  value: string,
  choose: (value: string) => unknown,
  props?: Props,
): Drawn;
export function named(names: string[]): Record<string, string>;
export function labelled(text: string, control: Drawn, help?: string): Drawn;
export function form(
  submit: (values: Record<string, string>, node: HTMLFormElement) => unknown,
  props: Props,
  ...children: Child[]
): Drawn;
export function dialog(title: string, close: () => unknown, ...children: Child[]): Drawn;
