// How things stand: whose turn it is, their clock, and each player's card.
import { namedPiece } from "../../board/pieces.js";
import { hasSecretHands, latestRoll, refill, slotsOf } from "../../play/hand.js";
import { isMissed, playersOf, stateOf } from "../../room/members.js";
import { HURRY_SECONDS, duration, whoseTurn } from "../../room/sentences.js";
import { avatar, icon, nameTag } from "../../ui/controls.js";
import { h, memo } from "../../ui/dom.js";
import { prefs } from "../../ui/preferences.js";
import { language, nameOf, t } from "../../ui/words.js";
import { splitName } from "./names.js";

/** @import { Session } from "../../net/session.js" */

/** @type {(turn: Wire.TurnView, now: number) => Child} */
function clockView({ deadline, paused }, now) {
  const exact = paused ?? (deadline && deadline - now);
  if (exact === null) return null;
  const left = Math.max(0, Math.floor(exact));
  const text =
    left >= 3600 ? duration(left, "narrow") : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const flags = { hurry: paused === null && left <= HURRY_SECONDS };
  return h("span.clock", { role: "timer", class: flags }, icon("clock"), paused === null ? text : t("clock.paused"));
}

/** @type {(room: Session, mine: boolean) => VNode} */
export const statusView = (room, mine) =>
  h(
    "p.status",
    { class: { mine } },
    h("span", null, whoseTurn(room)),
    room.view.turn && clockView(room.view.turn, room.now()),
  );

/** @type {(view: Wire.View, seat: number) => VNode} */
function handView(view, seat) {
  const [slots, roll] = [refill([], view.seats[seat].hand ?? []), latestRoll(view, seat)];
  const rolled = slotsOf(slots, roll?.rolled ?? []);
  /** @param {Slot} slot */
  const cube = (slot) =>
    h(
      "span",
      { key: `${slot.piece} ${rolled.includes(slot) && roll?.number}`, class: { rolled: rolled.includes(slot) } },
      namedPiece(slot.piece, view.variant),
    );
  return h("div.hand", null, slots.map(cube));
}

/** A name that is too long for its card loses what it shares with another first. @type {(view: Wire.View, seat: number) => VNode} */
function nameView(view, seat) {
  const [players, names] = [playersOf(view), playersOf(view).map(nameOf)];
  const parts = splitName(names.splice(seat, 1)[0], names);
  if (!parts) return nameTag(players[seat]);
  return h(
    "bdi.name.split",
    { translate: "no" },
    parts.map((part) => h("span", null, part)),
  );
}

export class Scores {
  /** @type {Map<number, HTMLElement>} */
  #cards = new Map();
  #list = memo();
  #onTap;

  /** @param {(seat: number) => void} onTap */
  constructor(onTap) {
    this.#onTap = onTap;
  }

  /** Where a seat's card is on the screen. @param {number} seat */
  placeOf(seat) {
    return this.#cards.get(seat)?.getBoundingClientRect();
  }

  /** `racked` is the seat whose pieces are on the rack already, and `asked` the one whose last play is on show.
   * @type {(view: Wire.View, racked: number | null, asked?: number) => VNode} */
  view(view, racked, asked) {
    const cards = () =>
      playersOf(view).map((player, seat) => this.#cardView(view, player, seat, seat === racked, seat === asked));
    const inputs = [view, racked, asked, prefs.marks, language()];
    return this.#list(inputs, () => h("ol.players", { "aria-label": t("players") }, cards()));
  }

  /** @type {(view: Wire.View, player: Wire.SeatView, seat: number, racked: boolean, asked: boolean) => VNode} */
  #cardView(view, player, seat, racked, asked) {
    const [onTurn, secret] = [view.turn?.seat === seat, hasSecretHands(view)];
    const state = stateOf(player) ?? (isMissed(view, player) ? "away" : "");
    const dwindling =
      secret && !racked && !player.resigned && player.hand_size < 6 && t("player.holds", { count: player.hand_size });
    const isReader = racked && view.yours.length === 1;
    const note = [isReader && t("player.you"), state && t(`player.${state}`), dwindling].filter(Boolean).join(" · ");
    const flags = {
      current: onTurn,
      absent: state,
      away: state === "away",
      winner: view.result?.winners.includes(seat),
    };
    const ref = (/** @type {HTMLElement} */ card) => this.#cards.set(seat, card);
    return h(
      "li.player",
      { key: `${player.member} ${seat}`, "data-seat": seat, class: flags, "aria-current": onTurn, ref },
      h("div.who", null, avatar(player), nameView(view, seat), h("b.score", { key: player.score }, player.score)),
      view.turn && !secret && !racked && handView(view, seat),
      (view.turn || player.resigned || player.left) && note && h("small.note", null, note),
      h("button.ask", {
        "aria-label": t("last.show", { name: nameOf(player) }),
        "aria-pressed": asked,
        onclick: () => this.#onTap(seat),
      }),
    );
  }
}
