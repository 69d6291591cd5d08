// A table among a person's other games: the next one that waits, putting this one off, and reaching a closed page.
import { ROOT, circleUrl, roomUrl } from "../../net/api.js";
import { hasWorked, myApi } from "../../net/person.js";
import { memberOf } from "../../room/members.js";
import { isReader } from "../../room/sentences.js";
import { button, icon } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { linkView } from "../../ui/link.js";
import { reply } from "../../ui/notices.js";
import { keepOnlyNotificationsOf } from "../../ui/stale-notifications.js";
import { countInTab } from "../../ui/tab.js";
import { nameOf, t } from "../../ui/words.js";

/** @import { Session } from "../../net/session.js" */

const REFRESH = 60000;

/** This person's agenda, but for this room. @type {Wire.Matter[] | null} */
let elsewhere = null;

/** @param {Wire.View} view */
const isMine = ({ turn, yours, put_off }) => Boolean(turn && yours.includes(turn.seat) && !put_off);

/** @param {Wire.View} view */
const isAsked = ({ me, take_back, end_proposal, rematch }) =>
  [take_back?.request == null ? null : take_back, end_proposal, rematch].some((each) => each?.waiting_for.includes(me));

/** @param {Wire.Matter} matter */
const urlOf = ({ kind, place }) =>
  kind === "invitation" ? circleUrl(place) : kind.startsWith("removed") ? ROOT : roomUrl(place);

/** Keeps count of what waits. During a live game it asks only when the page comes into sight. @param {Session} room */
export function attend(room) {
  const count = () => elsewhere && countInTab(elsewhere.length + Number(isMine(room.view) || isAsked(room.view)));
  async function refresh() {
    /** @type {Wire.Agenda | null} */
    const agenda = room.ended || !hasWorked() ? null : await myApi("/agenda").catch(() => null);
    if (!agenda) return;
    elsewhere = agenda.matters.filter(({ place }) => place !== room.view.code);
    keepOnlyNotificationsOf(agenda.matters.map(({ place }) => place));
    count();
    redraw();
  }
  const refreshIfSlow = () => (room.view.pace === "days" || room.view.result) && refresh();
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  setInterval(refreshIfSlow, REFRESH);
  room.follow((view, before, fresh) => {
    if (fresh) refresh();
    else if (view.turn?.number !== before?.turn?.number) refreshIfSlow();
    count();
  });
}

/** After a move over days, and after any game but a circle's live one, which has its own way on. @param {Session} room */
export function nextGameView({ view, tv }) {
  const [matter] = elsewhere ?? [];
  const isFree = view.result
    ? view.pace === "days" || !view.circle
    : view.pace === "days" && view.turn && !isMine(view);
  if (!matter || !isFree || tv) return null;
  const next = () => location.assign(urlOf(matter));
  const isGame = !matter.kind.startsWith("removed");
  const why = isGame && h("p.why", null, t("next_game.why"));
  const label = t(isGame ? "next_game" : "home");
  return h("div.offer", { key: "next" }, why, button([label, icon("next")], next, ".small"));
}

/** @param {Wire.View} view */
function whoRested(view) {
  const who = memberOf(view, view.rested_by ?? -1);
  if (!who) return t("rest.chosen");
  const form = isReader(view, who.member) ? "you" : "other";
  return t(view.put_off ? "said.put_off" : "said.paused", { name: nameOf(who), form });
}

/** @param {Session} room */
export function restView(room) {
  const { rests, put_off, yours, pace, me, host } = room.view;
  const isChosen = rests.some((reason) => reason !== "away");
  // A player who is looking has ended the absence, and the server is about to say so.
  if (!isChosen && (!rests.length || yours.length)) return null;
  const resume = () => room.sendOnce(put_off ? { type: "put_off", put_off: false } : { type: "pause", paused: false });
  return h(
    "div.prompt",
    { key: "rest" },
    h("p", { role: "status" }, isChosen ? whoRested(room.view) : t("rest.away")),
    h(
      "div.row",
      null,
      yours.length > 0 && button(t("rest.resume"), resume, ".small.primary"),
      me === host && pace === "now" && button(t("pace.to_days"), () => askForPace(room, "days"), ".small"),
    ),
  );
}

/** @type {(room: Session, pace: Wire.View["pace"]) => void} */
const askForPace = (room, pace) =>
  confirm(t(`pace.to_${pace}`), t(`pace.to_${pace}.how`), () => room.sendOnce({ type: "set_pace", pace }));

/** For the menu. Over days, a game without a clock waits by itself. @param {Session} room */
export function paceOffers(room) {
  const { turn, yours, pace, rests, settings, me, host } = room.view;
  /** @type {[label: string, act: () => unknown][]} */
  const offers = [];
  if (turn && yours.length && !rests.length && (pace === "now" || settings.turn_seconds))
    offers.push(["rest", () => room.sendOnce({ type: "put_off", put_off: true })]);
  if (turn && pace === "days" && me === host) offers.push(["pace.to_now", () => askForPace(room, "now")]);
  return offers;
}

/** Where it would reach nobody, there is a message to send in its place. @param {Session} room */
export async function nudge(room) {
  const { turn, seats } = room.view;
  if (!turn) return;
  const player = seats[turn.seat];
  const reaches = player.online || (await room.api("/nudge").catch(() => null))?.push;
  const sent = await room.sendOnce({ type: "nudge", turn: turn.number });
  if (reaches) return void (sent && reply(t("nudge.sent", { name: nameOf(player) })));
  const invite = await room.api(`/invite?page=${encodeURIComponent(ROOT)}`).catch(() => null);
  const draw = () => [
    h("p", null, t("nudge.unheard", { name: nameOf(player) })),
    linkView(t("nudge.label"), invite?.url ?? roomUrl(room.code), t("nudge.message", { name: player.name })),
  ];
  openDialog({ title: () => t("nudge.label"), draw });
}
