// The one question or offer that matters most just now.
import { button, iconButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { serverNow, state, update } from "../core/state.js";
import { listOf, nameOf, t } from "../core/words.js";
import { sendOnce } from "../net/session.js";

/** The key of a label, and what it asks of the server. @typedef {[label: string, wish: Wish]} Offer */

/** @type {(text: string, offers: Offer[], dismissAs?: string) => VNode | false} */
function prompt(text, offers, dismissAs) {
  if (dismissAs && state.dismissed.includes(dismissAs)) return false;
  return h(
    "div.prompt",
    { key: text },
    h("p", { role: "alert" }, text),
    dismissAs && iconButton("close", t("dismiss"), () => update({ dismissed: [...state.dismissed, dismissAs] })),
    h(
      "div.row",
      null,
      offers.map(([label, wish], index) =>
        button(t(label), () => sendOnce(wish), index || label === "cancel" ? ".small" : ".small.primary"),
      ),
    ),
  );
}

/** @type {(view: Wire.View, members: number[]) => string} */
const namesOf = ({ seats, watchers }, members) =>
  listOf([...seats, ...watchers].filter(({ member }) => members.includes(member)).map(nameOf));

/** @param {Wire.View} view */
function takeBack(view) {
  const offer = view.take_back;
  if (offer?.request == null) return false;
  const { request, seat, drawn, waiting_for } = offer;
  const answer = (/** @type {boolean} */ agree) => /** @type {Wish} */ ({ type: "answer_take_back", request, agree });
  if (view.yours.includes(seat))
    return prompt(t("ask.waiting", { names: namesOf(view, waiting_for) }), [["cancel", answer(false)]]);
  const text = `${t("take_back.asks", { name: nameOf(view.seats[seat]) })} ${drawn ? t("take_back.drawn", { count: drawn }) : ""}`;
  return (
    waiting_for.includes(view.me) &&
    prompt(text, [
      ["ask.agree", answer(true)],
      ["ask.refuse", answer(false)],
    ])
  );
}

/** @param {Wire.View} view */
function seatRequest(view) {
  const asker = view.watchers.find(
    ({ member, asks_for, approvers }) => asks_for !== null && (member === view.me || approvers.includes(view.me)),
  );
  if (asker?.asks_for == null) return false;
  const answer = (/** @type {boolean} */ agree) =>
    /** @type {Wish} */ ({ type: "answer_seat_request", member: asker.member, agree });
  if (asker.member === view.me)
    return prompt(t("ask.waiting", { names: namesOf(view, asker.approvers) }), [["cancel", answer(false)]]);
  const text = t("seat.asks", { name: nameOf(asker), other: nameOf(view.seats[asker.asks_for]) });
  return prompt(text, [
    ["seat.give", answer(true)],
    ["ask.refuse", answer(false)],
  ]);
}

/** @param {number | null | undefined} moment */
const isPast = (moment) => moment != null && moment <= serverNow();

/** What this member can do about a player or a host who keeps the others waiting. @param {Wire.View} view */
export function remedies({ turn, seats, yours, me, host, host_claim_at }) {
  /** @type {Offer[]} */
  const offers = [];
  if (turn?.help_at != null && !yours.includes(turn.seat) && !seats[turn.seat].bot) {
    if (yours.length) offers.push(["away.nudge", { type: "nudge", turn: turn.number }]);
    if (me === host && isPast(turn.help_at)) {
      offers.push(
        ["away.skip", { type: "skip", turn: turn.number }],
        ["away.mind", { type: "mind", turn: turn.number }],
      );
    }
  }
  if (me !== host && yours.length && isPast(host_claim_at)) offers.push(["away.claim", { type: "claim_host" }]);
  return offers;
}

/** @param {Wire.View} view */
function absence(view) {
  const [{ turn, seats }, offers] = [view, remedies(view)];
  if (!offers.length) return false;
  if (turn && isPast(turn.help_at) && !view.yours.includes(turn.seat)) {
    const player = seats[turn.seat];
    return prompt(
      t(player.online ? "away.idle" : "away.gone", { name: nameOf(player) }),
      offers,
      `away ${turn.number} ${offers.length}`,
    );
  }
  const claim = offers.filter(([label]) => label === "away.claim");
  return claim.length > 0 && prompt(t("away.host"), claim, `host ${view.host} ${view.phase}`);
}

/** @param {Wire.View} view */
export function promptView(view) {
  const { turn, seats, yours } = view;
  return (
    takeBack(view) ||
    seatRequest(view) ||
    (view.loan === "lent" && prompt(t("seat.lent"), [["seat.reclaim", { type: "reclaim" }]], "lent")) ||
    (turn &&
      yours.some((seat) => seats[seat].minded) &&
      prompt(t("away.minded"), [["away.back", { type: "come_back" }]])) ||
    (turn?.paused != null &&
      yours.length > 0 &&
      prompt(t("clock.stopped"), [["clock.resume", { type: "pause", paused: false }]], `pause ${turn.number}`)) ||
    absence(view)
  );
}
