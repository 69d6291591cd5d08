// Seats that are held by a room's token, from a personal link or from version 1.0, become this browser's person's.
import { keep, keysOf, recall } from "../ui/storage.js";
import { api } from "./api.js";
import { asDevice, confirmSecret, secret } from "./person.js";

/** @typedef {{code: string, token: string}} Seat */

const SEATS_A_REQUEST = 20;

/** @type {(seats: Seat[]) => Promise<Wire.Adoption[]>} */
export async function adopt(seats) {
  /** @type {Wire.Adoptions} */
  const answer = await asDevice((token) => api("me/seats", { token, body: { seats } }));
  if (answer.seats.some(({ outcome }) => outcome === "adopted")) await confirmSecret(secret());
  return answer.seats;
}

/** One that the server doesn't know is tried again on the next visit. @param {Seat[]} inCookie */
export async function adoptOldSeats(inCookie) {
  const stored = keysOf("seat:").map((key) => ({ code: key.slice("seat:".length), token: recall(key, "") }));
  const byToken = new Map([...stored, ...inCookie].map(({ code, token }) => [token, { code, token }]));
  const seats = [...byToken.values()].filter(({ code }) => !recall(`adopted:${code}`, false));
  for (let start = 0; start < seats.length; start += SEATS_A_REQUEST) {
    for (const { code, outcome } of await adopt(seats.slice(start, start + SEATS_A_REQUEST))) {
      if (outcome === "adopted") keep(`adopted:${code}`, true);
    }
  }
}
