// The scores through the game. An invisible slider lies over the chart, so that finger and keyboard can move along it.
import { h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { stepTitle } from "./panels.js";

/** @type {(review: Wire.Review, step: number, go: (step: number) => void) => VNode} */
export function chartView(review, step, go) {
  const { turns, players } = review;
  const top = Math.max(1, ...players.map(({ score }) => score));

  /** @type {(player: Wire.ReviewedPlayer, seat: number) => Child} */
  function lineOf(player, seat) {
    // The last point is the final score, with the bonus for going out.
    const scores = [0, ...turns.slice(0, -1).map((turn) => turn.scores[seat]), player.score];
    const points = scores.map((score, index) => `${index} ${top - score}`);
    const misses = points.filter((_, index) => turns[index - 1]?.seat === seat && turns[index - 1].grade === "miss");
    return [
      h("path.review-line", { "data-seat": seat, d: `M${points.join("L")}` }),
      h("path.review-misses", { "data-seat": seat, d: misses.map((point) => `M${point}h.001`).join("") }),
    ];
  }

  return h(
    "div.review-chart",
    null,
    h(
      "svg",
      { viewBox: `0 0 ${turns.length} ${top}`, preserveAspectRatio: "none", "aria-hidden": true },
      h("path.review-now", { d: `M${step} 0V${top}` }),
      players.map(lineOf),
    ),
    h("small", { "aria-hidden": true }, t("points", { count: top })),
    h("input", {
      type: "range",
      max: turns.length,
      value: step,
      "aria-label": t("review.chart"),
      "aria-valuetext": stepTitle(review, step),
      oninput: (/** @type {any} */ event) => go(Number(event.target.value)),
    }),
  );
}
