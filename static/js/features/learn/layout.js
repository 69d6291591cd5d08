// Short ways to write down a made-up board.

/** @type {(x: number, y: number, ...pieces: string[]) => Placement[]} */
export const row = (x, y, ...pieces) => pieces.map((piece, index) => [x + index, y, piece]);

/** @type {(x: number, y: number, ...pieces: string[]) => Placement[]} */
export const column = (x, y, ...pieces) => pieces.map((piece, index) => [x, y + index, piece]);

/** @type {(colour: string, ...shapes: string[]) => string[]} */
export const inColour = (colour, ...shapes) => shapes.map((shape) => `${colour} ${shape}`);

/** @type {(shape: string, ...colours: string[]) => string[]} */
export const inShape = (shape, ...colours) => colours.map((colour) => `${colour} ${shape}`);

/** @type {Record<string, string>} */
const NAMES = {
  ...{ R: "red", O: "orange", Y: "yellow", G: "green", B: "blue", P: "purple" },
  ...{ o: "circle", "#": "square", "^": "diamond", "*": "star", "+": "clover", x: "starburst" },
};

/** @param {string} word a colour's initial and a shape's sign */
const named = (word) => `${NAMES[word[0]]} ${NAMES[word[1]]}`;

/** @param {string} words such as "Ro B#" */
export const pieces = (words) => words.split(" ").map(named);

/** A dot is an empty cell, and the top left cell is 0, 0. @type {(...rows: string[]) => Placement[]} */
export const diagram = (...rows) =>
  rows.flatMap((words, y) => words.split(/ +/).flatMap((word, x) => (word === "." ? [] : row(x, y, named(word)))));
