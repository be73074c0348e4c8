// What checked modules use of api.js, which the checks leave out.

export function get<Reply>(path: string): Promise<Reply>;
export function post<Reply>(path: string, body?: object): Promise<Reply>;
export function notify(text: string, isGood?: boolean): void;
export function download(name: string, extension: string, text: string): void;
export function act<Given extends unknown[]>(
  handler: (...given: Given) => unknown,
): (...given: Given) => Promise<void>;
