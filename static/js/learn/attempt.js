// One go at one lesson. It shares nothing with the live table, and knows no rules: it asks the server.
import { api, errorOf } from "../net/api.js";
import { lay, placementsOf } from "../table/hand.js";

/** @import { Lesson } from "./lessons.js" */

export class Attempt {
  /** @type {Laid[]} */
  draft = [];
  /** @type {number | null} */
  selected = null;
  /** @type {number | null} */
  dragged = null;
  /** The slots chosen for a trade or a re-roll, while one is being put together. @type {number[] | null} */
  exchange = null;
  /** Why the last try came back: a refusal, or a legal move that isn't this lesson's. @type {Wire.Error | "aside" | null} */
  setback = null;
  judging = false;
  done = false;
  /** @type {Map<string, Wire.Verdict>} */
  #verdicts = new Map();
  #changed;

  /** @param {Lesson} lesson @param {() => void} changed */
  constructor(lesson, changed) {
    this.lesson = lesson;
    /** @type {Slot[]} */
    this.rack = lesson.hand.map((piece, id) => ({ id, piece }));
    this.mustExchange = Boolean(lesson.replace);
    this.#changed = changed;
    this.#consult([]);
  }

  /** What stays on the board while a draft piece is dragged. */
  get standing() {
    return this.#before(this.dragged);
  }

  get verdict() {
    return this.#verdicts.get(this.#question(this.standing));
  }

  get ready() {
    return !this.mustExchange && !this.judging && this.standing.length === this.lesson.goals.length;
  }

  /** The legal cells on which a piece makes the lesson's next score. @param {Slot} slot */
  targets({ piece }) {
    const goal = this.lesson.goals[this.standing.length];
    return (this.verdict?.next[piece] ?? []).filter(([, , score]) => score === goal);
  }

  /** A good next move, with the piece in hand if that has one. @returns {{slot: Slot, cell: Cell} | undefined} */
  get suggestion() {
    const useful = this.rack.filter((slot) => this.targets(slot).length);
    const slot = useful.find(({ id }) => id === this.selected) ?? useful[0];
    if (!slot) return undefined;
    const [[x, y]] = this.targets(slot).sort((a, b) => b[0] - a[0]);
    return { slot, cell: [x, y] };
  }

  /** A tap on a piece, in the rack or in the draft. @param {number} id */
  choose(id) {
    const { exchange } = this;
    if (exchange) {
      this.#set({ exchange: exchange.includes(id) ? exchange.filter((other) => other !== id) : [...exchange, id] });
    } else {
      this.#set({ selected: id, dragged: null, draft: this.#before(id) });
      if (!this.verdict) this.#consult(this.draft);
    }
  }

  /** @param {number | null} id */
  drag(id) {
    this.#set({ dragged: id, selected: id });
  }

  /** Shows the piece at once, and resolves to whether it may stay. @type {(slot: Slot, cell: Cell) => Promise<boolean>} */
  async place(slot, cell) {
    const before = this.#before(slot.id);
    const draft = lay(before, slot, cell);
    this.#set({ draft, selected: null, dragged: null, judging: true });
    const verdict = await this.#consult(draft);
    const stays = verdict?.score === this.lesson.goals[draft.length - 1] && Boolean(verdict);
    if (stays) this.#set({ judging: false });
    else this.#set({ judging: false, draft: before, setback: verdict ? (verdict.error ?? "aside") : this.setback });
    return stays;
  }

  startExchange() {
    this.#set({ exchange: this.selected === null ? [] : [this.selected], selected: null });
  }

  finishExchange() {
    const { replace, goals } = this.lesson;
    const chosen = this.exchange ?? [];
    const rack = this.rack.map(({ id, piece }) => ({
      id,
      piece: replace && chosen.includes(id) ? replace(piece, chosen.indexOf(id)) : piece,
    }));
    this.#set({ rack, exchange: null, mustExchange: false, done: !goals.length });
    if (!this.done) this.#consult([]);
  }

  play() {
    this.#set({ done: true, selected: null });
  }

  /** A piece is taken back with those laid after it, so what is left was a good draft already. @param {number | null} id */
  #before(id) {
    const index = this.draft.findIndex((laid) => laid.id === id);
    return index < 0 ? this.draft : this.draft.slice(0, index);
  }

  /** @param {Laid[]} draft */
  #question(draft) {
    return JSON.stringify([this.rack, draft]);
  }

  /** @param {Laid[]} draft */
  async #consult(draft) {
    const question = this.#question(draft);
    /** @type {Wire.Exercise} */
    const body = {
      board: this.lesson.board,
      hand: this.rack.map((slot) => slot.piece),
      placements: placementsOf(draft),
    };
    try {
      this.#verdicts.set(question, await api("judge", { body }));
    } catch (thrown) {
      this.setback = errorOf(thrown);
    }
    this.#changed();
    return this.#verdicts.get(question);
  }

  /** @param {Partial<Attempt>} changes */
  #set(changes) {
    Object.assign(this, { setback: null }, changes);
    this.#changed();
  }
}
