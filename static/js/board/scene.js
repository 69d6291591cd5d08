// What lies on a board. It knows no rules: it is told where a piece may go.
import { h } from "../ui/dom.js";
import { listOf, pieceName, t } from "../ui/words.js";
import { boundsOf } from "./camera.js";
import { pieceImage } from "./pieces.js";

/** @import { Spot } from "./camera.js" */

/**
 * @typedef {object} Scene
 * @property {Variant} variant
 * @property {Placement[]} pieces drawn again only when this is another array
 * @property {Cell[]} [awaited] pieces that a replay has yet to show
 * @property {Placement[]} [draft] pieces that can still be taken back
 * @property {Placement[]} [inSight] the camera follows these as it does a draft; they are drawn elsewhere
 * @property {Cell} [lifted] the draft piece that is being dragged
 * @property {[x: number, y: number, score: number][]} [targets] where the selected piece may go; 0 is no score yet
 * @property {Cell[]} [missing] empty cells that the draft still needs
 * @property {boolean} [unlit] targets show only to the keyboard
 * @property {boolean} [scores] targets show their scores
 * @property {Cell} [pointed] the target that a hand points to
 * @property {Cell} [outlined] an empty cell to think about
 * @property {Cell[][]} [lines] outlined, as scoring
 * @property {{seat: number, cells: Cell[], badge?: Child, label: string, quiet?: boolean}[]} [marks] last plays
 * @property {Cell[]} [conflict]
 * @property {{piece: Placement, kind: string, label: string}[]} [imagined] pieces that are only spoken of
 * @property {Spot[]} [closeTo] the camera stays close to these, where it would show the whole board
 * @property {Cell[]} [spotlight] everything else is dimmed
 */

const SIDES = /** @type {const} */ ([["left", -1, 0], ["right", 1, 0], ["above", 0, -1], ["below", 0, 1]]); // prettier-ignore

/** @param {Spot} cell */
export const cellKey = (cell) => `${cell[0]},${cell[1]}`;

/** @type {(cell: Spot) => Props} */
const at = (cell) => ({ key: cellKey(cell), "data-at": cellKey(cell), style: { "--x": cell[0], "--y": cell[1] } });

/** @type {<T extends Spot>(cells: T[]) => T[]} */
const inReadingOrder = (cells) => [...cells].sort((a, b) => a[1] - b[1] || a[0] - b[0]);

/** @param {Spot} cell */
const place = ([x, y]) => t("board.place", { x, y });

/** @type {(scene: Scene) => VNode} */
export function piecesView({ variant, pieces, marks = [], spotlight = [], awaited = [] }) {
  const [lit, hidden] = [spotlight, awaited].map((cells) => new Set(cells.map(cellKey)));
  const labels = new Map(marks.flatMap(({ cells, label }) => cells.map((cell) => [cellKey(cell), label])));
  return h(
    "div.pieces",
    null,
    inReadingOrder(pieces).map((cell) => {
      const key = cellKey(cell);
      const alt = [pieceName(cell[2]), place(cell), labels.get(key)].filter(Boolean).join(", ");
      const flags = { dim: lit.size > 0 && !lit.has(key), awaited: hidden.has(key) };
      return h("div.spot.laid", { ...at(cell), class: flags }, pieceImage(cell[2], variant, { alt }));
    }),
  );
}

/** A play's badge stands on a free cell beside it, and points to it. @type {(cells: Cell[], badge: Child, taken: Spot[]) => Child} */
function badgeView(cells, badge, taken) {
  const full = new Set(taken.map(cellKey));
  /** @type {(x: number, y: number) => number} */
  const crowding = (x, y) => SIDES.filter(([, dx, dy]) => full.has(cellKey([x + dx, y + dy]))).length;
  const [beside] = cells
    .flatMap(([x, y]) => SIDES.map(([side, dx, dy]) => ({ side, x: x + dx, y: y + dy })))
    .filter(({ x, y }) => !full.has(cellKey([x, y])))
    .sort((a, b) => crowding(a.x, a.y) - crowding(b.x, b.y));
  return beside && h("div.spot.badge", { ...at([beside.x, beside.y]), "data-side": beside.side }, badge);
}

/** A strong mark gives way to a move in the making: its badge to the lit cells, and its frame to the draft's.
 * @type {(scene: Scene) => Child} */
export function marksView({ pieces, marks = [], spotlight, awaited = [], draft = [], targets = [], imagined = [] }) {
  const [lit, hidden] = [spotlight?.map(cellKey), awaited.map(cellKey)];
  const isShown = (/** @type {Cell} */ cell) =>
    !hidden.includes(cellKey(cell)) && lit?.includes(cellKey(cell)) !== false;
  return marks.map((mark) => {
    const [cells, quiet] = [mark.cells.filter(isShown), mark.quiet || draft.length > 0];
    return h(
      "div.marks",
      { key: mark.seat, "data-seat": mark.seat, class: { quiet } },
      cells.map((cell) => h("div.spot.mark", { ...at(cell), "data-seat": mark.seat })),
      !quiet &&
        !targets.length &&
        mark.badge &&
        badgeView(cells, mark.badge, [...pieces, ...imagined.map(({ piece }) => piece)]),
    );
  });
}

/** @type {(scene: Scene) => Child} */
function targetsView({ pieces, draft = [], targets = [], unlit, scores, pointed }) {
  if (!targets.length) return null;
  const lying = new Map([...pieces, ...draft].map((cell) => [cellKey(cell), cell[2]]));

  /** @param {[number, number, number]} target */
  function describe(target) {
    const [x, y] = target;
    const neighbours = SIDES.flatMap(([side, dx, dy]) => {
      const piece = lying.get(cellKey([x + dx, y + dy]));
      return piece ? [t(`board.${side}`, { piece: pieceName(piece) })] : [];
    });
    const worth = scores && target[2] > 0 && t("points", { count: target[2] });
    return [worth, listOf(neighbours), place(target)].filter(Boolean).join("; ");
  }

  return inReadingOrder(targets).map((target, index) => {
    const props = { "data-cell": cellKey(target), "aria-label": describe(target), tabindex: index ? -1 : 0 };
    const flags = { unlit, pointed: pointed && cellKey(pointed) === cellKey(target) };
    return h("button.spot.target", { ...at(target), ...props, class: flags }, scores && target[2] > 0 && target[2]);
  });
}

/** @type {(scene: Scene) => VNode} */
export function draftView(scene) {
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
    !pieces.length && !draft.length && h("div.spot.start", at([0, 0])),
    draft.length > 0 && missing.map((cell) => h("div.spot.missing", at(cell))),
    outlined && h("div.spot.outlined", at(outlined)),
    lines.map((line) => {
      const { left, top, right, bottom } = boundsOf(line);
      const style = { "--x": left, "--y": top, "--across": right - left + 1, "--down": bottom - top + 1 };
      return h("div.spot.line", { style, class: { full: line.length === 6 } });
    }),
    draft.map((cell) => {
      const label = t("board.take", { piece: pieceName(cell[2]), place: place(cell) });
      const props = { class: { lifted: lifted && cellKey(lifted) === cellKey(cell) }, "aria-label": label };
      return h("button.spot.drafted", { ...at(cell), ...props }, pieceImage(cell[2], variant));
    }),
    imagined.map(({ piece, kind, label }) => {
      const image = pieceImage(piece[2], variant, { alt: `${label}, ${place(piece)}` });
      return h("div.spot.imagined", { ...at(piece), "data-kind": kind }, image);
    }),
    targetsView(scene),
    conflict.map((cell) => h("div.spot.conflict", at(cell))),
  );
}
