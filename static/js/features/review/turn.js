// One turn of a review: its appraisal, the two moves side by side, and every hand.
import { namedPiece } from "../../board/pieces.js";
import { remarkText } from "../../room/remarks.js";
import { button, nameTag } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { language, nameOf, t } from "../../ui/words.js";
import { scoresAt } from "./positions.js";

/** @import { Place } from "./stage.js" */

/** @type {(review: Wire.Review, step: number) => string} */
export function stepTitle({ turns, players }, step) {
  const turn = turns[step - 1];
  return turn ? t("review.turn", { number: turn.number, name: nameOf(players[turn.seat]) }) : t("review.overview");
}

/** @type {(value: number, signDisplay?: "always") => string} */
export const decimal = (value, signDisplay) =>
  value.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay });

/** @type {(pieces: string[], variant: Variant, marked?: string) => VNode} */
export const piecesView = (pieces, variant, marked) =>
  h(
    "span.review-pieces",
    null,
    pieces.map((piece) => namedPiece(piece, variant, { class: { named: piece === marked } })),
  );

/** @type {(player: Wire.ReviewedPlayer, seat: number) => Child} */
export const playerTag = (player, seat) => [h("i.review-key", { "data-seat": seat }), nameTag(player)];

/** @param {Wire.ReviewedMove} move */
export const moveText = ({ kind, score }) => (kind === "play" ? t("points", { count: score }) : t(`review.${kind}`));

/** @param {Wire.ReviewedTurn} turn */
const gradeTag = ({ grade }) => h("span.tag", { "data-grade": grade }, t(`review.grade.${grade}`));

/** @param {Wire.ReviewedMove} move */
function pointsView({ kind, score, outlook }) {
  const { qwirkles = 0, bonus = 0, average = null } = outlook ?? {};
  if (kind === "reroll")
    return average !== null && [h("b", null, decimal(average)), h("small", null, t("review.average"))];
  return [
    h("b", null, score + bonus),
    qwirkles > 0 && h("small", null, t("review.bonus.qwirkle", { count: qwirkles })),
    bonus > 0 && h("small", null, t("review.bonus.out", { count: bonus })),
  ];
}

/** Those of the two moves differ by the loss. @param {Wire.ReviewedMove} move */
function totalOf({ score, outlook }) {
  const { bonus, average, reply, next, later } = /** @type {Wire.Outlook} */ (outlook);
  const tenths = 10 * (score + bonus + (average ?? 0) - (reply ?? 0) + (next ?? 0) + (later ?? 0));
  return Math.round(tenths) / 10 || 0;
}

/** A row is left out if neither move has anything to put in it.
 * @type {(review: Wire.Review, turn: Wire.ReviewedTurn, moves: Wire.ReviewedMove[]) => Child} */
function factsView({ variant }, { reason }, moves) {
  /** @type {(value: number | null | undefined, sign?: number) => Child} */
  const gain = (value, sign = 1) =>
    moves.length > 1 && typeof value === "number" && decimal(sign * value || 0, "always");
  /** @type {(pieces?: string[]) => Child} */
  const some = (pieces = []) => pieces.length > 0 && piecesView(pieces, variant, reason.piece);
  const hasRoll = moves.some(({ kind }) => kind === "reroll"); // What it leaves open depends on the play after it.
  /** @type {Record<string, (move: Wire.ReviewedMove) => Child>} */
  const rows = {
    kept: ({ outlook }) => some(outlook?.kept),
    open: ({ outlook }) => !hasRoll && some([...new Set(outlook?.threats.map(([, , piece]) => piece))]),
    now: pointsView,
    reply: ({ outlook }) => gain(outlook?.reply, -1),
    next: ({ outlook }) => gain(outlook?.next),
    later: ({ outlook }) => gain(outlook?.later || null),
    total: (move) => moves.length > 1 && h("b", null, decimal(totalOf(move))),
  };
  return Object.entries(rows).map(([name, cellOf]) => {
    const cells = moves.map(cellOf);
    const row = [h("th", { scope: "row" }, t(`review.row.${name}`)), cells.map((cell) => h("td", null, cell || "–"))];
    return cells.some(Boolean) && h("tr", { key: name, "data-row": name }, row);
  });
}

/** @type {(review: Wire.Review, place: Place, show: (place: Place) => void) => Child} */
function comparisonView(review, { step, better }, show) {
  const turn = review.turns[step - 1];
  const moves = turn.best ? [turn.made, turn.best] : [turn.made];

  /** @type {(move: Wire.ReviewedMove, index: number) => VNode} */
  function headView(move, index) {
    const label = t(index ? "review.move.better" : "review.move.made");
    const content = [
      h("span", null, move.kind === "play" ? label : t("review.move.kind", { label, what: moveText(move) })),
      piecesView(move.pieces, review.variant),
    ];
    const choose = () => show({ step, better: index > 0, further: 0 });
    const props = { "aria-pressed": better === index > 0 };
    const head = turn.best ? button(content, choose, ".review-move", props) : h("div.review-move", null, content);
    return h("th", { scope: "col" }, head);
  }

  return h(
    "table.review-facts",
    null,
    h("thead", null, h("tr", null, h("td"), moves.map(headView))),
    h("tbody", null, factsView(review, turn, moves)),
  );
}

/** A known ending, move by move. @type {(review: Wire.Review, place: Place, show: (place: Place) => void) => Child} */
function finishView({ turns, players }, place, show) {
  const turn = turns[place.step - 1];
  const move = (place.better && turn.best) || turn.made;
  const finish = move.outlook?.finish ?? [];
  if (!turn.best || !finish.length) return null;
  const totals = turn.scores.map((score, seat) => score + (seat === turn.seat ? move.score - turn.made.score : 0));
  for (const { seat, score, bonus } of finish) totals[seat] += score + bonus;
  const steps = finish.map(({ seat, score, bonus }, index) => {
    const label = [
      playerTag(players[seat], seat),
      score ? `+${score}` : t("review.pass"),
      bonus > 0 && t("review.finish.bonus", { count: bonus }),
    ];
    const props = { "aria-pressed": place.further === index + 1 };
    return h(
      "li",
      null,
      button(label, () => show({ ...place, further: index + 1 }), ".small", props),
    );
  });
  const result = players.map((player, seat) => `${nameOf(player)} ${totals[seat]}`).join(", ");
  return h(
    "div.review-finish",
    null,
    h("h4", null, t(place.better ? "review.finish.better" : "review.finish.made")),
    h("ol", null, steps),
    h("small", null, t("review.finish.result", { result })),
  );
}

/** @type {(review: Wire.Review, place: Place, show: (place: Place) => void, buttons: Child) => VNode} */
export function turnView(review, place, show, buttons) {
  const { variant, players } = review;
  const [turn, scores] = [review.turns[place.step - 1], scoresAt(review, place.step)];
  return h(
    "section.review-turn",
    null,
    h("div.review-title", null, h("h3", null, stepTitle(review, place.step)), gradeTag(turn)),
    h(
      "p.review-reason",
      null,
      turn.stand_in && h("small", null, t("review.stand_in", { name: nameOf(players[turn.seat]) })),
      remarkText(turn.reason),
      turn.best && h("small", null, t("review.loss", { count: Math.round(turn.loss) })),
    ),
    turn.made.kind !== "pass" && comparisonView(review, place, show),
    finishView(review, place, show),
    buttons,
    h(
      "ul.review-hands",
      { "aria-label": t("review.hands") },
      players.map((player, seat) =>
        h(
          "li",
          null,
          playerTag(player, seat),
          turn.resigned.includes(seat) ? h("small", null, t("player.resigned")) : piecesView(turn.hands[seat], variant),
          h("b", null, scores[seat]),
        ),
      ),
    ),
    h("small", null, `${t("bag")} ${turn.bag}`),
  );
}
