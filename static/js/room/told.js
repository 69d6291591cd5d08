// What the room has to tell, in words for this reader: who did it and to whom, and "you" where that is them.
import { listOf, nameOf, t } from "../ui/words.js";
import { memberOf } from "./members.js";
import { isReader } from "./sentences.js";

/** These were done to the member that they name, and stay on the screen until that one has seen them. */
const BEFALLS = /^(skipped|expired|stood_up|left_out|seat_refused|seat_request_lapsed|take_back_lapsed|end_lapsed)$/;
/** These too, but they cost nothing. */
const HAPPENS = /^(host|minded|bot_gave_way|dealt_on)$/;
/** The member whom these concern is waiting to hear, or loses by it. */
const CONCERNS = /^(take_back_refused|end_refused|rematch_refused|host|stood_up|removed)$/;
/** These mean nothing to someone who has a seat again. */
const UNSEATS = /^(stood_up|left_out)$/;
/** These mean nothing once the game is over. */
const OF_ONE_GAME = /^(skipped|expired|take_back_lapsed|end_lapsed)$/;
/** A take-back can undo these. */
const LOST_TURN = /^(skipped|expired)$/;
/** The text of these picks a wording. That of others is somebody's name. */
const DETAILED = /^(pace|ended|borrower_left)$/;

/** By the name that they have now, while they are in the room.
 * @type {(view: Wire.View, message: Pick<Wire.MessageView, "member" | "name" | "twin">) => string} */
export const authorOf = (view, message) => nameOf(memberOf(view, message.member) ?? message);

/** @type {(view: Wire.View, message: Wire.MessageView) => string} */
export function sentenceOf(view, message) {
  const { kind, text, member, by = "", by_member = -1, to_member = -1, others = [] } = message;
  const readers = { you: member, by_you: by_member, to_you: to_member };
  const words = {
    form: Object.entries(readers).find(([, each]) => isReader(view, each))?.[0] ?? "other",
    name: kind === "renamed" ? nameOf(message) : authorOf(view, message),
    by: authorOf(view, { member: by_member, name: by }),
    other: authorOf(view, { member: to_member, name: text }),
  };
  const detailed = `said.${kind}.${DETAILED.test(kind) ? text : by && by_member !== member ? "by" : ""}`;
  const sentence = t(t(detailed, words) === detailed ? `said.${kind}` : detailed, words);
  if (!others.length || !/^(left|removed)$/.test(kind)) return sentence;
  return `${sentence} ${t("said.with", { names: listOf(others.map((name) => nameOf({ name }))), count: others.length })}`;
}

/** How a message reaches this reader. What was `done` to them, or is `personal`, does so even after they were away.
 * What is `known` needs no notice: they did it, or the page shows it anyway.
 * @type {(view: Wire.View, message: Wire.MessageView) => "done" | "personal" | "known" | "news"} */
export function bearingOf(view, { kind, member, by, by_member, to_member }) {
  const mine = [view.me, ...view.yours.map((seat) => view.seats[seat].member)];
  const isMine = (/** @type {number | undefined} */ each) => each !== undefined && mine.includes(each);
  if (isMine(by_member) || /^(put_off|paused)$/.test(kind)) return "known";
  if (kind === "night_ended") return by || !isMine(member) ? "personal" : "known";
  if (isMine(member)) return BEFALLS.test(kind) ? "done" : HAPPENS.test(kind) ? "personal" : "known";
  if (kind === "left" && isMine(to_member)) return "known";
  return isMine(to_member) && CONCERNS.test(kind) ? "personal" : "news";
}

/** Whether what was done to someone has been left behind since `then`: by a seat, an end, a take-back or their move.
 * @type {(message: Wire.MessageView, then: Wire.View, now: Wire.View) => boolean} */
export function isOvertaken({ kind, member }, then, now) {
  if (UNSEATS.test(kind)) return now.seats.some((seat) => seat.member === member) && now.phase !== "finished";
  if (!OF_ONE_GAME.test(kind)) return false;
  if (now.game !== then.game || now.phase !== (kind === "end_lapsed" ? "playing" : then.phase)) return true;
  const since = now.history.filter(({ number }) => then.history.every((entry) => entry.number < number));
  const isTheirs = (/** @type {Wire.HistoryEntry} */ entry) => now.seats[entry.seat].member === member;
  if (since.some((entry) => /^(play|trade)$/.test(entry.kind) && isTheirs(entry) && !entry.stand_in)) return true;
  if (!LOST_TURN.test(kind)) return false;
  const lost = then.history.filter(
    ({ seat, kind, stand_in }) => then.seats[seat].member === member && (stand_in || kind === "skip"),
  );
  const turn = lost.pop()?.number ?? -1;
  return now.history.some(
    ({ kind, number, count = 0 }) => kind === "take_back" && number - count <= turn && turn < number,
  );
}
