// What lies on a board. It knows no rules: it is told where a piece may go.
import { h } from "../core/dom.js";
import { listOf, pieceName, t } from "../core/words.js";
import { boundsOf } from "./camera.js";
import { pieceImage } from "./pieces.js";

/**
 * @typedef {object} Scene
 * @property {Variant} variant
 * @property {Placement[]} pieces
 * @property {Placement[]} [draft] pieces that can still be taken back
 * @property {Cell} [lifted] the draft piece that is being dragged
 * @property {[x: number, y: number, score: number][]} [targets] where the selected piece may go
 * @property {boolean} [unlit] targets show only to the keyboard
 * @property {boolean} [scores] targets show their scores
 * @property {Cell[][]} [lines] outlined, as scoring
 * @property {{seat: number, cells: Cell[], badge: Child, label: string}[]} [marks] last plays
 * @property {Cell[]} [conflict]
 * @property {Cell[]} [spotlight] everything else is dimmed
 */

const SIDES = /** @type {const} */ ([["left", -1, 0], ["right", 1, 0], ["above", 0, -1], ["below", 0, 1]]); // prettier-ignore

/** @type {(cell: Cell | Placement | number[]) => string} */
export const cellKey = (cell) => `${cell[0]},${cell[1]}`;

/** @type {(cell: Cell | Placement | number[]) => Props} */
const at = (cell) => ({ key: cellKey(cell), "data-at": cellKey(cell), style: { "--x": cell[0], "--y": cell[1] } });

/** @type {<T extends [number, number, ...unknown[]]>(cells: T[]) => T[]} */
const inReadingOrder = (cells) => [...cells].sort((a, b) => a[1] - b[1] || a[0] - b[0]);

/** @type {(cell: Cell | Placement) => string} */
const place = ([x, y]) => t("board.place", { x, y });

/** @param {Scene} scene */
export function drawPieces({ variant, pieces, marks = [], spotlight = [] }) {
  const lit = new Set(spotlight.map(cellKey));
  const players = new Map(marks.flatMap((mark) => mark.cells.map((cell) => [cellKey(cell), mark])));
  return [
    [...players].map(([key, { seat }]) => h("div.spot.mark", { ...at(key.split(",").map(Number)), "data-seat": seat })),
    inReadingOrder(pieces).map((cell) => {
      const alt = [pieceName(cell[2]), place(cell), players.get(cellKey(cell))?.label].filter(Boolean).join(", ");
      const dim = lit.size && !lit.has(cellKey(cell));
      return h("div.spot.laid", { ...at(cell), class: { dim } }, pieceImage(cell[2], variant, { alt }));
    }),
    marks.map(
      ({ seat, cells, badge }) =>
        cells[0] && h("div.spot.badge", { ...at(inReadingOrder(cells)[0]), key: seat }, badge),
    ),
  ];
}

/** @param {Scene} scene */
export function drawDraft({
  variant,
  pieces,
  draft = [],
  lifted,
  targets = [],
  unlit,
  scores,
  lines = [],
  conflict = [],
}) {
  const lying = new Map([...pieces, ...draft].map((cell) => [cellKey(cell), cell[2]]));

  /** @param {[number, number, number]} target */
  function describe([x, y, count]) {
    const neighbours = SIDES.flatMap(([side, dx, dy]) => {
      const piece = lying.get(cellKey([x + dx, y + dy]));
      return piece ? [t(`board.${side}`, { piece: pieceName(piece) })] : [];
    });
    return [scores && t("points", { count }), listOf(neighbours), place([x, y])].filter(Boolean).join("; ");
  }

  return [
    !lying.size && h("div.spot.start", at([0, 0])),
    lines.map((line) => {
      const { left, top, right, bottom } = boundsOf(line);
      const style = { "--x": left, "--y": top, "--across": right - left + 1, "--down": bottom - top + 1 };
      return h("div.spot.line", { style, class: { full: line.length === 6 } });
    }),
    draft.map((cell) => {
      const label = t("board.take", { piece: pieceName(cell[2]), place: place(cell) });
      const flags = { lifted: lifted && cellKey(lifted) === cellKey(cell) };
      return h("button.spot.drafted", { ...at(cell), class: flags, "aria-label": label }, pieceImage(cell[2], variant));
    }),
    inReadingOrder(targets).map((target, index) => {
      const props = { "data-cell": cellKey(target), "aria-label": describe(target), tabindex: index ? -1 : 0 };
      return h("button.spot.target", { ...at(target), ...props, class: { unlit } }, scores && target[2]);
    }),
    conflict.map((cell) => h("div.spot.conflict", at(cell))),
  ];
}
