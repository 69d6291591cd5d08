// Where a board is seen from, and when that changes by itself. No DOM.
import {
  BUTTONS,
  TAPPABLE,
  boundsOf,
  fit,
  fitClear,
  isClear,
  neighbourhoods,
  pan,
  reveal,
  tether,
  zoom,
} from "./camera.js";

/** @import { Camera, Frame, Spot } from "./camera.js" */

/** A cell's size in a closer look. */
const CLOSE = 44;
/** A cell's size for someone who wants things large. */
export const LARGE = 52;
/** By how much the cells have to grow for a new fit in a taller frame to be worth it. */
const GAIN = 1.15;

export class Viewpoint {
  /** @type {Camera} */
  camera = { x: 0, y: 0, size: 64 };
  frame = { width: 0, height: 0 };
  /** A closer look ends with the move; the player's own choice lasts until Fit. @type {"fit" | "closer" | "own"} */
  mode = "fit";
  /** @type {Placement[]} */
  #pieces = [];
  /** @type {Placement[]} */
  #draft = [];
  /** What lay on the board at the last fit. */
  #fitted = "";
  /** The cells that it last kept close to, in which frame and on which board. */
  #kept = "";
  #isKept = false;

  get isCramped() {
    return this.camera.size < TAPPABLE;
  }

  /** @param {Spot[]} cells */
  shows(cells, margin = 0) {
    return cells.every((cell) => isClear(this.camera, cell, this.frame, margin));
  }

  /** Keeps the board in the frame, but never moves away from a draft. @type {(pieces: Placement[], draft: Placement[]) => void} */
  follow(pieces, draft) {
    const grown = draft.some((laid) => !this.#draft.some((old) => String(old) === String(laid)));
    this.#pieces = pieces;
    this.#draft = draft;
    if (!this.frame.width) return;
    if (grown && !this.shows(draft, 1)) {
      if (this.mode === "fit") this.fit();
      else this.reveal(draft);
    } else if (!draft.length && (this.mode !== "own" || !pieces.length) && this.#fitted !== String(pieces)) this.fit();
  }

  /** When only the height changes, as it does for a notice, what is on the screen stays put if it can. @param {Frame} frame */
  resize(frame) {
    const { width, height } = this.frame;
    this.frame = frame;
    const sameWidth = width === frame.width;
    if (sameWidth) this.camera = pan(this.camera, 0, (height - frame.height) / 2);
    if (this.mode !== "fit" && (sameWidth || !this.#isKept)) return;
    const roomToSpare = fitClear(this.#cells(), this.frame).size > GAIN * this.camera.size;
    if (!sameWidth || roomToSpare || !this.shows([[0, 0], ...this.#cells()], 1)) this.fit(); // prettier-ignore
  }

  fit() {
    this.mode = "fit";
    this.camera = fitClear(this.#cells(), this.frame);
    this.#fitted = String(this.#cells());
  }

  /** The player's own move. @param {Camera} camera */
  steer(camera) {
    this.mode = "own";
    this.camera = tether(camera, boundsOf(this.#cells()));
  }

  /** Pans just enough to show these cells, below the buttons. @param {Spot[]} cells */
  reveal(cells, margin = 1) {
    if (this.shows(cells, margin)) return;
    const { width, height } = this.frame;
    const below = pan(this.camera, 0, -BUTTONS.height / 2);
    const frame = { width, height: height - BUTTONS.height };
    this.camera = pan(reveal(below, boundsOf(cells), frame, margin), 0, BUTTONS.height / 2);
  }

  /** The whole board while that is large enough to read, and otherwise a move and its evidence, with as much of the
   * board as fits. If the frame can't hold both, the move stays. @type {(move: Cell[], evidence: Cell[]) => void} */
  attendTo(move, evidence) {
    const cells = [...move, ...evidence];
    this.fit();
    if (!cells.length || (!this.isCramped && this.shows(cells))) return;
    const close = fitClear(cells, this.frame);
    const size = Math.min(close.size, Math.max(TAPPABLE, this.camera.size));
    this.steer({ ...fit(boundsOf(this.#cells()), this.frame), size });
    this.reveal(cells);
    if (!this.shows(cells, 0.5)) this.camera = { ...close, size };
    this.reveal(move, 0);
  }

  /** Far from every piece, it goes to the nearest. @param {Point} at in pixels from the middle of the frame */
  lookCloserAt(at) {
    if (this.mode === "fit") this.mode = "closer";
    this.camera = zoom(this.camera, CLOSE / this.camera.size, at);
    const spot = pan(this.camera, -at.x, -at.y);
    /** @param {Spot} piece */
    const distance = (piece) => Math.hypot(piece[0] - spot.x, piece[1] - spot.y);
    const [nearest] = this.#cells().sort((a, b) => distance(a) - distance(b));
    if (nearest && distance(nearest) > 2) this.reveal([nearest], 3);
  }

  /** Keeps the cells large and some of these in sight, moving as little as it can. Until there are others, the player may look around.
   * @param {Spot[]} cells */
  keepCloseTo(cells) {
    const kept = JSON.stringify([cells, this.frame, this.#pieces.length]);
    if (kept === this.#kept) return;
    this.#kept = kept;
    this.#isKept = cells.length > 0;
    if (!this.#isKept) return;
    this.#fitted = String(this.#pieces); // Or a closer look would end in the whole board.
    const whole = fitClear(this.#cells(), this.frame);
    if (whole.size >= LARGE) return this.fit();
    const { x, y, size } = this.camera;
    const distance = (/** @type {Spot[]} */ group) => Math.min(...group.map((at) => Math.hypot(at[0] - x, at[1] - y)));
    const { left, top, right, bottom } = boundsOf(cells);
    const [across, down] = [(right - left + 1) * LARGE, (bottom - top + 1) * LARGE];
    const allFit = across <= this.frame.width && down <= this.frame.height - BUTTONS.height;
    const [nearest] = (allFit ? [cells] : this.#groupsOf(cells, LARGE)).sort((a, b) => distance(a) - distance(b));
    if (size >= LARGE && this.shows(nearest)) return;
    this.steer({ ...whole, size: LARGE });
    this.reveal(nearest, this.frame.height > 5 * LARGE ? 1.2 : 0.2);
    this.reveal(nearest, 0);
  }

  /** Goes close to some of these cells, and on the next call to others. @param {Spot[]} cells */
  visit(cells, size = CLOSE) {
    const views = this.#groupsOf(cells, size).map((group) => {
      const { left, top, right, bottom } = boundsOf(group);
      return { x: (left + right) / 2, y: (top + bottom) / 2, size };
    });
    const here = views.findIndex((view) => JSON.stringify(view) === JSON.stringify(this.camera));
    this.mode = "closer";
    this.camera = views[(here + 1) % views.length];
  }

  /** Each fits the frame at that size. @type {(cells: Spot[], size: number) => Spot[][]} */
  #groupsOf(cells, size) {
    return neighbourhoods(cells, Math.min(this.frame.width, this.frame.height - 2 * BUTTONS.height) / size - 2);
  }

  #cells() {
    return [...this.#pieces, ...this.#draft];
  }
}
