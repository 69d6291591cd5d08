// A game's board in small. Only those near the screen have any pixels, so a long list costs little.
import { COLOURS, SHAPES, pieceUrl } from "../../board/pieces.js";
import { h } from "../../ui/dom.js";
import { prefs } from "../../ui/preferences.js";

/** In the canvas's own pixels. A young board is not blown up to fill it. */
const [WIDTH, HEIGHT, LARGEST_CELL] = [400, 320, 64];

/** A browser draws an SVG anew each time, and a canvas by copying. @type {Record<string, Promise<HTMLCanvasElement>>} */
const sprites = {};

/** @type {(number: number, variant: Variant) => Promise<HTMLCanvasElement>} */
function spriteOf(number, variant) {
  const url = pieceUrl(`${COLOURS[Math.floor(number / 6)]} ${SHAPES[number % 6]}`, variant);
  return (sprites[url] ??= new Promise((resolve) => {
    const sprite = Object.assign(document.createElement("canvas"), { width: LARGEST_CELL, height: LARGEST_CELL });
    const image = new Image(LARGEST_CELL, LARGEST_CELL);
    image.onload = () => {
      sprite.getContext("2d")?.drawImage(image, 0, 0, LARGEST_CELL, LARGEST_CELL);
      resolve(sprite);
    };
    image.src = url;
  }));
}

/** A board that is taller than wide is laid on its side. @type {(canvas: HTMLCanvasElement, board: string, variant: Variant) => Promise<void>} */
async function paint(canvas, board, variant) {
  const rows = board.split("/");
  const isTall = rows.length > rows[0].length;
  const [across, down] = isTall ? [rows.length, rows[0].length] : [rows[0].length, rows.length];
  const pieces = rows.flatMap((row, y) =>
    [...row].flatMap((digit, x) =>
      digit === "." ? [] : { x: isTall ? across - 1 - y : x, y: isTall ? x : y, number: parseInt(digit, 36) },
    ),
  );
  const images = await Promise.all(pieces.map(({ number }) => spriteOf(number, variant)));
  const cell = Math.floor(Math.min(LARGEST_CELL, WIDTH / across, HEIGHT / down));
  const [left, top] = [(WIDTH - across * cell) >> 1, (HEIGHT - down * cell) >> 1];
  const pen = Object.assign(canvas, { width: WIDTH, height: HEIGHT }).getContext("2d");
  if (!pen) return;
  pen.imageSmoothingQuality = "high";
  pieces.forEach(({ x, y }, index) => pen.drawImage(images[index], left + x * cell, top + y * cell, cell, cell));
}

/** @type {WeakMap<Element, [board: string, variant: Variant]>} */
const contents = new WeakMap();

const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const [canvas, content] = [/** @type {HTMLCanvasElement} */ (target), contents.get(target)];
      if (isIntersecting && content) paint(canvas, ...content);
      else canvas.width = canvas.height = 0;
      if (!canvas.isConnected) nearby.unobserve(canvas);
    }
  },
  { rootMargin: "100% 0px" },
);

/** @type {(board: string, variant: Variant) => VNode} */
export function smallBoard(board, variant) {
  /** @param {Element} canvas */
  function ref(canvas) {
    contents.set(canvas, [board, variant]);
    nearby.observe(canvas);
  }
  return h("canvas", { key: `${board} ${variant} ${prefs.marks}`, width: 0, height: 0, "aria-hidden": true, ref });
}
