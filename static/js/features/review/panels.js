// What the review says: one turn with every hand, and each player's best play and biggest miss.
import { namedPiece } from "../../board/pieces.js";
import { button, icon, nameTag } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { nameOf, pieceName, t } from "../../ui/words.js";

/** @type {(review: Wire.Review, step: number) => string} */
export function stepTitle({ turns, players }, step) {
  const turn = turns[step - 1];
  return turn ? t("review.turn", { number: turn.number, name: nameOf(players[turn.seat]) }) : t("review.overview");
}

/** @param {Wire.ReviewedTurn} turn */
export function reasonOf({ reason: { code, count, piece, text } }) {
  const said = t(`review.why.${code}`, { count, form: count, piece: piece && pieceName(piece) });
  return said === `review.why.${code}` ? text : said;
}

/** @type {(pieces: string[], variant: Variant) => VNode} */
const piecesView = (pieces, variant) =>
  h(
    "span.review-pieces",
    null,
    pieces.map((piece) => namedPiece(piece, variant)),
  );

/** @type {(player: Wire.ReviewedPlayer, seat: number) => Child} */
const playerTag = (player, seat) => [h("i.review-key", { "data-seat": seat }), nameTag(player)];

/** @type {(review: Wire.Review, step: number, better: boolean, compare: (better: boolean) => void) => VNode} */
export function turnView(review, step, better, compare) {
  const { variant, players } = review;
  const turn = review.turns[step - 1];

  /** @type {(move: Wire.ReviewedMove, isBetter: boolean) => VNode} */
  function moveView({ kind, score, pieces }, isBetter) {
    const what = kind === "play" ? t("points", { count: score }) : t(`review.${kind}`);
    const content = [
      h("span", null, t(isBetter ? "review.move.better" : "review.move.made", { what })),
      piecesView(pieces, variant),
    ];
    if (!turn.best) return h("div.review-move", null, content);
    return button(content, () => compare(isBetter), ".review-move", { "aria-pressed": better === isBetter });
  }

  return h(
    "section.review-turn",
    null,
    h(
      "div.review-title",
      null,
      h("h3", null, stepTitle(review, step)),
      h("span.tag", { "data-grade": turn.grade }, t(`review.grade.${turn.grade}`)),
    ),
    h("div.review-moves", null, moveView(turn.made, false), turn.best && moveView(turn.best, true)),
    h(
      "p.review-reason",
      null,
      reasonOf(turn),
      turn.best && h("small", null, t("review.loss", { count: Math.round(turn.loss) })),
    ),
    h(
      "ul.review-hands",
      { "aria-label": t("review.hands") },
      players.map((player, seat) =>
        h("li", null, playerTag(player, seat), piecesView(turn.hands[seat], variant), h("b", null, turn.scores[seat])),
      ),
    ),
    h("small", null, `${t("bag")} ${turn.bag}`),
  );
}

/** @type {(review: Wire.Review, go: (step: number) => void) => VNode[]} */
export function highlightsView({ players, turns, winners }, go) {
  /** @type {(kind: string, index: number | null, count: (turn: Wire.ReviewedTurn) => number) => Child} */
  function highlight(kind, index, count) {
    if (index === null) return h("small", null, t(`review.${kind}.none`));
    const detail = t(`review.${kind}.detail`, { number: turns[index].number, count: count(turns[index]) });
    return button([t(`review.${kind}`), h("small", null, detail)], () => go(index + 1));
  }

  return players.map((player, seat) =>
    h(
      "section.review-player",
      null,
      h(
        "h3",
        null,
        playerTag(player, seat),
        winners.includes(seat) && h("span", { role: "img", "aria-label": t("review.winner") }, icon("crown")),
        h("b", null, t("points", { count: player.score })),
      ),
      h(
        "div.review-moves",
        null,
        highlight("best_play", player.best_play, (turn) => turn.made.score),
        highlight("biggest_miss", player.biggest_miss, (turn) => Math.round(turn.loss)),
      ),
    ),
  );
}
