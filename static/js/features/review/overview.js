// How each player did: their best play, their biggest miss, and the way to try their mistakes again.
import { avatar, button, icon } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { language, listOf, nameOf, t } from "../../ui/words.js";
import { mistakesOf } from "./positions.js";
import { decimal, playerTag } from "./turn.js";

/** Who resigned or left, and how the game ended if nobody went out. @param {Wire.Review} review */
export function endingView({ players, turns, ending, resigned }) {
  const names = listOf(resigned.map((seat) => nameOf(players[seat])));
  const sentences = [
    turns[0]?.reason.code === "inherited" && t("result.practice"),
    resigned.length > 0 && t("result.resigned", { names, count: resigned.length }),
    ...players.map(
      (player, seat) => player.left && !resigned.includes(seat) && t("review.left", { name: nameOf(player) }),
    ),
    ending !== "went_out" && ending !== "resigned" && t(`result.${ending}`),
  ].filter(Boolean);
  return sentences.length > 0 && h("p.review-ending", null, sentences.join(" "));
}

/** @type {(review: Wire.Review, go: (step: number) => void, retry: (indexes: number[]) => void) => VNode[]} */
export function playersView(review, go, retry) {
  const { players, turns, winners } = review;

  /** @type {(kind: string, index: number | null, count: (turn: Wire.ReviewedTurn) => number) => Child} */
  function highlight(kind, index, count) {
    if (index === null) return h("small", null, t(`review.${kind}.none`));
    const detail = t(`review.${kind}.detail`, { number: turns[index].number, count: count(turns[index]) });
    return button([t(`review.${kind}`), h("small", null, detail)], () => go(index + 1));
  }

  return players.map((player, seat) => {
    const mistakes = mistakesOf(review, seat);
    const hasChosen = turns.some((turn) => turn.seat === seat && turn.grade !== "forced" && !turn.stand_in);
    const bonus = turns[turns.length - 1]?.made.outlook?.bonus;
    return h(
      "section.review-player",
      null,
      h(
        "h3",
        null,
        avatar({ ...player, left: false }),
        playerTag(player, seat),
        winners.includes(seat) && h("span", { role: "img", "aria-label": t("result.winner") }, icon("crown")),
        h("b", null, t("points", { count: player.score })),
      ),
      h(
        "small",
        null,
        hasChosen && t("review.mean_loss", { loss: decimal(player.mean_loss) }),
        review.went_out === seat && ` ${t("review.went_out", { count: bonus })}`,
      ),
      hasChosen &&
        h(
          "div.review-moves",
          null,
          highlight("best_play", player.best_play, (turn) => turn.made.score),
          highlight("biggest_miss", player.biggest_miss, (turn) => Math.round(turn.loss)),
        ),
      mistakes.length > 0 &&
        button([icon("undo"), t("retry.all", { count: mistakes.length })], () => retry(mistakes), ".primary"),
    );
  });
}

/** The person's loss a turn in their last reviewed games, oldest first. @param {Wire.GameLoss[]} games */
export function trendView(games) {
  if (games.length < 2) return null;
  const most = Math.max(1, ...games.map(({ loss }) => loss));
  const day = new Intl.DateTimeFormat(language(), { day: "numeric", month: "long" });
  const bars = games.map(({ loss }) =>
    h("li", null, h("b", null, decimal(loss)), h("i", { style: { "--share": loss / most } })),
  );
  return h(
    "section.review-trend",
    null,
    h("h3", null, t("review.trend")),
    h("ol", null, bars),
    h("small", null, t("review.trend.note", { date: day.format(1000 * games[0].finished_at) })),
  );
}
