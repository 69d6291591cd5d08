// The pieces, drawn as images: no contrast mode repaints those, and no forced dark mode one that is dark already.
import { h } from "../ui/dom.js";
import { prefs } from "../ui/preferences.js";
import { pieceName } from "../ui/words.js";

/** Each colour's paint and its mark, on a face that runs from -50 to 50. @type {Record<string, string[]>} */
export const PAINTS = {
  red: ["#fa4549", "M0-5a5 5 0 100 10A5 5 0 100-5v5"],
  orange: ["#ff9021", "M-13 0h26"],
  yellow: ["#ffe338", "M0-13a13 13 0 100 26 13 13 0 100-26"],
  green: ["#2fcb68", "M0-13v26"],
  blue: ["#35a2ff", "M-12 0h24M0-12v24"],
  purple: ["#bb74ff", "M-11 8L0-10 11 8"],
};

/** @type {(points: number, outer: number, inner: number, turn: number) => string} */
function star(points, outer, inner, turn) {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(Math.PI * (index + turn)) / points, index % 2 ? inner : outer];
    return [Math.sin(angle), Math.cos(angle)].map((part) => Math.round(10 * part * radius));
  });
  const steps = corners.map((corner, index) =>
    corner.map((part, axis) => (part - (corners[index - 1]?.[axis] ?? 0)) / 10),
  );
  return `m${steps.join(" ")}z`;
}

/** Each is relative to the middle of its face, so one path can hold many. @type {Record<string, string>} */
export const OUTLINES = {
  circle: "m0-31a31 31 0 100 62 31 31 0 100-62",
  square: "m-27-27h54v54h-54z",
  diamond: "m0-36l34 36-34 36-34-36z",
  star: star(4, 45, 16, 1),
  clover: "m-9-9a15 15 0 1118 0 15 15 0 110 18 15 15 0 11-18 0 15 15 0 110-18z",
  starburst: star(8, 37, 18, 0),
};

export const COLOURS = Object.keys(PAINTS);
export const SHAPES = Object.keys(OUTLINES);

/** @type {(d: string, fill: string, width?: number, more?: string) => string} */
const path = (d, fill, width = 3, more = "") =>
  `<path d="${d}" fill="${fill}" stroke="${fill}" stroke-width="${width}" ${more}/>`;

/** @type {Record<Variant, (face: string, paint: string) => string>} */
const BODIES = {
  classic: (face) =>
    path("M-40-36h80v77h-80z", "#08070a", 18) +
    path("M-40-40h80v71h-80z", "#6a6572", 18) +
    path("M-40-38h80v70h-80z", "url(#g)", 17) +
    `<g transform="translate(0 -3.5)">${face}</g>`,
  cubes: (face, paint) =>
    path("M-43-30l13-13h73v73L30 43h-73z", "#08070a", 10) +
    path("M-44-33l12-12h75L31-33z", "#605c68", 5) +
    path("M-16-37l4-4h22l-4 4z", paint, 3, 'opacity=".8"') +
    path("M39-10l3-3v22l-3 3z", paint, 3, 'opacity=".5"') +
    path("M-43-28h71v71h-71z", "url(#g)", 10) +
    `<g transform="translate(-7.5 7.5) scale(.92)">${face}</g>`,
};

/** @type {Record<string, string>} */
const urls = {};

/** A null piece is a blank one. @type {(piece: string | null, variant: Variant, marks?: boolean) => string} */
export function pieceUrl(piece, variant, marks = prefs.marks) {
  return (urls[`${piece} ${variant} ${marks}`] ??= (() => {
    const [colour, shape] = piece?.split(" ") ?? [];
    const [paint, mark] = PAINTS[colour] ?? ["none"];
    const marking = marks ? `<path d="${mark}" fill="none" stroke="#000" stroke-width="8"/>` : "";
    const face = piece ? path(OUTLINES[shape], paint, marks ? 7 : 3) + marking : "";
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" style="color-scheme:only dark" stroke-linejoin="round" stroke-linecap="round">' +
      '<linearGradient id="g" x2=".4" y2="1"><stop stop-color="#38343e"/><stop offset="1" stop-color="#1f1d23"/></linearGradient>' +
      `${BODIES[variant](face, paint)}</svg>`;
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  })());
}

/** A piece as decoration, or inside something that has a name. @type {(piece: string | null, variant: Variant, props?: Props) => VNode} */
export const pieceImage = (piece, variant, props) =>
  h("img.piece", {
    key: piece,
    src: pieceUrl(piece, variant),
    alt: "",
    draggable: "false",
    "data-face": piece,
    ...props,
  });

/** @type {(piece: string, variant: Variant, props?: Props) => VNode} */
export const namedPiece = (piece, variant, props) => pieceImage(piece, variant, { alt: pieceName(piece), ...props });

/** One of each colour and shape. @type {(variant: Variant, count?: number) => VNode} */
export const sampler = (variant, count = 6) =>
  h(
    "span.sampler",
    null,
    COLOURS.slice(0, count).map((colour, index) =>
      pieceImage(`${colour} ${SHAPES[index]}`, variant, { style: { "--index": index } }),
    ),
  );
