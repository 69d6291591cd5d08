// Showing what the others have done: as it happens, or as a short replay for someone who comes back.
import { celebrate, fly, raiseScore } from "../../board/effects.js";
import { describe } from "../../room/sentences.js";
import { announce, h } from "../../ui/dom.js";
import { afterDraw, redraw } from "../../ui/frames.js";
import { mention, tell } from "../../ui/notices.js";
import { sound } from "../../ui/sounds.js";
import { keep, recall } from "../../ui/storage.js";
import { listOf, pieceName, t } from "../../ui/words.js";

const LONGEST_REPLAY = 6;
const FIRST_PAUSE = 500;
const PAUSE = 1300;

/** These happen all the time, and the table shows them too. @param {Wire.HistoryEntry} entry */
const isRoutine = ({ kind }) => /^(play|trade|reroll)$/.test(kind);

export class News {
  /** What a replay has yet to show. @type {Wire.HistoryEntry[]} */
  #ahead = [];
  /** @type {Wire.HistoryEntry | undefined} */
  #showing;
  #timer = 0;
  #room;
  #board;
  #placeOf;

  /** @param {import("../../net/session.js").Session} room @param {import("../../board/board.js").Board} board
   * @param {(seat: number) => DOMRect | undefined} placeOf where a seat's pieces come from */
  constructor(room, board, placeOf) {
    this.#room = room;
    this.#board = board;
    this.#placeOf = placeOf;
    room.follow((view, before, fresh) => {
      if (view.game !== before?.game || view.phase === "lobby") this.#skip();
      this.#report(fresh);
      if (view.result && before?.turn) setTimeout(() => this.#applaud(), 900);
    });
    document.addEventListener("visibilitychange", () => this.#report(true));
    for (const type of ["click", "keydown"]) addEventListener(type, () => this.#skip(), true);
  }

  /** The cells that the replay hasn't reached. */
  get awaited() {
    return this.#ahead.flatMap((entry) => entry.cells ?? []);
  }

  captionView() {
    if (!this.#showing && !this.#ahead.length) return null;
    const words = this.#showing && describe(this.#room.view, this.#showing);
    return h("p.notice.replay", { "aria-hidden": true }, t("news.missed"), " ", words);
  }

  /** Reports the turns since the last that this player saw. @param {boolean} returning */
  #report(returning) {
    const { view, code } = this.#room;
    if (document.hidden || view.phase === "lobby") return;
    const [game, number] = recall(`seen:${code}`, [0, 0]);
    const entries = view.history.filter((entry) => game !== view.game || entry.number > number);
    if (!entries.length) return;
    keep(`seen:${code}`, [view.game, entries[entries.length - 1].number]);
    if (!game && view.practice) return; // The turns that a practice game inherits are no news.
    this.#skip();
    for (const entry of entries) {
      const isOwn = this.#isOwn(entry);
      if (/^(skip|resign)$/.test(entry.kind)) continue; // The chat tells these, with who did it.
      if (!isRoutine(entry)) tell(describe(view, entry));
      else if (!returning && !entry.cells && !isOwn) mention(describe(view, entry));
      else if (!returning || !isOwn) announce(`${describe(view, entry)} ${listOf(piecesOf(view, entry))}`);
      if (!returning) this.#act(entry);
    }
    if (returning && (game || view.yours.length)) this.#replay(entries); // A watcher who is new has missed nothing.
  }

  /** Whatever came after their own last move, as far as it still stands. @param {Wire.HistoryEntry[]} entries */
  #replay(entries) {
    const ends = entries.map((entry) => entry.kind === "take_back" || (entry.kind === "play" && this.#isOwn(entry)));
    const missed = entries.slice(ends.lastIndexOf(true) + 1).filter((entry) => !this.#isOwn(entry));
    this.#ahead = missed.filter(isRoutine).slice(-LONGEST_REPLAY);
    if (this.#ahead.length) this.#timer = setTimeout(() => this.#step(), FIRST_PAUSE);
    redraw();
  }

  /** @param {Wire.HistoryEntry} entry */
  #isOwn({ seat, stand_in }) {
    return !stand_in && this.#room.view.yours.includes(seat);
  }

  #step() {
    this.#showing = this.#ahead.shift();
    redraw();
    if (!this.#showing) return;
    this.#act(this.#showing);
    this.#timer = setTimeout(() => this.#step(), this.#ahead.length ? PAUSE : 2 * PAUSE);
  }

  #skip() {
    if (!this.#showing && !this.#ahead.length) return;
    clearTimeout(this.#timer);
    [this.#ahead, this.#showing] = [[], undefined];
    redraw();
  }

  /** @param {Wire.HistoryEntry} entry */
  #act({ seat, cells, score = 0, qwirkles, rolled }) {
    const [board, { yours, variant }] = [this.#board, this.#room.view];
    if (rolled) sound("roll");
    if (!cells) return;
    sound(qwirkles ? "cheer" : "play");
    afterDraw(() => {
      if (!yours.includes(seat)) {
        cells.forEach((cell, index) => fly(board.imageAt(cell), this.#placeOf(seat), 1 + 110 * index));
        board.pointTo(cells);
      }
      raiseScore(board, cells, score);
      if (qwirkles) celebrate(board.element, variant);
    });
  }

  #applaud() {
    const { result, seats, yours, variant } = this.#room.view;
    const gaveUp = yours.length > 0 && yours.every((seat) => seats[seat].resigned);
    if (!result?.winners.length || gaveUp) return;
    celebrate(this.#board.element, variant, "");
    sound("cheer");
  }
}

/** @type {(view: Wire.View, entry: Wire.HistoryEntry) => string[]} */
function piecesOf({ board }, { cells = [], rolled }) {
  const laid = board.filter(([x, y]) => cells.some((cell) => cell[0] === x && cell[1] === y));
  return (rolled ?? laid.map((placement) => placement[2])).map(pieceName);
}
