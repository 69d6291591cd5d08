// Whether a finger can have meant only the cell that it came down on. No DOM.
import { TAPPABLE } from "./camera.js";

/** By how many pixels a finger may have missed the middle of a cell that invites a tap, and of any other. */
const MISS = { inviting: 16, other: 11 };
/** This close to a cell's middle, in pixels, a tap counts however small the cells are. */
const BULLSEYE = 1.5;
const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);

/** `at` is in cells, each of which reaches half a unit around its coordinates. `size` is a cell's, in pixels.
 * @type {(at: Point, size: number, inviting: import("./camera.js").Spot[]) => boolean} */
export function isSure(at, size, inviting) {
  if (size >= TAPPABLE) return true;
  const [x, y] = [Math.round(at.x), Math.round(at.y)];
  /** @type {(x: number, y: number) => boolean} */
  const invites = (x, y) => inviting.some((cell) => cell[0] === x && cell[1] === y);
  /** @param {number[]} offset */
  function isRival([dx, dy]) {
    const miss = invites(x + dx, y + dy) ? MISS.inviting : MISS.other;
    return Math.hypot(x + dx - at.x, y + dy - at.y) * size < Math.min(miss, size - BULLSEYE);
  }
  return invites(x, y) && !AROUND.some(isRival);
}
