// The introduction's small puzzles. They name the scores to aim for, and the server says which moves make them.
import { column, inColour, inShape, row } from "./layout.js";

/**
 * @typedef {object} Lesson
 * @property {string} name
 * @property {Placement[]} board
 * @property {string[]} hand
 * @property {number[]} goals what the draft should score after its first piece, its second, and so on
 * @property {(piece: string, index: number) => string} [replace] what a piece that is traded or re-rolled turns into
 */

const DRAWN = ["yellow star", "green clover", "red diamond", "blue circle", "orange square", "purple star"];
const ROLLED = ["circle", "starburst", "square", "circle", "diamond", "star"];

const NOTHING_FITS = {
  board: row(0, 0, ...inShape("circle", "red", "yellow", "green")),
  hand: ["blue star", "purple square", "orange clover", "blue diamond", "purple starburst", "orange star"],
};

/** @type {Lesson[]} */
const SHARED = [
  {
    name: "colour",
    board: row(0, 0, ...inColour("red", "circle", "square")),
    hand: ["blue star", "red clover", "green diamond"],
    goals: [3],
  },
  {
    name: "shape",
    board: row(0, 0, ...inShape("star", "blue", "green")),
    hand: ["purple circle", "red square", "yellow star"],
    goals: [3],
  },
  {
    name: "twins",
    board: row(0, 0, ...inColour("green", "circle", "square", "diamond")),
    hand: inColour("green", "square", "starburst", "circle"),
    goals: [4],
  },
  {
    name: "several",
    board: row(0, 0, ...inColour("purple", "circle", "square")),
    hand: ["purple diamond", "green starburst", "purple star", "yellow starburst", "purple clover", "red starburst"],
    goals: [3, 4, 5],
  },
  {
    name: "cross",
    board: [
      ...row(0, 0, ...inColour("yellow", "circle", "square")),
      [1, 1, "blue square"],
      ...column(2, 1, ...inShape("star", "blue", "green")),
    ],
    hand: ["yellow clover", "red star", "yellow star"],
    goals: [6],
  },
  {
    name: "qwirkle",
    board: row(0, 0, ...inShape("clover", "red", "orange", "yellow", "green", "blue")),
    hand: ["green clover", "orange circle", "blue square", "purple clover", "red star", "yellow diamond"],
    goals: [12],
  },
];

/** @type {Record<Variant, Lesson[]>} */
export const LESSONS = {
  classic: [...SHARED, { name: "trade", ...NOTHING_FITS, goals: [], replace: (_, index) => DRAWN[index] }],
  cubes: [
    ...SHARED,
    { name: "reroll", ...NOTHING_FITS, goals: [4], replace: (cube, index) => `${cube.split(" ")[0]} ${ROLLED[index]}` },
  ],
};
