// The strategy lesson that goes with a reason.
import { button, icon } from "../../ui/controls.js";
import { t } from "../../ui/words.js";

/** @typedef {(id: string, variant: Variant) => unknown} OpenLesson */

const REASONS = {
  two_lines: /^(missed_points|best_score)$/,
  line_of_five: /^(left_qwirkle_\w+|missed_qwirkle|best_qwirkle|best_caution)$/,
  keep_a_tile: /^((missed|best)_set(_up)?|spent_\w+|missed_follow_up)$/,
  risk_or_trade: /^(should_trade|should_play|few_drawn|best_stuck)$/,
  block: /^best_block$/,
};

/** No lesson is about an ending, or about a move without a simple reason.
 * @type {(turn: Wire.ReviewedTurn) => string | undefined} */
function lessonOf({ made, best, reason }) {
  if (made.kind === "reroll" || best?.kind === "reroll") return "reroll";
  return Object.entries(REASONS).find(([, codes]) => codes.test(reason.code))?.[0];
}

/** @type {(turn: Wire.ReviewedTurn, variant: Variant, open: OpenLesson) => Child} */
export function lessonButton(turn, variant, open) {
  const id = lessonOf(turn);
  if (!id) return null;
  const label = t("review.lesson", { title: t(`strategy.${id}`) });
  return button([icon("book"), label], () => open(id, variant), ".small.review-lesson");
}
