// The strategy lessons' positions. A test makes every legal move in each, and holds the reply against the rules.
import { diagram, pieces } from "./layout.js";

/** A play, or the pieces that are traded or re-rolled. `kept` is what stays in the hand either way.
 * @typedef {{placements: Placement[], score: number, given: string[], kept: string[]}} Move */

/**
 * Its words are under `strategy.<name>`.
 * @typedef {object} Position
 * @property {string} name
 * @property {Placement[]} board
 * @property {string[]} hand
 * @property {"trade" | "reroll"} [exchange] offered beside Play
 * @property {(move: Move) => string} reply which words a move gets; "done" solves the position
 * @property {Pick<Move, "placements"> | Pick<Move, "given">} answer one move that solves it
 * @property {Record<string, Placement>} [sixth] for a reply, the piece that would make the Qwirkle that it speaks of
 */

/** @type {(move: Move, piece: string, ...cells: Cell[]) => boolean} */
const lays = ({ placements }, piece, ...cells) =>
  cells.some((cell) => placements.some((laid) => String(laid) === String([...cell, piece])));

// prettier-ignore
/** @type {Record<string, {variants: Variant[], positions: Position[]}>} */
export const STRATEGY = {
  two_lines: {
    variants: ["classic", "cubes"],
    positions: [{
      name: "two_lines",
      board: diagram(
        "Ro R# R^",
        ".  .  G^",
        ".  .  B^",
      ),
      hand: pieces("R* Go Yx O+ G# Px"),
      reply: ({ score }) => (score === 7 ? "done" : "less"),
      answer: { placements: [[0, 1, "green circle"], [1, 1, "green square"]] },
    }],
  },
  line_of_five: {
    variants: ["classic"],
    positions: [{
      name: "line_of_five",
      board: diagram(
        ".  .  Rx .  Rx",
        ".  Ro R# R^ R*",
        ".  Go .  Rx",
        "Oo Bo",
        ".  Yo Oo",
      ),
      hand: pieces("Po G# R+ B^ Y* G#"),
      reply: (move) =>
        lays(move, "red clover", [0, 1], [5, 1]) ? "done" : lays(move, "purple circle", [1, 5]) ? "open" : "none",
      answer: { placements: [[5, 1, "red clover"]] },
      sixth: { open: [1, 6, "orange circle"] },
    }],
  },
  keep_a_tile: {
    variants: ["classic"],
    positions: [{
      name: "keep_a_tile",
      board: diagram(
        "Bo B# B^ B*",
        ".  .  G^",
        ".  .  Y^",
      ),
      hand: pieces("Rx B+ Oo P^ Rx Y#"),
      reply(move) {
        if (lays(move, "blue clover", [-1, 0], [4, 0])) return "open";
        return !move.kept.includes("blue clover") ? "spent" : move.score < 4 ? "less" : "done";
      },
      answer: { placements: [[2, 3, "purple diamond"]] },
    }],
  },
  risk_or_trade: {
    variants: ["classic"],
    positions: [{
      name: "risk",
      board: diagram(
        ".  Gx",
        "Go G# G^ G*",
        "Gx .  .  R* R+",
        ".  .  .  .  B+",
        ".  .  .  .  O+",
      ),
      hand: pieces("Y# Po G+ Y^ P# P^"),
      exchange: "trade",
      reply: ({ score }) => (score === 9 ? "done" : "less"),
      answer: { placements: [[4, 1, "green clover"]] },
      sixth: { done: [5, 1, "green starburst"] },
    }, {
      name: "trade",
      board: diagram(
        "Ro R# R^",
      ),
      hand: pieces("Go Bx P* Go Bx P*"),
      exchange: "trade",
      reply: ({ given, kept }) => (!given.length ? "played" : new Set(kept).size < kept.length ? "twins" : "done"),
      answer: { given: pieces("Go Bx P*") },
    }],
  },
  block: {
    variants: ["classic", "cubes"],
    positions: [{
      name: "block",
      board: diagram(
        ".  Ro R# R^ R* R+",
        "G# Go .  .  .  B+",
      ),
      hand: pieces("G^ O* B# Gx Po O*"),
      reply: (move) => (lays(move, "blue square", [6, 1]) ? "done" : "open"),
      answer: { placements: [[6, 1, "blue square"]] },
      sixth: { open: [6, 0, "red starburst"] },
    }],
  },
  reroll: {
    variants: ["cubes"],
    positions: [{
      name: "reroll",
      board: diagram(
        "Ro R# R^ R* R+",
        "Go",
        "Bo",
      ),
      hand: pieces("R^ Yo Px R^ B* G+"),
      exchange: "reroll",
      reply({ given, kept }) {
        if (!given.length) return "played";
        return kept.includes("red diamond") ? "reds" : kept.includes("yellow circle") ? "done" : "sure";
      },
      answer: { given: pieces("R^ R^") },
      sixth: { done: [5, 0, "red starburst"] },
    }],
  },
};
