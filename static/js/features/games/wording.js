// What a game's box says of it. No DOM.
import { duration } from "../../room/sentences.js";
import { ago, dateOf } from "../../ui/times.js";
import { listOf, nameOf, t } from "../../ui/words.js";

/** @param {Wire.Matter} matter */
export const matterText = ({ kind, by }) =>
  t(`matter.${kind}`, { name: nameOf({ name: by ?? "" }), form: by ? "other" : "nameless" });

/** @param {Wire.GameRow} row */
function resultOf({ seats, winners, yours }) {
  if (!winners.length) return t("mine.nobody");
  if (yours.length === 1 && `${winners}` === `${yours}`) return t("mine.you_won");
  return t("mine.won", { names: listOf(winners.map((seat) => nameOf(seats[seat]))), count: winners.length });
}

/** @param {Wire.GameRow} row */
function stateOf(row) {
  const { phase, seats, turn, put_off } = row;
  if (phase === "finished") return resultOf(row);
  if (put_off) return t("mine.put_off");
  return turn === null ? t("mine.lobby") : t("status.theirs", { name: nameOf(seats[turn]) });
}

/** @type {(row: Wire.GameRow, seconds: number) => string} */
function timeLeft({ seats, turn, yours }, seconds) {
  const form = yours.includes(Number(turn)) ? "you" : "other";
  return t("mine.time_left", { form, name: nameOf(seats[Number(turn)]), time: duration(Math.max(1, seconds)) });
}

/** The main thing first. @type {(row: Wire.GameRow, now: number) => string[]} */
export function linesOf(row, now) {
  const { call, news, phase, deadline, at, yours } = row;
  const main = call ? matterText(call) : stateOf(row);
  const lines = [
    call && phase === "finished" && resultOf(row),
    news && news.kind !== "ended" && matterText(news),
    row.practice && t("mine.practice"),
    !yours.length && t("mine.watching"),
    deadline && deadline > now && timeLeft(row, deadline - now),
    phase === "finished" ? dateOf(at) : !(deadline && deadline > now) && now - at >= 60 && ago(now - at),
  ];
  return [main, ...lines.flatMap((line) => line || [])];
}
