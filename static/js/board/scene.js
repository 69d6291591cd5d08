// What lies on a board. It knows no rules: it is told where a piece may go.
import { h } from "../ui/dom.js";
import { listOf, pieceName, t } from "../ui/words.js";
import { boundsOf } from "./camera.js";
import { pieceImage } from "./pieces.js";

/** @import { Viewpoint } from "./viewpoint.js" */

/**
 * Its cells are the board's own, however that is turned.
 * @typedef {object} Scene
 * @property {Variant} variant
 * @property {Placement[]} pieces drawn again only when this is another array
 * @property {Cell[]} [awaited] pieces that a replay has yet to show
 * @property {Placement[]} [draft] pieces that can still be taken back
 * @property {Cell} [lifted] the draft piece that is being dragged
 * @property {[x: number, y: number, score: number][]} [targets] where the selected piece may go; 0 is no score yet
 * @property {Cell[]} [missing] empty cells that the draft still needs
 * @property {boolean} [unlit] targets show only to the keyboard
 * @property {boolean} [scores] targets show their scores
 * @property {Cell} [pointed] the target that a hand points to
 * @property {Cell} [outlined] an empty cell to think about
 * @property {Cell[][]} [lines] outlined, as scoring
 * @property {{seat: number, cells: Cell[], badge: Child, label: string}[]} [marks] last plays
 * @property {Cell[]} [conflict]
 * @property {{piece: Placement, kind: string, label: string}[]} [imagined] pieces that are only spoken of
 * @property {Cell[]} [spotlight] everything else is dimmed
 */

const SIDES = /** @type {const} */ ([["left", -1, 0], ["right", 1, 0], ["above", 0, -1], ["below", 0, 1]]); // prettier-ignore

/** @type {(cell: Cell | Placement | number[]) => string} */
export const cellKey = (cell) => `${cell[0]},${cell[1]}`;

/** @type {(cell: Cell | Placement | number[], seen: Viewpoint) => Props} */
function at(cell, seen) {
  const [x, y] = seen.orient(cell);
  return { key: cellKey(cell), "data-at": cellKey(cell), style: { "--x": x, "--y": y } };
}

/** @type {<T extends Cell | Placement | number[]>(cells: T[], seen: Viewpoint) => T[]} */
const inReadingOrder = (cells, seen) =>
  [...cells].sort((a, b) => seen.orient(a)[1] - seen.orient(b)[1] || seen.orient(a)[0] - seen.orient(b)[0]);

/** @type {(cell: Cell | Placement | number[], seen: Viewpoint) => string} */
function place(cell, seen) {
  const [x, y] = seen.orient(cell);
  return t("board.place", { x, y });
}

/** @type {(scene: Scene, seen: Viewpoint) => VNode} */
export function piecesView({ variant, pieces, marks = [], spotlight = [], awaited = [] }, seen) {
  const [lit, hidden] = [spotlight, awaited].map((cells) => new Set(cells.map(cellKey)));
  const shown = marks.filter(({ cells }) => cells.length && !hidden.has(cellKey(cells[0])));
  const labels = new Map(shown.flatMap(({ cells, label }) => cells.map((cell) => [cellKey(cell), label])));
  const isDim = (/** @type {Cell | Placement} */ cell) => lit.size > 0 && !lit.has(cellKey(cell));
  return h(
    "div.pieces",
    null,
    shown.map(({ cells, seat }) =>
      cells.map((cell) => !isDim(cell) && h("div.spot.mark", { ...at(cell, seen), "data-seat": seat })),
    ),
    inReadingOrder(pieces, seen).map((cell) => {
      const key = cellKey(cell);
      const alt = [pieceName(cell[2]), place(cell, seen), labels.get(key)].filter(Boolean).join(", ");
      const flags = { dim: isDim(cell), awaited: hidden.has(key) };
      return h("div.spot.laid", { ...at(cell, seen), class: flags }, pieceImage(cell[2], variant, { alt }));
    }),
    shown.map(({ seat, cells, badge }) =>
      h("div.spot.badge", { ...at(inReadingOrder(cells, seen)[0], seen), key: seat }, badge),
    ),
  );
}

/** @type {(scene: Scene, seen: Viewpoint) => Child} */
function targetsView({ pieces, draft = [], targets = [], unlit, scores, pointed }, seen) {
  if (!targets.length) return null;
  const lying = new Map([...pieces, ...draft].map((cell) => [cellKey(seen.orient(cell)), cell[2]]));

  /** @param {[number, number, number]} target */
  function describe(target) {
    const [x, y] = seen.orient(target);
    const neighbours = SIDES.flatMap(([side, dx, dy]) => {
      const piece = lying.get(cellKey([x + dx, y + dy]));
      return piece ? [t(`board.${side}`, { piece: pieceName(piece) })] : [];
    });
    const worth = scores && target[2] > 0 && t("points", { count: target[2] });
    return [worth, listOf(neighbours), place(target, seen)].filter(Boolean).join("; ");
  }

  return inReadingOrder(targets, seen).map((target, index) => {
    const props = { "data-cell": cellKey(target), "aria-label": describe(target), tabindex: index ? -1 : 0 };
    const flags = { unlit, pointed: pointed && cellKey(pointed) === cellKey(target) };
    return h(
      "button.spot.target",
      { ...at(target, seen), ...props, class: flags },
      scores && target[2] > 0 && target[2],
    );
  });
}

/** @type {(scene: Scene, seen: Viewpoint) => VNode} */
export function draftView(scene, seen) {
  const {
    variant,
    pieces,
    draft = [],
    lifted,
    outlined,
    missing = [],
    lines = [],
    conflict = [],
    imagined = [],
  } = scene;
  return h(
    "div.plans",
    null,
    !pieces.length && !draft.length && h("div.spot.start", at([0, 0], seen)),
    draft.length > 0 && missing.map((cell) => h("div.spot.missing", at(cell, seen))),
    outlined && h("div.spot.outlined", at(outlined, seen)),
    lines.map((line) => {
      const { left, top, right, bottom } = boundsOf(line.map((cell) => seen.orient(cell)));
      const style = { "--x": left, "--y": top, "--across": right - left + 1, "--down": bottom - top + 1 };
      return h("div.spot.line", { style, class: { full: line.length === 6 } });
    }),
    draft.map((cell) => {
      const label = t("board.take", { piece: pieceName(cell[2]), place: place(cell, seen) });
      const props = { class: { lifted: lifted && cellKey(lifted) === cellKey(cell) }, "aria-label": label };
      return h("button.spot.drafted", { ...at(cell, seen), ...props }, pieceImage(cell[2], variant));
    }),
    imagined.map(({ piece, kind, label }) => {
      const image = pieceImage(piece[2], variant, { alt: `${label}, ${place(piece, seen)}` });
      return h("div.spot.imagined", { ...at(piece, seen), "data-kind": kind }, image);
    }),
    targetsView(scene, seen),
    conflict.map((cell) => h("div.spot.conflict", at(cell, seen))),
  );
}
