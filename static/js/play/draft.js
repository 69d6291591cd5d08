// A move in the making, at the table, in a lesson or in a review. It has no DOM and no rules: its judge is handed in.
import { errorOf } from "../net/api.js";
import { anchored, laidAt, lay, moved, placementsOf, slotsOf, sorted, without } from "./hand.js";

/** @typedef {(question: Wire.Exercise) => Promise<Wire.Verdict>} Judge */

/** @param {Laid[]} laid */
const keyOf = (laid) => placementsOf(laid).sort().join(";");

export class Draft {
  /** @type {Placement[]} */
  board = [];
  /** @type {Slot[]} */
  rack = [];
  /** It waits, out of sight, while pieces are picked for an exchange. @type {Laid[]} */
  laid = [];
  /** @type {number | null} */
  selected = null;
  /** @type {number | null} */
  dragged = null;
  /** The slots picked for a trade or a re-roll, while one is being put together. @type {number[] | null} */
  exchange = null;
  /** Why the last piece came back, and the cells in conflict. @type {{error: Wire.Error, cells: Cell[]} | null} */
  setback = null;
  /** Why the judge gave no answer. @type {Wire.Error | null} */
  trouble = null;
  /** The judge's answers about this position, by draft. @type {Map<string, Wire.Verdict>} */
  #verdicts = new Map();
  /** @type {Map<string, Promise<void>>} */
  #asked = new Map();
  #position = "";
  #judge;
  #changed;

  /** `changed` is told whether the player did it. @param {Judge} judge @param {(byPlayer: boolean) => void} changed */
  constructor(judge, changed) {
    this.#judge = judge;
    this.#changed = changed;
  }

  /** What is in the player's fingers stays there if the rack still has it. `context` is whatever else a verdict depends on.
   * @param {{board: Placement[], rack: Slot[], laid?: Laid[], context?: unknown}} position */
  setPosition({ board, rack, laid = [], context }) {
    const position = JSON.stringify([board, rack.map((slot) => slot.piece).sort(), context]);
    if (position !== this.#position) [this.#verdicts, this.#asked, this.setback] = [new Map(), new Map(), null];
    this.#position = position;
    const held = this.selectedSlot;
    if (!rack.some(({ id, piece }) => id === held?.id && piece === held.piece)) this.selected = this.dragged = null;
    Object.assign(this, { board, rack, laid });
    this.#changed(false);
    this.askJudge();
  }

  get selectedSlot() {
    return this.rack.find((slot) => slot.id === this.selected);
  }

  /** What is on the board just now. */
  get shown() {
    return this.exchange ? [] : this.laid;
  }

  /** The judge's word on what is shown, less a piece that is being dragged out of it. */
  get verdict() {
    return this.#verdicts.get(keyOf(without(this.shown, this.dragged)));
  }

  /** What is wrong with what is shown, or still missing from it. */
  get fault() {
    return this.verdict?.unfinished ? this.verdict.error : this.#faultOf(without(this.shown, this.dragged));
  }

  /** The cells to blame. */
  get conflict() {
    return this.setback?.cells ?? this.#faultOf(without(this.shown, this.dragged))?.cells;
  }

  /** The size that an opening must have, and the pieces that can begin it. */
  get opening() {
    return this.#verdicts.get("")?.opening;
  }

  get hasNoPlay() {
    const next = this.#verdicts.get("")?.next;
    return Boolean(next && Object.values(next).every((cells) => !cells.length));
  }

  get isBegun() {
    return this.selected !== null || this.laid.length > 0;
  }

  get isPlayable() {
    return this.dragged === null && this.verdict?.error === null;
  }

  /** The cells to light for a piece, with the draft's score then, or 0. An opening begins in the middle, whatever the judge says of it.
   * @type {(slot: Slot) => [number, number, number][]} */
  targets({ piece }) {
    return this.board.length || this.laid.length ? this.#stepsOf(piece) : [[0, 0, 1]];
  }

  /** Where a piece makes the draft a play, or brings an unfinished one nearer to that.
   * @type {(piece: string) => [number, number, number][]} */
  #stepsOf(piece) {
    const finishing = this.verdict?.next[piece] ?? [];
    const nearing = (this.verdict?.unfinished?.steps[piece] ?? []).filter(
      ([x, y]) => !finishing.some((cell) => cell[0] === x && cell[1] === y),
    );
    return [...finishing, ...nearing.map(([x, y]) => /** @type {[number, number, number]} */ ([x, y, 0]))];
  }

  /** The rack's pieces that can be added. */
  get useful() {
    const standing = without(this.laid, this.dragged);
    return this.rack.filter(
      (slot) => this.#stepsOf(slot.piece).length && !standing.some((laid) => laid.id === slot.id),
    );
  }

  /** A tap on the rack. @param {number} id */
  choose(id) {
    const { exchange } = this;
    if (exchange)
      this.#set({ exchange: exchange.includes(id) ? exchange.filter((each) => each !== id) : [...exchange, id] });
    else this.pickUp(id);
  }

  /** @param {number | null} id */
  drag(id) {
    this.#set({ dragged: id, selected: id ?? this.selected });
  }

  /** Returns whether there was anything to let go of. */
  letGo() {
    const holding = this.selected !== null || this.exchange !== null;
    if (holding) this.#set({ selected: null, dragged: null, exchange: null });
    return holding;
  }

  /** The piece lies there at once, and goes back if no play could come of a draft that was sound. Resolves to whether it stays.
   * @type {(slot: Slot, cell: Cell) => Promise<boolean>} */
  async place(slot, cell) {
    if (this.board.some(([x, y]) => x === cell[0] && y === cell[1])) {
      this.#set({ dragged: null, setback: { error: { code: "cell_taken", message: "" }, cells: [cell] } });
      return false;
    }
    const [before, position] = [this.laid, this.#position];
    const after = anchored(lay(before, slot, cell), this.board);
    this.#set({ laid: after, selected: null, dragged: null });
    await this.#consult(after);
    const error = position === this.#position && keyOf(this.laid) === keyOf(after) && this.#faultOf(after);
    if (!error || this.#faultOf(without(before, slot.id))) return true;
    const { x, y } = after[after.length - 1];
    const cells = [
      ...(error.cells ?? []).filter((other) => String(other) !== String([x, y])),
      /** @type {Cell} */ ([x, y]),
    ];
    const selected = this.selected ?? (before.some((laid) => laid.id === slot.id) ? null : slot.id);
    this.#set({ laid: before, selected, setback: { error, cells } });
    return false;
  }

  /** @param {Cell} cell */
  laidAt(cell) {
    return laidAt(this.shown, cell);
  }

  /** @param {number} id */
  pickUp(id, inHand = true) {
    this.#set({ laid: anchored(without(this.laid, id), this.board), selected: inHand ? id : null, dragged: null });
  }

  pickAllUp() {
    this.#set({ laid: [] });
  }

  sort() {
    this.#set({ rack: sorted(this.rack) });
  }

  /** @type {(id: number, index: number) => void} */
  moveOnRack(id, index) {
    this.#set({ rack: moved(this.rack, id, index) });
  }

  beginExchange() {
    this.#set({ exchange: this.selected === null ? [] : [this.selected], selected: null });
  }

  /** Lays a whole play out. @param {Placement[]} placements */
  layOut(placements) {
    const slots = slotsOf(this.rack, placements.map(([, , piece]) => piece)); // prettier-ignore
    const laid = slots.map((slot, index) => ({ ...slot, x: placements[index][0], y: placements[index][1] }));
    this.#set({ laid, selected: null, exchange: null });
  }

  /** Picks these pieces for an exchange. @param {string[]} pieces */
  pickOut(pieces) {
    this.#set({ exchange: slotsOf(this.rack, pieces).map((slot) => slot.id), selected: null });
  }

  /** A draft that is merely unfinished has no fault, unless it can't be finished. @param {Laid[]} laid */
  #faultOf(laid) {
    const { error, opening, unfinished } = this.#verdicts.get(keyOf(laid)) ?? {};
    const tooShort = error?.code === "empty_play" || (error?.code === "opening_too_small" && opening?.pieces.length);
    return error && !tooShort && !unfinished ? error : null;
  }

  /** @param {Partial<Draft>} changes */
  #set(changes) {
    Object.assign(this, { setback: null }, changes);
    this.#changed(true);
    this.askJudge();
  }

  /** Asks about whatever has no answer yet. */
  askJudge() {
    if (!this.rack.length) return;
    this.#consult([]);
    this.#consult(without(this.laid, this.dragged));
  }

  /** Each draft is asked about once, unless the answer is lost. @param {Laid[]} laid */
  #consult(laid) {
    const [key, verdicts, asked] = [keyOf(laid), this.#verdicts, this.#asked];
    if (!asked.has(key)) {
      const hand = this.rack.map((slot) => slot.piece);
      const answer = this.#judge({ board: this.board, hand, placements: placementsOf(laid) }).then(
        (verdict) => {
          verdicts.set(key, verdict);
          this.trouble = null;
          this.#changed(false);
        },
        (thrown) => {
          asked.delete(key);
          this.trouble = errorOf(thrown);
          this.#changed(false);
        },
      );
      asked.set(key, answer);
    }
    return asked.get(key);
  }
}
