// A game's board in small: one path for the pieces and one for each colour, so that a long list scrolls smoothly.
import { COLOURS, OUTLINES, PAINTS, SHAPES } from "../../board/pieces.js";
import { h } from "../../ui/dom.js";

/** In cells. A young board is not blown up to fill its cloth. */
const LEAST_ACROSS = 6;

/** Like a shape's outline, it is drawn from the middle of a cell of 100. @param {number} radius */
function body(radius) {
  const [r, side] = [radius, 94 - 2 * radius];
  return `m${r - 47}-47h${side}q${r} 0 ${r} ${r}v${side}q0 ${r}-${r} ${r}h-${side}q-${r} 0-${r}-${r}v-${side}q0-${r} ${r}-${r}z`;
}

/** @type {Record<Variant, string>} */
const BODIES = { classic: body(10), cubes: body(30) };

/** A board that is taller than wide is laid on its side. @type {(board: string, variant: Variant) => VNode} */
export function smallBoard(board, variant) {
  const rows = board.split("/");
  const isTall = rows.length > rows[0].length;
  const [across, down] = isTall ? [rows.length, rows[0].length] : [rows[0].length, rows.length];
  const [bodies, faces] = [/** @type {string[]} */ ([]), COLOURS.map(() => "")];
  rows.forEach((row, y) =>
    [...row].forEach((digit, x) => {
      if (digit === ".") return;
      const [number, middle] = [parseInt(digit, 36), isTall ? [across - 1 - y, x] : [x, y]];
      const start = `M${middle.map((cells) => 100 * cells + 50)}`;
      bodies.push(start + BODIES[variant]);
      faces[Math.floor(number / 6)] += start + OUTLINES[SHAPES[number % 6]];
    }),
  );
  const width = Math.max(across, LEAST_ACROSS);
  return h(
    "svg.small-board",
    { viewBox: `${50 * (across - width)} 0 ${100 * width} ${100 * down}`, "aria-hidden": true },
    h("path", { d: bodies.join(""), fill: "#1f1d23" }),
    faces.map((d, colour) => d && h("path", { d, fill: PAINTS[COLOURS[colour]][0] })),
  );
}
