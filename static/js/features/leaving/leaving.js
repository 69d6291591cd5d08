// The ways out: resigning, ending a game early, and leaving the room.
import { button } from "../../ui/controls.js";
import { closing, confirm, menuItem, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { nameOf, t } from "../../ui/words.js";

/** @import { Session } from "../../net/session.js" */

/** The seats that this device still plays in a running game. @param {Wire.View} view */
export const seatsInPlay = ({ turn, yours, seats }) => (turn ? yours.filter((seat) => !seats[seat].resigned) : []);

/** @param {Wire.View} view */
const isLast = ({ me, seats, watchers, loan }) =>
  !loan &&
  seats.every((seat) => seat.bot || seat.left || seat.played_by === me) &&
  watchers.every(({ member }) => member === me);

/** The page goes home once the room has let go of it. @param {Session} room */
export function askToLeave(room) {
  const note = t(isLast(room.view) ? "leave.last" : seatsInPlay(room.view).length ? "leave.playing" : "leave.note");
  confirm(t("leave"), note, () => room.sendOnce({ type: "leave" }));
}

/** @param {Session} room */
export function openWaysOut(room) {
  /** @param {() => void} close */
  function draw(close) {
    const { view } = room;
    const [{ game, seats, yours }, mine] = [view, seatsInPlay(view)];
    const othersAgree = seats.some(
      (seat, place) => !yours.includes(place) && !seat.bot && !seat.left && !seat.resigned,
    );

    /** @type {(label: string, note: string, wish: Wish, isFinal: boolean) => VNode} */
    function option(label, note, wish, isFinal) {
      const send = () => room.sendOnce(wish);
      const choose = closing(close, isFinal ? () => confirm(label, note, send) : send);
      return h("div.option", { key: label }, button(label, choose), h("small", null, note));
    }

    /** @param {number} seat */
    function resignation(seat) {
      const label = yours.length > 1 ? t("resign.as", { name: nameOf(seats[seat]) }) : t("resign");
      const playOn = seats.filter((each) => !each.resigned).length > 2;
      return option(label, t(playOn ? "resign.others" : "resign.two"), { type: "resign", game, seat }, true);
    }

    /** @param {"agreed" | "abandoned"} ending */
    function proposal(ending) {
      const note = `${t(`end.${ending}.note`)} ${othersAgree ? t("end.others") : ""}`;
      return option(t(`end.${ending}`), note, { type: "propose_end", game, ending }, !othersAgree);
    }

    return [
      mine.map(resignation),
      mine.length > 0 && [proposal("agreed"), proposal("abandoned")],
      menuItem(close, "leave", () => askToLeave(room), ".danger"),
    ];
  }
  openDialog({ title: () => t("ways_out"), draw });
}
