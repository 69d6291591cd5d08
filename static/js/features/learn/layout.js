// Short ways to write down a made-up board.

/** @type {(x: number, y: number, ...pieces: string[]) => Placement[]} */
export const row = (x, y, ...pieces) => pieces.map((piece, index) => [x + index, y, piece]);

/** @type {(x: number, y: number, ...pieces: string[]) => Placement[]} */
export const column = (x, y, ...pieces) => pieces.map((piece, index) => [x, y + index, piece]);

/** @type {(colour: string, ...shapes: string[]) => string[]} */
export const inColour = (colour, ...shapes) => shapes.map((shape) => `${colour} ${shape}`);

/** @type {(shape: string, ...colours: string[]) => string[]} */
export const inShape = (shape, ...colours) => colours.map((colour) => `${colour} ${shape}`);
