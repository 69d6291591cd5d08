// The one question or offer that matters most just now.
import { ROOT } from "../../net/api.js";
import { isMissed, memberOf, namesOf } from "../../room/members.js";
import { isReader } from "../../room/sentences.js";
import { button, iconButton } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { leavePage } from "../../ui/layers.js";
import { nameOf, t } from "../../ui/words.js";

/** @import { Session } from "../../net/session.js" */

/** The key of a label, and what it does. @typedef {[label: string, act: () => unknown]} Offer */

/** The offers that were waved away. @type {Set<string>} */
const dismissed = new Set();

/** @type {(text: string, offers: Offer[], dismissAs?: string) => VNode | false} */
function prompt(text, offers, dismissAs) {
  if (dismissAs && dismissed.has(dismissAs)) return false;
  const dismiss = () => dismissAs && dismissed.add(dismissAs) && redraw();
  return h(
    "div.prompt",
    { key: text },
    h("p", { role: "alert" }, text),
    h(
      "div.row",
      null,
      offers.map(([label, act], index) =>
        button(t(label), act, index || label === "cancel" ? ".small" : ".small.primary", { key: label }),
      ),
      dismissAs && iconButton("close", t("dismiss"), dismiss),
    ),
  );
}

/** @type {(room: Session, label: string, wish: Wish) => Offer} */
const offer = (room, label, wish) => [label, () => room.sendOnce(wish)];

/** @type {(room: Session, members: number[], offers: Offer[], wish?: string) => VNode | false} */
function waitingFor({ view }, members, offers, wish) {
  const missed = members.flatMap((member) => memberOf(view, member) ?? []).find((each) => isMissed(view, each));
  const waiting = t("ask.waiting", { names: namesOf(view, members) });
  const sentences = [wish, waiting, missed && t("away.gone", { name: nameOf(missed) })];
  return prompt(sentences.filter(Boolean).join(" "), offers);
}

/** @param {Session} room */
function takeBack(room) {
  const { take_back, yours, seats, me, history } = room.view;
  if (take_back?.request == null) return false;
  const { request, seat, drawn, waiting_for } = take_back;
  const answer = (/** @type {boolean} */ agree) => /** @type {Wish} */ ({ type: "answer_take_back", request, agree });
  if (yours.includes(seat)) return waitingFor(room, waiting_for, [offer(room, "cancel", answer(false))]);
  const latest = history.filter(({ kind }) => /^(play|trade|skip)$/.test(kind)).pop();
  const text = [
    t("take_back.asks", { name: nameOf(seats[seat]) }),
    drawn && t("take_back.drawn", { count: drawn }),
    latest && (latest.seat !== seat || latest.stand_in) && t("take_back.since"),
  ]
    .filter(Boolean)
    .join(" ");
  const answers = [offer(room, "ask.agree", answer(true)), offer(room, "ask.refuse", answer(false))];
  return waiting_for.includes(me) && prompt(text, answers);
}

/** @param {Session} room */
function earlyEnd(room) {
  const { view } = room;
  if (!view.end_proposal) return false;
  const { request, member, ending, agreed, waiting_for } = view.end_proposal;
  const answer = (/** @type {boolean} */ agree) => /** @type {Wish} */ ({ type: "answer_end", request, agree });
  const text = t(`end.${ending}.asks`, { name: namesOf(view, [member]) });
  if (agreed.includes(view.me)) {
    // Someone for whom a bot stands in is no longer asked.
    const waysOn = remedies(room, () => {}).filter(([label]) => label === "away.mind" || label === "away.claim");
    if (member === view.me) return waitingFor(room, waiting_for, [offer(room, "cancel", answer(false)), ...waysOn]);
    return waitingFor(room, waiting_for, [offer(room, "end.refuse", answer(false)), ...waysOn], text);
  }
  if (!waiting_for.includes(view.me)) return false;
  return prompt(text, [offer(room, "end.refuse", answer(false)), offer(room, "end.agree", answer(true))]);
}

/** @type {(room: Session, moment: number | null | undefined) => boolean} */
const isPast = (room, moment) => moment != null && moment <= room.now();

/** Its player may come back, or move, while the host thinks it over. @type {(room: Session, turn: Wire.TurnView) => void} */
function askToSkip(room, { number, seat }) {
  const wasAway = !room.view.seats[seat].online;
  function note() {
    const { turn, seats, board } = room.view;
    if (turn?.number !== number || !isPast(room, turn.help_at)) return false;
    const name = nameOf(seats[seat]);
    const back = wasAway && seats[seat].online ? `${t("away.returned", { name })} ` : "";
    return back + t(board.length ? "away.skip.note" : "away.skip.opening", { name });
  }
  confirm(t("away.skip"), note, () => room.sendOnce({ type: "skip", turn: number }));
}

/** What this member can do about a player or a host who keeps the others waiting.
 * @param {Session} room @param {() => unknown} nudge */
export function remedies(room, nudge) {
  const { turn, seats, yours, me, host, host_claim_at } = room.view;
  /** @type {Offer[]} */
  const offers = [];
  if (turn?.help_at != null && !yours.includes(turn.seat) && !seats[turn.seat].bot) {
    if (yours.length) offers.push(["away.nudge", nudge]);
    if (me === host && isPast(room, turn.help_at)) {
      const skip = () => askToSkip(room, turn);
      offers.push(["away.skip", skip], offer(room, "away.mind", { type: "mind", turn: turn.number }));
    }
  }
  const mayHost = yours.length > 0 || (!room.tv && seats.every((seat) => seat.bot || seat.left));
  if (me !== host && mayHost && isPast(room, host_claim_at))
    offers.push(offer(room, "away.claim", { type: "claim_host" }));
  return offers;
}

/** Only a host can go on without someone, and this one is not there to do it. @param {Session} room */
function waitsForTheHost(room) {
  const { view } = room;
  const host = memberOf(view, view.host);
  return host && isMissed(view, host) && view.host_claim_at != null && !isPast(room, view.host_claim_at);
}

/** @param {Session} room @param {() => unknown} nudge */
function absence(room, nudge) {
  const [{ turn, seats, yours, host, phase, host_claim_reason }, offers] = [room.view, remedies(room, nudge)];
  if (!offers.length) return false;
  if (turn && isPast(room, turn.help_at) && !yours.includes(turn.seat)) {
    const player = seats[turn.seat];
    const text = t(player.online || room.view.pace === "days" ? "away.idle" : "away.gone", { name: nameOf(player) });
    const later = waitsForTheHost(room) ? ` ${t("away.claim.later")}` : "";
    return prompt(text + later, offers, `away ${turn.number} ${offers.length}`);
  }
  if (phase === "finished") return false; // A rematch needs no host.
  const claim = offers.filter(([label]) => label === "away.claim");
  const text = t(`away.host.${host_claim_reason}`, { name: namesOf(room.view, [host]) });
  return claim.length > 0 && prompt(text, claim, `host ${host} ${phase}`);
}

/** For someone in line for a seat that nobody is there to give. @param {Session} room */
function deserted({ view }) {
  const { seats, queue, me, circle } = view;
  const isEmpty = seats.every((seat) => seat.bot || seat.left || isMissed(view, seat));
  const isHosted = memberOf(view, view.host)?.online;
  const waits = queue.includes(me) && !circle && isEmpty && !isHosted;
  return waits && prompt(t("away.everyone"), [["away.own_game", () => leavePage(ROOT)]], "deserted");
}

/** @param {Session} room @param {() => unknown} nudge */
export function questionView(room, nudge) {
  const { turn, seats, yours } = room.view;
  const minded = turn && yours.map((seat) => seats[seat]).find((player) => player.minded);
  const standIn =
    minded && t(isReader(room.view, minded.member) ? "away.minded" : "away.minded.as", { name: nameOf(minded) });
  return (
    takeBack(room) ||
    earlyEnd(room) ||
    (standIn && prompt(standIn, [offer(room, "away.back", { type: "come_back" })])) ||
    absence(room, nudge) ||
    deserted(room)
  );
}
