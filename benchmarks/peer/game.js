// The size and the secrets of a game of Qwirkle, with no rules to check and nothing to score.
const { INVALID_MOVE } = require("boardgame.io/core");

const HAND_SIZE = 6;
const TILES = [..."roygbp"].flatMap((colour) => [..."123456"].flatMap((shape) => Array(3).fill(colour + shape)));

function lay({ G, playerID }, tile, cell) {
  const { hand } = G.seats[playerID];
  if (hand[tile] === undefined || G.board[cell]) return INVALID_MOVE;
  [G.board[cell]] = hand.splice(tile, 1);
  if (G.bag.length > 0) hand.push(G.bag.pop());
  G.seats[playerID].score += 1;
}

module.exports = {
  name: "qwirkle",
  // Its cheapest settings: no undo, and whole states, since working out patches (deltaState) costs it more.
  disableUndo: true,
  setup({ ctx, random }) {
    const bag = random.Shuffle(TILES);
    return { board: {}, seats: ctx.playOrder.map(() => ({ score: 0, hand: bag.splice(-HAND_SIZE) })), bag };
  },
  moves: { lay: { move: lay, client: false } },
  turn: { maxMoves: 1 },
  endIf: ({ G }) => G.seats.some(({ hand }) => hand.length === 0),
  playerView: ({ G, playerID }) => ({
    board: G.board,
    bag: G.bag.length,
    seats: G.seats.map(({ score, hand }) => ({ score, tiles: hand.length })),
    hand: G.seats[playerID]?.hand,
  }),
};
