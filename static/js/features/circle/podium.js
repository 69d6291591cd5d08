// How a night ends: its best three, each on a step.
import { COLOURS, SHAPES, pieceImage } from "../../board/pieces.js";
import { avatar, nameTag } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { listOf, nameOf, t } from "../../ui/words.js";
import { crown, step } from "./medals.js";
import { byPlace, recordOf, tieBreak } from "./order.js";

/** @import { CircleFeed } from "../../net/circle.js" */

const PLACES = [1, 2, 3];
const MOST_NAMED = 3;

/** @type {(circle: CircleFeed, winners: Wire.Standing[]) => string} */
function headline(circle, winners) {
  if (!winners.length) return t("circle.night.over");
  if (winners.length > MOST_NAMED) return t("circle.night.many", { count: winners.length });
  const names = listOf(winners.map(nameOf));
  const isMe = winners.length === 1 && winners[0].member === circle.view.me && !circle.tv;
  return isMe ? t("circle.night.you", { names }) : t("circle.night.won", { names, count: winners.length });
}

/** Those who share a step stand in up to two rows. @param {Wire.Standing[]} rows */
const abreast = ({ length }) => (length > MOST_NAMED ? Math.ceil(length / 2) : Math.max(1, length));

/** A step's width, in those of a step for one. @param {Wire.Standing[]} rows */
const spanOf = (rows) => Math.min(3, Math.max(1, 0.7 * abreast(rows)));

/** @type {(place: number, rows: Wire.Standing[]) => VNode} */
const stepView = (place, rows) =>
  h(
    "li",
    { key: place, "data-place": place, style: { "--span": spanOf(rows), "--abreast": abreast(rows) } },
    h(
      "div.circle-heads",
      null,
      rows.map((row) => h("span", null, place === 1 && crown(), avatar(row, true), nameTag(row))),
    ),
    rows.length > 0 && h("small", null, recordOf(rows[0])),
    step(place, spanOf(rows), t("circle.place", { form: place })),
  );

/** @param {Variant} variant */
const confetti = (variant) =>
  h(
    "div.circle-confetti",
    null,
    COLOURS.map((colour, index) => pieceImage(`${colour} ${SHAPES[(index + 3) % SHAPES.length]}`, variant)),
  );

/** @type {(circle: CircleFeed, night: Wire.NightView, wayOn: Child) => VNode} */
export function podiumView(circle, night, wayOn) {
  const [standings, { by }] = [byPlace(night.standings), night];
  const on = (/** @type {number} */ place) => standings.filter((row) => row.place === place);
  const steps = PLACES.filter((place) => on(place).length || !standings.length);
  const hasRoom = standings.length > 0 && PLACES.every((place) => on(place).length <= 2);
  const ender = by !== circle.view.me && circle.member(by);
  return h(
    "section.circle-podium",
    { key: "podium" },
    h("h2", null, h("span", { role: "status" }, headline(circle, on(1)))),
    h(
      "div.circle-stage",
      null,
      hasRoom && confetti(circle.view.next_round.variant),
      h(
        "ol",
        null,
        steps.map((place) => stepView(place, on(place))),
      ),
    ),
    h("p", null, standings.length ? tieBreak(standings) : t("circle.night.nobody")),
    wayOn,
    ender && h("p", null, t("circle.night.ended", { name: nameOf(ender) })),
  );
}
