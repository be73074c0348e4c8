// Requests to the table, and the key that goes with them.

const PATIENCE = 20_000;
/** For work that is done apart from the table, and gives way to it. */
export const LONG_PATIENCE = 300_000;

/** A request that failed. With a `status` of 0 there was no reply, so it may have been done all the same. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{ error: string, field?: Path, problem?: string }} body
   */
  constructor(status, { error, field, problem }) {
    super(error);
    this.status = status;
    this.field = field;
    this.problem = problem;
  }
}

/**
 * @param {unknown} error
 * @param {number} status
 * @returns {error is Refusal}
 */
export const isRefusal = (error, status) => error instanceof Refusal && error.status === status;

/**
 * Each tab keeps its own. For a tab opened at the bare address, the browser remembers the Storyteller's, or
 * else a seat's.
 */
export function key() {
  return (
    sessionStorage.getItem("key") ?? localStorage.getItem("storyteller") ?? localStorage.getItem("seat") ?? ""
  );
}

/** @type {(newKey: string, rememberAs?: string) => void} */
export function useKey(newKey, rememberAs) {
  sessionStorage.setItem("key", newKey);
  if (rememberAs) localStorage.setItem(rememberAs, newKey);
}

/**
 * Gives the reply, or throws a `Refusal`. A DELETE goes through even if the page is closing.
 * @type {(method: string, path: string, body?: Values | Blob, patience?: number) => Promise<any>}
 */
export async function call(method, path, body, patience = PATIENCE) {
  const isData = body && !(body instanceof Blob);
  const headers = { Authorization: `Bearer ${key()}`, ...(isData && { "Content-Type": "application/json" }) };
  const request = { method, headers, signal: AbortSignal.timeout(patience), keepalive: method === "DELETE" };
  try {
    const response = await fetch(`/api${path}`, { ...request, body: isData ? JSON.stringify(body) : body });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    const reply = await (isJson ? response.json() : response.text());
    if (!response.ok) throw new Refusal(response.status, isJson ? reply : { error: reply });
    return reply;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(0, { error: "the table does not reply. Is it still running?" });
  }
}

/** @param {string} path */
export const get = (path) => call("GET", path);

/** @type {(path: string, body?: Values) => Promise<any>} */
export const post = (path, body = {}) => call("POST", path, body);

/** @type {(ms: number) => Promise<void>} */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {(name: string, extension: string, text: string) => void} */
export function download(name, extension, text) {
  const link = document.createElement("a");
  // Excel reads a CSV as UTF-8 only if it is marked so.
  link.href = URL.createObjectURL(new Blob([extension === "csv" ? "\ufeff" : "", text]));
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60) || "fracas"}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
