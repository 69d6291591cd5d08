// The review's board: one move with its evidence, and a camera that goes to it.
import { Board } from "../../board/board.js";
import { avatar, icon, seatColours } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { nameOf, pieceName, t } from "../../ui/words.js";
import { boardBefore, evidenceOf } from "./positions.js";

/** @import { Scene } from "../../board/scene.js" */

/** `step` 0 is the overview, and the turns count from 1. `further` turns of a known ending follow the move.
 * @typedef {{step: number, better: boolean, further: number}} Place */

const BETTER = -1;

/** @type {(placements: Placement[]) => Cell[]} */
const cellsOf = (placements) => placements.map(([x, y]) => [x, y]);

/** The page has added the looks of those who are still in the room. @param {Wire.Review} review */
export const coloursOf = ({ players }) => seatColours(/** @type {{look?: Wire.Look}[]} */ (players));

/** @type {(review: Wire.Review, seat: number, placements: Placement[]) => NonNullable<Scene["marks"]>[number]} */
export function markOf({ players }, seat, placements) {
  const cells = cellsOf(placements);
  if (seat === BETTER) return { seat, cells, badge: h("span.avatar", null, icon("bulb")), label: t("review.better") };
  const player = players[seat];
  return { seat, cells, badge: avatar({ ...player, left: false }), label: t("board.last", { name: nameOf(player) }) };
}

/** @type {(review: Wire.Review, place: Place) => Scene} */
function sceneOf(review, { step, better, further }) {
  const { variant, turns } = review;
  const turn = turns[step - 1];
  if (!turn) return { variant, pieces: boardBefore(review, turns.length) };
  const { placements, outlook } = (better && turn.best) || turn.made;
  const moves = [{ seat: better ? BETTER : turn.seat, placements }, ...(outlook?.finish.slice(0, further) ?? [])];
  const latest = moves[moves.length - 1];
  return {
    variant,
    pieces: [...boardBefore(review, step - 1), ...moves.flatMap((move) => move.placements)],
    marks: [markOf(review, latest.seat, latest.placements)],
    imagined: (further ? [] : evidenceOf(turn, better)).map(({ piece, kind }) => ({
      piece,
      kind,
      label: t(`review.${kind}`, { piece: pieceName(piece[2]) }),
    })),
  };
}

export class Stage {
  board = new Board({ scene: () => this.#scene(), onSettled: () => this.#look() });
  #mustLook = false;
  #subject;

  /** @param {() => [Wire.Review, Place]} subject */
  constructor(subject) {
    this.#subject = subject;
  }

  /** To be called when another move is under discussion. */
  follow() {
    this.#mustLook = true;
    this.board.follow();
  }

  #scene() {
    return sceneOf(...this.#subject());
  }

  #look() {
    if (!this.#mustLook) return;
    this.#mustLook = false;
    const { marks = [], imagined = [] } = this.#scene();
    this.board.attendTo(marks[0]?.cells ?? [], cellsOf(imagined.map(({ piece }) => piece)));
  }
}
