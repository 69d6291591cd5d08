// The finished game as a picture for a chat. Whoever gets it may pass it on, so it holds no code and no link.
import { boundsOf } from "../../board/camera.js";
import { COLOURS, SHAPES, pieceUrl } from "../../board/pieces.js";
import { playersOf } from "../../room/members.js";
import { assetUrl } from "../../ui/assets.js";
import { animalUrl, paintOf } from "../../ui/controls.js";
import { create } from "../../ui/dom.js";
import { nameOf, t } from "../../ui/words.js";
import { headline, ranksOf } from "./outcome.js";
import { shortened } from "./shortening.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{size: number, width: number, colour?: string, align?: CanvasTextAlign}} Lettering */

const [WIDTH, HEIGHT, MARGIN, GAP] = [1080, 1440, 36, 16];
const BOARD = { x: MARGIN, y: 270, width: WIDTH - 2 * MARGIN, height: 900 };
const CARDS = { y: 1188, height: 224 };
const LARGEST_CELL = 130;
/** It looks the same whatever its maker's theme. */
const [PAPER, CARD, CLOTH, LINE] = ["#fbf4e6", "#fffdf8", "#2b7862", "#e2d3b6"];
const [INK, SOFT, GOLD, GOLD_EDGE] = ["#2a211a", "#675846", "#ffcf4a", "#a87d0c"];

/** @type {(src: string) => Promise<HTMLImageElement>} */
const load = (src) =>
  new Promise((resolve, onerror) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror, src });
  });

/** Firefox draws no SVG that lacks a size. @type {(piece: string, variant: Variant) => Promise<HTMLImageElement>} */
const loadPiece = (piece, variant) =>
  load(pieceUrl(piece, variant).replace("%3Csvg", encodeURIComponent('<svg width="200" height="200"')));

class Painter {
  canvas = Object.assign(/** @type {HTMLCanvasElement} */ (create("canvas")), { width: WIDTH, height: HEIGHT });
  pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  #family = getComputedStyle(document.body).fontFamily;

  /** Safari 15 has no roundRect. @type {(box: Box, radius: number, colour: string) => void} */
  box({ x, y, width, height }, radius, colour) {
    const [{ pen }, right, bottom] = [this, x + width, y + height];
    pen.beginPath();
    pen.moveTo(x + radius, y);
    pen.arcTo(right, y, right, bottom, radius);
    pen.arcTo(right, bottom, x, bottom, radius);
    pen.arcTo(x, bottom, x, y, radius);
    pen.arcTo(x, y, right, y, radius);
    pen.fillStyle = colour;
    pen.fill();
  }

  /** By its middle. @type {(image: HTMLImageElement, x: number, y: number, size: number, tilt?: number) => void} */
  image(image, x, y, size, tilt = 0) {
    const { pen } = this;
    pen.translate(x, y);
    pen.rotate(tilt);
    pen.drawImage(image, -size / 2, -size / 2, size, size);
    pen.resetTransform();
  }

  /** @type {(player: Wire.SeatView, x: number, y: number, size: number) => Promise<void>} */
  async avatar({ look, bot }, x, y, size) {
    const head = await load(animalUrl(bot ? "robot" : look.animal));
    this.box({ x: x - size / 2, y: y - size / 2, width: size, height: size }, size / 2, paintOf(look));
    this.pen.save();
    this.pen.clip();
    this.image(head, x, y, size);
    this.pen.restore();
  }

  /** What is too wide gets smaller letters, and then shorter names: `words` is told the most characters for one.
   * @type {(words: (longest: number) => string, x: number, y: number, lettering: Lettering) => void} */
  write(words, x, y, { size, width, colour = INK, align = "left" }) {
    const { pen } = this;
    /** @type {(text: string, size: number) => boolean} */
    const fits = (text, size) => {
      pen.font = `800 ${size}px ${this.#family}`;
      return pen.measureText(text).width <= width;
    };
    let [longest, actual] = [40, size];
    while (!fits(words(longest), actual) && actual > 0.56 * size) actual -= 2;
    while (!fits(words(longest), actual) && longest > 1) longest--;
    Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
    pen.fillText(words(longest), x, y, width);
  }
}

/** @type {(player: Wire.SeatView, longest: number) => string} */
const shortName = (player, longest) => nameOf({ ...player, name: shortened(player.name, longest) });

/** @type {(painter: Painter, view: Wire.View, result: Wire.ResultView) => Promise<void>} */
async function paintHeading(painter, view, { winners }) {
  const [players, crown] = [playersOf(view), await load(assetUrl("icons/crown.svg"))];
  const size = [0, 156, 140, 110, 96][winners.length];
  let left = MARGIN + GAP;
  for (const seat of winners) {
    await painter.avatar(players[seat], left + size / 2, 245 - size / 2, size);
    painter.image(crown, left + 0.4 * size, 245 - 1.08 * size, 0.62 * size, -0.2);
    left += size + GAP / 2;
  }
  if (winners.length) left += 2 * GAP;
  const width = WIDTH - MARGIN - left;
  const title = (/** @type {number} */ longest) =>
    headline(
      players.map((player) => shortName(player, longest)),
      winners,
      null,
    );
  painter.write(title, left, 120, { size: winners.length > 1 ? 64 : 92, width });
  for (const [index, colour] of COLOURS.entries()) {
    painter.image(await loadPiece(`${colour} ${SHAPES[index]}`, view.variant), left + 22 + 46 * index, 210, 44);
  }
  const lettering = { size: 40, width: width - 296, colour: SOFT };
  painter.write(() => t(`variant.${view.variant}`), left + 296, 212, lettering);
}

/** @type {(painter: Painter, view: Wire.View) => Promise<void>} */
async function paintBoard(painter, { board, variant }) {
  const { left, top, right, bottom } = boundsOf(board.map(([x, y]) => [x, y]));
  const size = Math.min(LARGEST_CELL, BOARD.width / (right - left + 2), BOARD.height / (bottom - top + 2));
  const images = await Promise.all(board.map(([, , piece]) => loadPiece(piece, variant)));
  painter.box(BOARD, 44, CLOTH);
  board.forEach(([x, y], index) => {
    const [across, down] = [x - (left + right) / 2, y - (top + bottom) / 2];
    painter.image(images[index], WIDTH / 2 + across * size, BOARD.y + BOARD.height / 2 + down * size, 0.97 * size);
  });
}

/** @type {(painter: Painter, ranks: import("./outcome.js").Rank[]) => Promise<void>} */
async function paintRanks(painter, ranks) {
  const columns = Math.ceil(ranks.length / 2);
  const [width, height] = [(BOARD.width + GAP) / columns - GAP, (CARDS.height - GAP) / 2];
  for (const [index, { player, won, note }] of ranks.entries()) {
    const [x, y] = [MARGIN + (index % columns) * (width + GAP), CARDS.y + Math.floor(index / columns) * (height + GAP)];
    const middle = y + height / 2 - 3;
    painter.box({ x, y, width, height }, 32, won ? GOLD_EDGE : LINE);
    painter.box({ x: x + 4, y: y + 4, width: width - 8, height: height - 14 }, 28, won ? GOLD : CARD);
    await painter.avatar(player, x + 56, middle, 80);
    const lettering = { size: 42, width: width - 230 };
    painter.write((longest) => shortName(player, longest), x + 106, middle - (note ? 14 : 0), lettering);
    painter.write(() => note, x + 106, middle + 24, { ...lettering, size: 26, colour: SOFT });
    painter.write(() => String(player.score), x + width - 18, middle, { size: 46, width: 100, align: "right" });
  }
}

/** @type {(view: Wire.View, result: Wire.ResultView) => Promise<HTMLCanvasElement>} */
export async function paintPicture(view, result) {
  const painter = new Painter();
  painter.box({ x: 0, y: 0, width: WIDTH, height: HEIGHT }, 0, PAPER);
  await paintHeading(painter, view, result);
  await paintBoard(painter, view);
  await paintRanks(painter, ranksOf(view, result));
  return painter.canvas;
}
