// The strip of a room's page where words go, so that they cover no piece.
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { firstInsisted, standingView } from "../ui/notices.js";
import { t } from "../ui/words.js";
import * as parts from "./parts.js";

/** @type {(text: string, accept: () => void) => VNode} */
export const acceptView = (text, accept) =>
  h("div.prompt", { key: text }, h("p", { role: "alert" }, text), button(t("understood"), accept, ".small"));

/** @param {import("../net/session.js").Session} room */
export const nudge = (room) => parts.slow.use((slow) => slow.nudge(room));

/** @param {import("../net/session.js").Session} room */
function askingView(room) {
  const [slow, question] = [parts.slow.loaded, parts.questions.loaded?.questionView(room, () => nudge(room))];
  const [resting, offer] = [slow?.restView(room), parts.push.loaded?.offerView(room)];
  return (
    question ||
    (resting ? [resting, offer] : slow?.nextGameView(room) || offer || parts.gathering.loaded?.offerView(room))
  );
}

/** @param {Wire.View} view */
const practiceView = ({ practice, turn }) => practice && turn && h("p.advice", { key: "practice" }, t("practice"));

/** Trouble with the connection, or else what was done to this person and the question that matters most.
 * @param {import("../net/session.js").Session} room */
export function cardView(room) {
  if (room.link === "offline") return h("p.link", { role: "alert" }, room.complaint);
  if (room.link !== "parked" || room.ended) {
    const [insisted, asking] = [firstInsisted(), askingView(room)];
    const cards = [
      standingView(),
      insisted && acceptView(insisted.text, insisted.accept),
      asking || practiceView(room.view),
    ];
    return cards.some(Boolean) && cards;
  }
  const resume = button(t("link.resume"), () => room.wake(), ".small.primary");
  return h("div.prompt", { role: "alert" }, h("p", null, t("link.parked")), resume);
}

/** What follows a person into a dialog that hides the table. @param {import("../net/session.js").Session} room */
export function pressingView(room) {
  const insisted = firstInsisted();
  const question = parts.questions.loaded?.questionView(room, () => nudge(room));
  return (
    (insisted && acceptView(insisted.text, insisted.accept)) || question || parts.result.loaded?.rematchOffer(room)
  );
}
