// The order of the standings, and the words that explain it.
import { t } from "../../ui/words.js";

/** @param {Wire.Standing[]} rows */
export const byPlace = (rows) => [...rows].sort((a, b) => a.place - b.place);

/** Whether only the points put that row above the next. @type {(rows: Wire.Standing[], index: number) => boolean} */
export function isAheadOnPoints(rows, index) {
  const [row, next] = rows.slice(index);
  return Boolean(next) && row.place < next.place && String(row.places) === String(next.places);
}

/** @param {Wire.Standing} row */
export const recordOf = ({ wins, games }) =>
  wins ? t("circle.wins.count", { count: wins }) : t("circle.games.count", { count: games });

/** What put the winners above somebody with as many wins. @param {Wire.Standing[]} standings by place */
export function tieBreak(standings) {
  const next = standings.findIndex((row) => row.place > 1);
  if (next < 1 || standings[next].wins < standings[0].wins) return null;
  return t(isAheadOnPoints(standings, next - 1) ? "circle.night.close" : "circle.night.places");
}
