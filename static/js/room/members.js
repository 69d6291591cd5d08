// Those who are in a room, as a list shows them.
import { avatar, iconButton, nameTag } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { nameOf, t } from "../ui/words.js";

/** @typedef {Wire.SeatView | Wire.WatcherView} Member */

/** The players in their order, then the watchers. @type {(view: Wire.View) => Member[]} */
export const membersOf = ({ seats, watchers }) => [...seats, ...watchers];

/** @type {(view: Wire.View, member: number) => Member | undefined} */
export const memberOf = (view, member) => membersOf(view).find((each) => each.member === member);

/** @type {(view: Wire.View, person: Member) => VNode} */
export function memberView(view, person) {
  const seat = view.seats.findIndex((player) => player === person);
  const shared = "device" in person && !person.bot && person.device !== person.member;
  const notes = [
    person.member === view.me && "you",
    person.member === view.host && "host",
    shared && "shared",
    seat < 0 && "watching",
    "left" in person && person.left ? "left" : !person.online && "away",
  ].flatMap((note) => (note ? t(`player.${note}`) : []));
  return h(
    "div.person",
    null,
    avatar(person, seat < 0 ? undefined : seat),
    h("span", null, nameTag(person), h("small", null, notes.join(" · "))),
  );
}

/** Only a bot in the lobby goes without a question. @type {(room: import("../net/session.js").Session, person: Member) => Child} */
export function removeButton(room, person) {
  const [{ me, host, creator, phase }, { member }] = [room.view, person];
  const isMine = "device" in person && person.device === me;
  if ([me, creator].includes(member) || (me !== host && !isMine) || ("left" in person && person.left)) return null;
  const title = t("remove", { name: nameOf(person) });
  const remove = () => room.sendOnce({ type: "remove", member });
  const harmless = phase === "lobby" && "bot" in person && person.bot;
  return iconButton("close", title, harmless ? remove : () => confirm(title, t("remove.note"), remove));
}
