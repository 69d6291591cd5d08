// The seats that this browser holds.
import { keep, randomId, recall } from "../ui/storage.js";
import { api } from "./api.js";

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
  for (const kind of ["seat", "outbox", "hands", "seen", "read", "tv", "typing", "turned"])
    keep(`${kind}:${code}`, null);
  return api(`seats/${code}`, { method: "DELETE" }).catch(() => {});
}

/** @type {() => Promise<Wire.RememberedSeat[]>} */
export const heldSeats = async () => (await api("seats")).seats;
