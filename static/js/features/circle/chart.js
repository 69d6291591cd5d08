// The year's race: how the wins of its leaders added up, month by month.
import { nameTag, seatColours } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { language, t } from "../../ui/words.js";

const MONTHS = 12;
/** One for each line, so that they differ without their colours. */
const DASHES = ["none", "9 7", "1 6", "12 6 1 6", "4 6"];

/** @type {(rows: Wire.Standing[], me: number) => Wire.Standing[]} */
function leaders(rows, me) {
  const byWins = [...rows].sort((a, b) => b.wins - a.wins);
  const others = byWins.filter((row) => row.member !== me && row.wins > 0).slice(0, DASHES.length - 1);
  return byWins.filter((row) => row.member === me || others.includes(row));
}

/** @type {(row: Wire.Standing, months: number) => string} */
function pathOf({ wins_by_month }, months) {
  let wins = 0;
  return `M0 0${wins_by_month
    .slice(0, months)
    .map((won, month) => `L${month + 1} ${-(wins += won)}`)
    .join("")}`;
}

/** `months` is how many of them have begun. @type {(rows: Wire.Standing[], me: number, months: number) => Child} */
export function chartView(rows, me, months) {
  const shown = leaders(rows, me);
  const most = shown[0]?.wins;
  if (!most) return null;
  /** @type {(place: number, d: string) => VNode} */
  const line = (place, d) => h("path", { d, "data-seat": place, "stroke-dasharray": DASHES[place] });
  const initials = new Intl.DateTimeFormat(language(), { month: "narrow" });
  const axis = Array.from({ length: MONTHS }, (_, month) =>
    h("span", null, initials.format(new Date(2000, month, 15))),
  );
  const keys = shown.map((row, place) =>
    h("li", null, h("svg", { viewBox: "0 0 30 6" }, line(place, "M2 3H28")), nameTag(row), h("b", null, row.wins)),
  );
  return h(
    "figure.circle-chart",
    { style: seatColours(shown) },
    h("figcaption", null, t("circle.chart")),
    h(
      "div.circle-plot",
      { "aria-hidden": true },
      h("small", null, most),
      h(
        "svg",
        { viewBox: `0 ${-most} ${MONTHS} ${most}`, preserveAspectRatio: "none" },
        shown.map((row, place) => line(place, pathOf(row, months))),
      ),
    ),
    h("small.circle-months", { "aria-hidden": true }, axis),
    h("ul", null, keys),
  );
}
