// What a review says about the board and the scores at each turn. No DOM.

/** @type {(review: Wire.Review, index: number) => Placement[]} */
export const boardBefore = ({ turns }, index) => turns.slice(0, index).flatMap(({ made }) => made.placements);

/** @param {Wire.ReviewedTurn} turn */
export const isMistake = ({ grade }) => grade === "slip" || grade === "miss";

/** The indexes of the mistakes that a seat's player made themselves. @type {(review: Wire.Review, seat: number) => number[]} */
export const mistakesOf = ({ turns }, seat) =>
  turns.flatMap((turn, index) => (turn.seat === seat && isMistake(turn) && !turn.stand_in ? index : []));

/** The scores after a step, with the bonus for going out. @type {(review: Wire.Review, step: number) => number[]} */
export function scoresAt({ turns, players }, step) {
  const turn = turns[step - 1];
  const bonus = turn?.made.outlook?.bonus ?? 0;
  return players.map((_, seat) => (turn ? turn.scores[seat] + (seat === turn.seat ? bonus : 0) : 0));
}

/** The plays that the others had made since the player's last turn.
 * @type {(review: Wire.Review, index: number) => Wire.ReviewedTurn[]} */
export function playsSince({ turns }, index) {
  const earlier = turns.slice(0, index).filter(({ made }) => made.kind !== "reroll");
  const own = earlier.map(({ seat }) => seat).lastIndexOf(turns[index].seat);
  return earlier.slice(own + 1).filter(({ made }) => made.kind === "play");
}

/** How far a seat is ahead of the best of the others. @type {(scores: number[], seat: number) => number} */
export const leadOf = (scores, seat) => scores[seat] - Math.max(...scores.filter((_, other) => other !== seat));

const OF_THE_BETTER = /^(missed_\w+|spent_\w+)$/;

/** @typedef {{piece: Placement, kind: "threat" | "hope"}} Evidence */

/** The pieces that a turn's reason speaks of, where they would go after one of its two moves.
 * @type {(turn: Wire.ReviewedTurn, better: boolean) => Evidence[]} */
export function evidenceOf({ made, best, reason }, better) {
  const { threats = [], hopes = [] } = ((better && best) || made).outlook ?? {};
  const { code, shown = [] } = reason;
  // A re-roll leaves the board as it is, so what is said of it can be shown beside either move.
  const isHere = made.kind === "reroll" ? !(better && best?.kind === "play") : OF_THE_BETTER.test(code) === better;
  const kind = code.startsWith("left_") ? "threat" : "hope";
  /** @type {Evidence[]} */
  const all = [
    ...(isHere ? shown : []).map((piece) => /** @type {Evidence} */ ({ piece, kind })),
    ...threats.map((piece) => /** @type {Evidence} */ ({ piece, kind: "threat" })),
    ...hopes.map((piece) => /** @type {Evidence} */ ({ piece, kind: "hope" })),
  ];
  const cellOf = (/** @type {Evidence} */ { piece }) => `${piece[0]},${piece[1]}`;
  return all.filter((each, index) => all.findIndex((other) => cellOf(other) === cellOf(each)) === index);
}
