// The server's HTTP routes.
import { ROOT } from "../ui/assets.js";

export { ROOT };

const PATIENCE = 15000;

/** What the server has last said of its address. */
export const address = { isLasting: true };

/** @param {string} code */
export const roomUrl = (code) => `${ROOT}r/${encodeURIComponent(code)}`;

/** @param {string} code */
export const circleUrl = (code) => `${ROOT}c/${encodeURIComponent(code)}`;

/** The code's words, from a link or from text as it was typed or pasted. @param {string} typed */
export function tidyCode(typed) {
  const inLink = typed.match(/.*\/[rc]\/([^/?#]+)/i)?.[1];
  const text = (inLink ? unescaped(inLink) : typed)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "");
  return text.match(/[a-z]+(-[a-z]+){3,}/)?.[0] ?? (text.match(/[\p{L}\d]+/gu) ?? []).join("-");
}

/** Unlike decodeURIComponent(), this takes a link that was cut off in mid-escape. @param {string} text */
const unescaped = (text) => [...new URLSearchParams(text).keys()].join(" ");

export class Refused extends Error {
  /** @param {Wire.Error} error */
  constructor(error) {
    super(error.message);
    this.error = error;
  }
}

/** @type {(thrown: unknown) => Wire.Error} */
export const errorOf = (thrown) => (thrown instanceof Refused ? thrown.error : { code: "network", message: "" });

/** Whether the same request may work a moment later. @param {Wire.Error} error */
export const isPassing = ({ code }) =>
  /^(network|too_fast|database_unavailable|server_(busy|full)|room_unreadable)$/.test(code);

/**
 * Fetches `api/<path>`; with a body it posts. Throws what errorOf() turns into a refusal.
 * @type {(path: string, options?: {method?: string, token?: string, body?: unknown}) => Promise<any>}
 */
export async function api(path, { token, body, method = body ? "POST" : "GET" } = {}) {
  const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE);
  const answer = await fetch(`${ROOT}api/${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
    signal: giveUp.signal,
  });
  if (answer.status === 204) return null;
  const content = await answer.json();
  if (answer.ok) return content;
  throw content.error?.code ? new Refused(content.error) : new Error(answer.statusText);
}
