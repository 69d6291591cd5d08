// The camera, as arithmetic. Points on screen are pixels from the middle of the frame.

/** The cell coordinates in the middle of the frame, and a cell's size in pixels. @typedef {Point & {size: number}} Camera */
/** @typedef {{width: number, height: number}} Frame */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Bounds */
/** A cell, or something on it. @typedef {[x: number, y: number, ...more: unknown[]]} Spot */

export const SMALLEST = 8;
export const LARGEST = 112;
/** A cell smaller than this is hard to hit with a finger. */
export const TAPPABLE = 32;
/** Around the pieces there is room for one more, and a little air. */
const MARGIN = 1.65;
/** The corner that the board's own buttons take, in pixels. */
export const BUTTONS = { width: 128, height: 48 };

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @type {(cells: Spot[]) => Bounds} */
export function boundsOf(cells) {
  if (!cells.length) return { left: 0, top: 0, right: 0, bottom: 0 };
  const [xs, ys] = [cells.map((cell) => cell[0]), cells.map((cell) => cell[1])];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** @type {(bounds: Bounds, frame: Frame) => Camera} */
export function fit({ left, top, right, bottom }, { width, height }) {
  const size = Math.min(width / (right - left + 2 * MARGIN), height / (bottom - top + 2 * MARGIN));
  const roomy = clamp(Math.min(width, height) / 8, 48, 80);
  return { x: (left + right) / 2, y: (top + bottom) / 2, size: clamp(size, SMALLEST, roomy) };
}

/** @type {(camera: Camera, dx: number, dy: number) => Camera} */
export const pan = ({ x, y, size }, dx, dy) => ({ x: x - dx / size, y: y - dy / size, size });

/** What is under `at` stays there. @type {(camera: Camera, factor: number, at: Point) => Camera} */
export function zoom(camera, factor, at) {
  const size = clamp(camera.size * factor, SMALLEST, LARGEST);
  return pan({ ...pan(camera, -at.x, -at.y), size }, at.x, at.y);
}

/** The board can't be pushed out of sight. @type {(camera: Camera, bounds: Bounds) => Camera} */
export const tether = ({ x, y, size }, { left, top, right, bottom }) => ({
  x: clamp(x, left - 2, right + 2),
  y: clamp(y, top - 2, bottom + 2),
  size,
});

/** The smallest pan that shows `bounds` and `margin` cells around it; the same camera if none is needed.
 * @type {(camera: Camera, bounds: Bounds, frame: Frame, margin?: number) => Camera} */
export function reveal(camera, { left, top, right, bottom }, { width, height }, margin = 0) {
  const [across, down] = [width, height].map((length) => length / 2 / camera.size - 0.5 - margin);
  const x = clamp(camera.x, right - across, left + across);
  const y = clamp(camera.y, bottom - down, top + down);
  return x === camera.x && y === camera.y ? camera : { x, y, size: camera.size };
}

/** Whether a cell and `margin` more around it are in the frame, and clear of the buttons in its top right corner.
 * @type {(camera: Camera, cell: Spot, frame: Frame, margin: number) => boolean} */
export function isClear(camera, [x, y], { width, height }, margin) {
  const reach = (0.5 + margin) * camera.size;
  const [across, down] = [(x - camera.x) * camera.size, (y - camera.y) * camera.size];
  const underButtons = across + reach > width / 2 - BUTTONS.width && down - reach < BUTTONS.height - height / 2;
  return !underButtons && Math.abs(across) + reach <= width / 2 && Math.abs(down) + reach <= height / 2;
}

/** A fit in which the buttons hide neither a piece nor a place beside one. @type {(cells: Spot[], frame: Frame) => Camera} */
export function fitClear(cells, frame) {
  const [bounds, { width, height }] = [boundsOf(cells), frame];
  const plain = fit(bounds, frame);
  if (cells.every((cell) => isClear(plain, cell, frame, 1))) return plain;
  const below = pan(fit(bounds, { width, height: height - BUTTONS.height }), 0, BUTTONS.height / 2);
  const beside = pan(fit(bounds, { width: width - BUTTONS.width, height }), -BUTTONS.width / 2, 0);
  return beside.size > below.size ? beside : below;
}

/** Groups of cells, each no wider and no taller than `span` cells. @type {(cells: Spot[], span: number) => Spot[][]} */
export function neighbourhoods(cells, span) {
  /** @type {Spot[][]} */
  const groups = [];
  for (const cell of [...cells].sort((a, b) => a[1] - b[1] || a[0] - b[0])) {
    const near = groups.find((group) =>
      group.every(([x, y]) => Math.max(Math.abs(x - cell[0]), Math.abs(y - cell[1])) < span),
    );
    if (near) near.push(cell);
    else groups.push([cell]);
  }
  return groups;
}
