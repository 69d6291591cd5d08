// The server's HTTP routes, and the seats that this browser holds.
import { keep, randomId, recall } from "../core/storage.js";

/** The site may sit under any path; this file is at assets/<build>/js/net/ below it. */
export const ROOT = new URL("../../../../", import.meta.url).href;
const PATIENCE = 15000;

/** @param {string} code */
export const roomUrl = (code) => `${ROOT}r/${encodeURIComponent(code)}`;

/** A code as someone heard, typed or pasted it. @param {string} typed */
export function tidyCode(typed) {
  const code = typed.match(/.*\/r\/([^/?#\s]+)/)?.[1].replace(/%20/g, " ") ?? typed;
  return (code.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join("-");
}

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

/** Creates or joins. The key outlives a lost answer, so that trying again adds no second room or seat.
 * @type {(path: string, body: {name: string} & Props) => Promise<Wire.Created>} */
export async function enrol(path, body) {
  const purpose = `key:${path}:${body.variant ?? ""}`;
  const key = recall(purpose, randomId());
  keep(purpose, key);
  const answer = await api(path, { body: { ...body, key } });
  keep(purpose, null);
  return answer;
}

/** Keeps a seat twice: Safari may erase the page's storage, but not the server's cookie.
 * @type {(code: string, token: string) => Promise<unknown>} */
export function holdSeat(code, token) {
  keep(`seat:${code}`, token);
  return api(`seats/${code}`, { method: "PUT", token }).catch(() => {});
}

/** @param {string} code */
export function dropSeat(code) {
  for (const kind of ["seat", "outbox", "hands", "seen", "read", "tv"]) keep(`${kind}:${code}`, null);
  return api(`seats/${code}`, { method: "DELETE" }).catch(() => {});
}

/** @type {() => Promise<Wire.RememberedSeat[]>} */
export const heldSeats = async () => (await api("seats")).seats;
