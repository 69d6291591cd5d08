// A cell in words, for those who can't see where a finger points.
import { listOf, pieceName, t } from "../../ui/words.js";

const SIDES = /** @type {const} */ ([["left", -1, 0], ["right", 1, 0], ["above", 0, -1], ["below", 0, 1]]); // prettier-ignore

/** Its piece, or else its neighbours. @type {(cell: Cell, pieces: Placement[]) => string} */
export function describeCell([x, y], pieces) {
  /** @type {(dx: number, dy: number) => string | undefined} */
  const pieceAt = (dx, dy) => pieces.find((each) => each[0] === x + dx && each[1] === y + dy)?.[2];
  const [own, place] = [pieceAt(0, 0), t("board.place", { x, y })];
  if (own) return `${pieceName(own)}; ${place}`;
  const neighbours = SIDES.flatMap(([side, dx, dy]) => {
    const piece = pieceAt(dx, dy);
    return piece ? t(`board.${side}`, { piece: pieceName(piece) }) : [];
  });
  return [t("point.empty"), listOf(neighbours), place].filter(Boolean).join("; ");
}

/** @type {(cell: Cell | Placement) => Props} */
export const positionOf = ([x, y]) => ({ "--x": x, "--y": y });
