// The rules page's pictures. A test holds each one against the engine.
import { column, inColour, inShape, row } from "./layout.js";

/**
 * @typedef {object} Figure
 * @property {Placement[]} board
 * @property {Placement[]} play
 * @property {number[]} [sum] each line's length, and each bonus
 * @property {string} [refusal]
 */

const REDS = row(0, 0, ...inColour("red", "circle", "square", "diamond"));
const FIVE_CLOVERS = inShape("clover", "red", "orange", "yellow", "green", "blue");

/** @type {Record<string, Figure>} */
export const FIGURES = {
  colour: { board: REDS, play: [[3, 0, "red star"]], sum: [4] },
  shape: { board: row(0, 0, ...inShape("star", "blue", "green", "purple")), play: [[3, 0, "yellow star"]], sum: [4] },
  twins: { board: REDS, play: [[3, 0, "red square"]], refusal: "duplicate_in_line" },
  mixed: { board: REDS, play: [[3, 0, "blue diamond"]], refusal: "mismatch" },
  ends: {
    board: row(0, 0, ...inColour("green", "circle", "square")),
    play: [
      [-1, 0, "green star"],
      [2, 0, "green clover"],
    ],
    sum: [4],
  },
  apart: { board: REDS.slice(0, 2), play: [[3, 0, "red star"]], refusal: "not_touching" },
  corner: {
    board: REDS,
    play: [
      [3, 0, "red star"],
      [0, 1, "red clover"],
    ],
    refusal: "not_in_one_line",
  },
  gap: {
    board: REDS,
    play: [
      [0, 1, "blue circle"],
      [2, 1, "blue diamond"],
    ],
    refusal: "gap",
  },
  cross: {
    board: row(0, 0, ...inColour("blue", "square", "circle")),
    play: row(1, 1, ...inColour("orange", "circle", "star", "clover")),
    sum: [3, 2],
  },
  qwirkle: { board: row(0, 0, ...FIVE_CLOVERS), play: [[5, 0, "purple clover"]], sum: [6, 6] },
  double: {
    board: column(0, 0, ...FIVE_CLOVERS),
    play: row(0, 5, ...inColour("purple", "clover", "circle", "square", "diamond", "star", "starburst")),
    sum: [6, 6, 6, 6],
  },
  block: {
    board: [...row(0, 0, "red circle", "red square"), ...row(0, 1, "red star", "red clover")],
    play: [[2, 0, "blue square"]],
    refusal: "mismatch",
  },
};
