// Those who are in a room, as a list shows them.
import { avatar, nameTag } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { listOf, nameOf, t } from "../ui/words.js";
import { faceButton, profile } from "./own-face.js";

/** @typedef {Wire.SeatView | Wire.WatcherView} Member */

export const SEATS = 4;

/** The players in their order, then the watchers. @type {(view: Wire.View) => Member[]} */
export const membersOf = ({ seats, watchers }) => [...seats, ...watchers];

/** @type {(view: Wire.View, member: number) => Member | undefined} */
export const memberOf = (view, member) => membersOf(view).find((each) => each.member === member);

/** @type {(view: Wire.View, members: number[]) => string} */
export const namesOf = (view, members) => listOf(members.flatMap((member) => memberOf(view, member) ?? []).map(nameOf));

/** Why a seat's person isn't playing it. @param {Wire.SeatView} player */
export const stateOf = (player) =>
  /** @type {const} */ (["resigned", "removed", "left", "minded"]).find((state) => player[state]);

/** A circle has its standings in place of this. @param {Wire.View} view */
export const tallyOf = ({ tally, circle }) => (circle ? [] : tally);

/** Those in line for whom the next game has no seat, not even a bot's. @param {Wire.View} view */
export const crowdOf = ({ seats, queue }) =>
  queue.slice(SEATS - seats.filter((seat) => !(seat.bot || seat.left || seat.sits_out)).length);

/** Over days, and while a game is put off, a closed page is nothing to remark on. @type {(view: Wire.View, person: Member) => boolean} */
export const isMissed = ({ pace, put_off }, { online }) => !online && pace === "now" && !put_off;

/** A tap on one's own face, or a guest's, changes it. @type {(room: import("../net/session.js").Session, person: Member) => VNode} */
function faceOf(room, person) {
  const isMe = person.member === room.view.me;
  if (!isMe && !("played_by" in person && person.played_by === room.view.me)) return avatar(person);
  const label = isMe ? t("me.change") : t("guest.change", { name: nameOf(person) });
  return faceButton(person, label, () => profile.use((dialog) => dialog.openInRoom(room, person)));
}

/** @type {(room: import("../net/session.js").Session, person: Member) => VNode} */
export function memberView(room, person) {
  const { view } = room;
  const seat = view.seats.findIndex((player) => player === person);
  const shared = "played_by" in person && !person.bot && person.played_by !== person.member;
  const notes = [
    person.member === view.me && "you",
    person.member === view.host && "host",
    shared && "shared",
    seat < 0 && (view.queue.includes(person.member) ? "queued" : "watching"),
    "resigned" in person && person.resigned && "resigned",
    "left" in person && person.left ? (person.removed ? "removed" : "left") : isMissed(view, person) && "away",
  ].flatMap((note) => (note ? t(`player.${note}`) : []));
  return h(
    "div.person",
    null,
    faceOf(room, person),
    h("span", null, nameTag(person), h("small", null, notes.join(" · "))),
  );
}

/** The seats; once the game is over, with their players as they were at its end. @type {(view: Wire.View) => Wire.SeatView[]} */
export const playersOf = ({ seats, result }) => seats.map((seat, place) => ({ ...seat, ...result?.players[place] }));
