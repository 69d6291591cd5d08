// A place as a piece: a tile with its number, on a shape that tells it from the others without colour.
import { h } from "../../ui/dom.js";

/** On a face that runs from -50 to 50, as the pieces' do. */
const MEDALS = [
  {
    paint: "#ffd23c",
    shape: "M0-42L11-27 30-30 27-11 42 0 27 11 30 30 11 27 0 42-11 27-30 30-27 11-42 0-27-11-30-30-11-27z",
    digit: "M-8-9L3-17V17",
  },
  {
    paint: "#dde4ee",
    shape: "M0-35a35 35 0 100 70 35 35 0 100-70",
    digit: "M-11-8C-9-21 11-20 11-7 11 1-3 8-11 17H12",
  },
  {
    paint: "#ee9b56",
    shape: "M0-42L41 0 0 42-41 0z",
    digit: "M-9-16H9L-2-3C13-5 14 17-1 17-5 17-8 15-10 13",
  },
  { paint: "#9d98a5", shape: "M-27-27h54v54h-54z", digit: "M5 17V-17L-12 7H12" },
];

/** @type {(d: string, fill: string, stroke: string, width: number, transform?: string) => VNode} */
const path = (d, fill, stroke, width, transform) => h("path", { d, fill, stroke, "stroke-width": width, transform });

/** A tile of that size, around the origin and downwards, with the pieces' lit top and thick lower edge.
 * @type {(place: number, width: number, height: number) => VNode[]} */
function tile(place, width, height) {
  const { paint, shape, digit } = MEDALS[place - 1];
  /** @type {(top: number, bottom: number, fill: string) => VNode} */
  const slab = (top, bottom, fill) =>
    path(`M${11 - width / 2} ${top - 39}h${width - 22}V${height - 61 - bottom}h${22 - width}z`, fill, fill, 18);
  return [
    slab(3, 0, "#050406"),
    slab(0, 8, "#6d6875"),
    slab(3, 6, "#26232b"),
    path(shape, paint, paint, 3, "translate(0 -2) scale(.92)"),
    path(digit, "none", "#1a181d", 7.5, "translate(0 -2)"),
  ];
}

/** @type {(place: number, width: number, height: number, label?: string) => VNode} */
const picture = (place, width, height, label) =>
  h(
    "svg.circle-medal",
    { viewBox: `${-width / 2} -50 ${width} ${height}`, role: "img", "aria-label": label, "aria-hidden": !label },
    tile(place, width, height),
  );

/** @param {number} place from 1 to 4 */
export const medal = (place) => picture(place, 100, 100);

/** @type {(place: number, span: number, label: string) => VNode} */
export const step = (place, span, label) => picture(place, 170 * span, [170, 132, 100][place - 1], label);

export const crown = () =>
  h(
    "svg.circle-crown",
    { viewBox: "0 0 100 62", "aria-hidden": true },
    path("M17 55L7 15l23 17L50 6l20 26 23-17-10 40z", "#ffd23c", "#6b4a00", 5),
    path("M50 31l8 9-8 9-8-9z", "#fa4549", "#fa4549", 2),
    path("M29 40a4 4 0 100 8 4 4 0 100-8", "#35a2ff", "#35a2ff", 2),
    path("M67 40h8v8h-8z", "#1c9c4c", "#1c9c4c", 2),
  );
