// The ways out: resigning, ending a game early, and leaving the room.
import { namesOf } from "../../room/members.js";
import { button } from "../../ui/controls.js";
import { closing, confirm, menuItem, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { listOf, nameOf, t } from "../../ui/words.js";

/** @import { Session } from "../../net/session.js" */

const LEAVING = {
  room_deleted: "leave.last",
  seat_returned: "leave.lent",
  bot_finishes: "leave.playing",
  place_given_up: "leave.note",
};

/** The seats that this device still plays in a running game. @param {Wire.View} view */
export const seatsInPlay = ({ ways_out }) => ways_out.resign.map(({ seat }) => seat);

/** @param {Wire.View} view */
function afterLeaving({ ways_out, seats, yours, you }) {
  const guests = yours.flatMap((seat) => (seat === you ? [] : nameOf(seats[seat])));
  const takesGuests = guests.length > 0 && ways_out.leave !== "seat_returned";
  const along = takesGuests ? `${t("leave.guests", { names: listOf(guests), count: guests.length })} ` : "";
  return along + t(LEAVING[ways_out.leave]);
}

/** The page goes home once the room has let go of it. @param {Session} room */
export function askToLeave(room) {
  const note = () => afterLeaving(room.view);
  confirm(t("leave"), note, () => room.sendOnce({ type: "leave" }));
}

/** @type {(view: Wire.View, seat: number) => string | false} */
function afterResigning({ seats, ways_out }, seat) {
  const resigning = ways_out.resign.find((each) => each.seat === seat);
  if (!resigning) return false;
  const { winners } = resigning;
  if (!winners) return t("resign.others");
  const names = listOf(winners.map((winner) => nameOf(seats[winner])));
  return winners.length ? t("resign.ends", { names, count: winners.length }) : t("resign.nobody");
}

/** @type {(view: Wire.View, ending: "agreed" | "abandoned") => string | false} */
function afterProposing(view, ending) {
  if (!seatsInPlay(view).length) return false;
  const needed = view.ways_out.end_needs[ending];
  const when = needed.length
    ? t("end.others", { names: namesOf(view, needed), count: needed.length })
    : t("end.at_once");
  return `${when} ${t(`end.${ending}.note`)}`;
}

/** What each of them would do is the server's word. @param {Session} room */
export function openWaysOut(room) {
  /** @param {() => void} close */
  function draw(close) {
    const { game, seats, yours, ways_out } = room.view;

    /** @type {(label: string, noteOn: (view: Wire.View) => string | false, wish: Wish, isFinal: boolean) => VNode} */
    function option(label, noteOn, wish, isFinal) {
      const note = () => room.view.game === game && noteOn(room.view);
      const send = () => room.sendOnce(wish);
      const choose = closing(close, isFinal ? () => confirm(label, note, send) : send);
      return h("div.option", { key: label }, button(label, choose), h("small", null, note()));
    }

    /** @param {Wire.Resignation} resigning */
    function resignation({ seat }) {
      const label = yours.length > 1 ? t("resign.as", { name: nameOf(seats[seat]) }) : t("resign");
      return option(label, (now) => afterResigning(now, seat), { type: "resign", game, seat }, true);
    }

    /** @param {"agreed" | "abandoned"} ending */
    function proposal(ending) {
      const isFinal = !ways_out.end_needs[ending].length;
      const note = (/** @type {Wire.View} */ now) => afterProposing(now, ending);
      return option(t(`end.${ending}`), note, { type: "propose_end", game, ending }, isFinal);
    }

    return [
      ways_out.resign.map(resignation),
      ways_out.resign.length > 0 && [proposal("agreed"), proposal("abandoned")],
      menuItem(close, "leave", () => askToLeave(room), ".danger"),
    ];
  }
  openDialog({ title: () => t("ways_out"), draw });
}
