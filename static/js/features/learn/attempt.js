// One go at one lesson: the page's draft, before a judge who lights only the cells that the lesson is about. No DOM.
import { Draft } from "../../play/draft.js";
import { placementsOf } from "../../play/hand.js";

/** @import { Judge } from "../../play/draft.js" */
/** @import { Lesson } from "./lessons.js" */

/** @type {(goals: number[], judge: Judge) => Judge} */
const aimingAt = (goals, judge) => async (question) => {
  const verdict = await judge(question);
  const count = question.placements?.length ?? 0;
  const next = Object.entries(verdict.next).map(([piece, cells]) => [
    piece,
    cells.filter((cell) => cell[2] === goals[count]),
  ]);
  const { score, missing = [] } = verdict.unfinished ?? { score: verdict.score };
  const aside = score !== null && score !== goals[count + missing.length - 1];
  return {
    ...verdict,
    next: Object.fromEntries(next),
    ...(aside && { error: { code: "aside", message: "" }, unfinished: null }),
  };
};

export class Attempt {
  /** The slots that were traded or rolled, once they have been. @type {number[] | null} */
  exchanged = null;
  /** The board with the finished play on it. @type {Placement[] | null} */
  outcome = null;

  /** @param {Lesson} lesson @param {Judge} judge @param {(byPlayer: boolean) => void} changed */
  constructor(lesson, judge, changed) {
    this.lesson = lesson;
    this.draft = new Draft(aimingAt(lesson.goals, judge), changed);
    this.draft.setPosition({ board: lesson.board, rack: lesson.hand.map((piece, id) => ({ id, piece })) });
  }

  get mustExchange() {
    return Boolean(this.lesson.replace) && !this.exchanged;
  }

  get isReady() {
    return !this.mustExchange && this.draft.isPlayable && this.draft.laid.length === this.lesson.goals.length;
  }

  exchange() {
    const [{ replace, goals, board }, { draft }] = [this.lesson, this];
    const chosen = (this.exchanged = draft.exchange ?? []);
    const rack = draft.rack.map(({ id, piece }) => ({
      id,
      piece: replace && chosen.includes(id) ? replace(piece, chosen.indexOf(id)) : piece,
    }));
    if (!goals.length) this.outcome = board;
    draft.letGo();
    draft.setPosition({ board, rack });
  }

  play() {
    this.outcome = [...this.lesson.board, ...placementsOf(this.draft.laid)];
    this.draft.letGo();
  }
}
