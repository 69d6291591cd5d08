// Those who are in a room, as a list shows them.
import { avatar, button, iconButton, nameTag } from "../ui/controls.js";
import { closing, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { listOf, nameOf, t } from "../ui/words.js";

/** @typedef {Wire.SeatView | Wire.WatcherView} Member */

/** The players in their order, then the watchers. @type {(view: Wire.View) => Member[]} */
export const membersOf = ({ seats, watchers }) => [...seats, ...watchers];

/** @type {(view: Wire.View, member: number) => Member | undefined} */
export const memberOf = (view, member) => membersOf(view).find((each) => each.member === member);

/** @type {(view: Wire.View, members: number[]) => string} */
export const namesOf = (view, members) => listOf(members.flatMap((member) => memberOf(view, member) ?? []).map(nameOf));

/** Over days, and while a game is put off, a closed page is nothing to remark on. @type {(view: Wire.View, person: Member) => boolean} */
export const isMissed = ({ pace, put_off }, { online }) => !online && pace === "now" && !put_off;

/** @type {(view: Wire.View, person: Member) => VNode} */
export function memberView(view, person) {
  const seat = view.seats.findIndex((player) => player === person);
  const shared = "played_by" in person && !person.bot && person.played_by !== person.member;
  const notes = [
    person.member === view.me && "you",
    person.member === view.host && "host",
    shared && "shared",
    seat < 0 && (view.queue.includes(person.member) ? "queued" : "watching"),
    "resigned" in person && person.resigned && "resigned",
    "left" in person && person.left ? "left" : isMissed(view, person) && "away",
  ].flatMap((note) => (note ? t(`player.${note}`) : []));
  return h("div.person", null, avatar(person), h("span", null, nameTag(person), h("small", null, notes.join(" · "))));
}

/** A player in the lobby can be asked to watch instead. Only a bot there goes without a question.
 * @type {(room: import("../net/session.js").Session, person: Member) => Child} */
export function removeButton(room, person) {
  const [{ me, host, creator, phase }, { member }, name] = [room.view, person, nameOf(person)];
  const player = "played_by" in person ? person : null;
  const mayStand = phase === "lobby" && player?.played_by === member && !player.bot;
  const mayRemove = member !== creator;
  if (member === me || (me !== host && player?.played_by !== me) || player?.left || !(mayStand || mayRemove))
    return null;
  const title = t("remove", { name });
  const [stand, remove] = [
    () => room.sendOnce({ type: "stand", member }),
    () => room.sendOnce({ type: "remove", member }),
  ];
  /** @param {() => void} close */
  const draw = (close) => [
    mayStand && button(t("stand", { name }), closing(close, stand)),
    mayRemove && [button(title, closing(close, remove), ".danger"), h("small", null, t("remove.note"))],
    button(t("cancel"), close, ".plain"),
  ];
  return iconButton(
    "close",
    title,
    phase === "lobby" && player?.bot ? remove : () => openDialog({ title: () => name, draw }),
  );
}

/** The seats; once the game is over, with their players as they were at its end. @type {(view: Wire.View) => Wire.SeatView[]} */
export const playersOf = ({ seats, result }) => seats.map((seat, place) => ({ ...seat, ...result?.players[place] }));
