// How the lead changed, as a range of hills. Each has its leader's colour, and their animal on top.
import { h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { faceOf, leadsOf } from "./outcome.js";

const LEAST_PEAK = 10;
/** The share of the chart's width that an animal needs. */
const ELBOW_ROOM = 0.3;

/** The hills that get an animal: the last, and then each other player's highest for which there is room.
 * @template {{seat: number, top: number, at: number}} Summit @param {Summit[]} summits */
function withRoom(summits) {
  const chosen = summits.slice(-1);
  for (const summit of [...summits].sort((a, b) => b.top - a.top)) {
    if (chosen.every(({ seat, at }) => seat !== summit.seat && Math.abs(at - summit.at) >= ELBOW_ROOM))
      chosen.push(summit);
  }
  return chosen;
}

/** A margin jumps with each turn and falls back with the replies, so each is averaged over a round.
 * @type {(margins: number[], seats: number) => number[]} */
const evenedOut = (margins, seats) =>
  margins.map((_, index) => {
    const round = margins.slice(Math.max(0, index + 1 - seats), index + 1);
    return round.reduce((sum, margin) => sum + margin) / round.length;
  });

/** Rounded by going through the middle of each side. @param {number[]} margins */
function outline(margins) {
  if (margins.length === 1) return `M0 0Q.5 ${-2 * margins[0]} 1 0z`;
  const heights = [...margins, -margins[margins.length - 1]];
  const curves = margins.map(
    (margin, index) => `Q${index + 0.5} ${-margin} ${index + 1} ${-(margin + heights[index + 1]) / 2}`,
  );
  return `M0 0${curves.join("")}z`;
}

/** @type {(players: Wire.SeatView[], course: number[][]) => Child} */
export function leadView(players, course) {
  const leads = leadsOf(course).map(({ seat, margins }) => ({ seat, margins: evenedOut(margins, players.length) }));
  const all = leads.flatMap(({ margins }) => margins);
  if (all.length < 3) return null;
  const peak = Math.max(LEAST_PEAK, ...all);
  let passed = 0;
  // The last leader stands at the finish, and the others on their peaks.
  const summits = leads.map(({ seat, margins }, index) => {
    const top = index < leads.length - 1 ? Math.max(...margins) : margins[margins.length - 1];
    const at = (passed + margins.lastIndexOf(top) + 0.5) / all.length;
    passed += margins.length;
    return { seat, top, at };
  });
  const hills = leads.map(({ seat, margins }) =>
    h(
      "svg",
      {
        "data-colour": players[seat].look.colour,
        viewBox: `0 ${-peak} ${margins.length} ${peak}`,
        preserveAspectRatio: "none",
        style: { "flex-grow": margins.length },
      },
      h("path", { d: outline(margins) }),
    ),
  );
  const animals = withRoom(summits).map(({ seat, top, at }) =>
    h("span.summit", { style: { left: `${100 * at}%`, bottom: `${(100 * top) / peak}%` } }, faceOf(players[seat])),
  );
  const changes = leads.length - 1;
  return h(
    "figure.lead",
    null,
    h("div.hills", { "aria-hidden": true }, hills, animals),
    h("figcaption", null, changes ? t("result.lead", { count: changes }) : t("result.lead.kept")),
  );
}
