// What checked modules use of dom.js, which the checks leave out.

export type Drawn = { tag: string };
export type Child = Drawn | string | number | false | null | undefined | Child[];
export type Props = Record<string, unknown>;

export function h(selector: string, propsOrChild?: Props | Child, ...children: Child[]): Drawn;
