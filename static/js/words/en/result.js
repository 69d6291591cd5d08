/** @type {Words} */
export default {
  "result.you": "You win!",
  "result.winners": { one: "{names} wins!", other: "{names} share the win!" },
  "result.went_out": {
    you: "You laid your last piece and earned 6 bonus points.",
    other: "{name} laid their last piece and earned 6 bonus points.",
  },
  "result.blocked": "No piece that is left fits anywhere, so the game ends with no bonus.",
  "result.stalled": "Nobody laid a piece for 50 rounds, so the game ends with no bonus.",
  "result.rematch": "Rematch",
  "result.review": "Review",
  "result.host": "The host can start a rematch.",
  tally: "So far",
  "tally.wins": "Wins",
  "tally.points": "Points",
  games: "Tally and games",
  "games.number": "Game {number}",
  "games.download": "Download",
};
