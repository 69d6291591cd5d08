// The lead through the game, with a dot for each mistake. An invisible slider lies over it, for finger and keyboard.
import { h } from "../../ui/dom.js";
import { nameOf, t } from "../../ui/words.js";
import { isMistake, leadOf, scoresAt } from "./positions.js";
import { stepTitle } from "./turn.js";

const LEAST_REACH = 10;

/** Whoever has resigned leads no more. @type {(review: Wire.Review, step: number) => string} */
function leadText(review, step) {
  if (!step) return t("review.chart");
  const { resigned } = review.turns[step - 1];
  const scores = scoresAt(review, step).map((score, seat) => (resigned.includes(seat) ? -Infinity : score));
  const seat = scores.indexOf(Math.max(...scores));
  const count = leadOf(scores, seat);
  return count ? t("review.lead", { name: nameOf(review.players[seat]), count }) : t("review.level");
}

/** `share` is how much of the game has been judged. @type {(review: Wire.Review, share: number, step: number, go: (step: number) => void) => VNode} */
export function chartView(review, share, step, go) {
  const { turns, players } = review;
  const scores = Array.from({ length: turns.length + 1 }, (_, index) => scoresAt(review, index));
  const leads = players.map((_, seat) => scores.map((each) => leadOf(each, seat)));
  const reach = Math.max(LEAST_REACH, ...leads.flat().map(Math.abs));
  // Between two players, one line says it all: above the middle the first leads, and below it the second.
  const isDuel = players.length === 2;
  /** @type {(seat: number, index: number) => string} */
  const point = (seat, index) => `${index} ${-leads[isDuel ? 0 : seat][index]}`;
  const lineOf = (/** @type {number} */ seat) => `M${scores.map((_, index) => point(seat, index)).join("L")}`;

  /** @param {number} seat */
  function areaOf(seat) {
    const heights = leads[seat].map((lead, index) => `L${index} ${Math.max(0, lead) * (seat ? 1 : -1)}`);
    return h("path.review-area", { "data-seat": seat, d: `M0 0${heights.join("")}V0z` });
  }

  return h(
    "div.review-chart",
    null,
    h("small", { "aria-hidden": true }, leadText(review, step)),
    h(
      "div.review-plot",
      { style: { width: `${100 * share}%` } },
      h(
        "svg",
        { viewBox: `0 ${-reach} ${turns.length || 1} ${2 * reach}`, preserveAspectRatio: "none", "aria-hidden": true },
        h("path.review-level", { d: `M0 0H${turns.length}` }),
        players.map((_, seat) =>
          isDuel ? areaOf(seat) : h("path.review-line", { "data-seat": seat, d: lineOf(seat) }),
        ),
        step > 0 && h("path.review-now", { d: `M${step} ${-reach}V${reach}` }),
        turns.map(
          (turn, index) =>
            isMistake(turn) &&
            h("path.review-mistake", {
              "data-seat": turn.seat,
              "data-grade": turn.grade,
              d: `M${point(turn.seat, index + 1)}h.001`,
            }),
        ),
      ),
      h("input", {
        type: "range",
        max: turns.length,
        value: step,
        "aria-label": t("review.chart"),
        "aria-valuetext": `${stepTitle(review, step)}. ${leadText(review, step)}`,
        oninput: (/** @type {any} */ event) => go(Number(event.target.value)),
      }),
    ),
  );
}
