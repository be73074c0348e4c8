import { redraw } from "./dom.js";

export class Refusal extends Error {
  constructor(status, body) {
    super(body.error);
    Object.assign(this, { status, field: body.field, problem: body.problem });
  }
}

// Each tab keeps its own key. For a tab opened at the bare address, the browser remembers the Storyteller's, or else a seat's.
export function key() {
  return sessionStorage.getItem("key") ?? localStorage.getItem("storyteller") ?? localStorage.getItem("seat") ?? "";
}

export function useKey(newKey, rememberAs) {
  sessionStorage.setItem("key", newKey);
  if (rememberAs) localStorage.setItem(rememberAs, newKey);
}

export async function call(method, path, body) {
  const headers = { Authorization: `Bearer ${key()}` };
  if (body && !(body instanceof Blob)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const response = await fetch(`/api${path}`, { method, headers, body }).catch(() => {
    throw new Refusal(0, { error: "the table cannot be reached. Is it still running?" });
  });
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const answer = await (isJson ? response.json() : response.text());
  if (!response.ok) throw new Refusal(response.status, isJson ? answer : { error: answer });
  return answer;
}

export const get = (path) => call("GET", path);
export const post = (path, body = {}) => call("POST", path, body);

let noticeTimer;

export function notify(text, isGood = false) {
  const notice = document.getElementById("notice");
  notice.textContent = text.charAt(0).toUpperCase() + text.slice(1);
  notice.className = isGood ? "good" : "";
  // Shown afresh, so that it lies above any dialog.
  notice.hidePopover?.();
  notice.showPopover?.();
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ""), isGood ? 3000 : 9000);
}

// Wraps a handler, so that a refusal is shown and the page is redrawn afterwards.
export function act(handler) {
  return async (...given) => {
    try {
      const pending = handler(...given);
      redraw();
      await pending;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(error.message);
    } finally {
      redraw();
    }
  };
}

export function download(name, extension, text) {
  const link = document.createElement("a");
  // Excel reads a CSV as UTF-8 only if it is marked so.
  link.href = URL.createObjectURL(new Blob([extension === "csv" ? "\ufeff" : "", text]));
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60) || "fracas"}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10000);
}
