// A table among a person's other games: the next one that waits, putting this one off, and reaching a closed page.
import { ROOT, roomUrl } from "../../net/api.js";
import { hasWorked, myApi } from "../../net/person.js";
import { button, icon } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { linkView } from "../../ui/link.js";
import { reply } from "../../ui/notices.js";
import { countInTab } from "../../ui/tab.js";
import { nameOf, t } from "../../ui/words.js";

/** @import { Session } from "../../net/session.js" */

const REFRESH = 60000;

/** The codes of the other games that wait for this person, the longest first. @type {string[] | null} */
let elsewhere = null;

/** @param {Wire.View} view */
const isMine = ({ turn, yours, put_off }) => Boolean(turn && yours.includes(turn.seat) && !put_off);

/** Keeps count of the games that wait. During a live game it asks only when the page comes into sight. @param {Session} room */
export function attend(room) {
  const count = () => elsewhere && countInTab(elsewhere.length + Number(isMine(room.view)));
  async function refresh() {
    /** @type {Wire.Home | null} */
    const home = room.ended || !hasWorked() ? null : await myApi("").catch(() => null);
    if (!home) return;
    elsewhere = home.games.flatMap(({ waiting, code }) => (waiting && code !== room.view.code ? code : [])).reverse();
    count();
    redraw();
  }
  const refreshIfSlow = () => room.view.pace === "days" && refresh();
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  setInterval(refreshIfSlow, REFRESH);
  room.follow((view, before) => {
    if (!before) refresh();
    else if (view.turn?.number !== before.turn?.number) refreshIfSlow();
    count();
  });
}

/** @param {Session} room */
export function nextGameView({ view, tv }) {
  if (view.pace !== "days" || !view.turn || tv || isMine(view) || !elsewhere?.length) return null;
  const next = () => location.assign(roomUrl(elsewhere?.[0] ?? view.code));
  return h("div.offer", { key: "next" }, button([t("next_game"), icon("next")], next, ".small.primary"));
}

/** @param {Session} room */
export function putOffView(room) {
  const { put_off, yours } = room.view;
  if (!put_off) return null;
  const resume = () => room.sendOnce({ type: "put_off", put_off: false });
  return h(
    "div.prompt",
    { key: "put off" },
    h("p", { role: "status" }, t("put_off.note")),
    yours.length > 0 && button(t("put_off.resume"), resume, ".small.primary"),
  );
}

/** For the menu. @type {(room: Session) => [label: string, act: () => unknown][]} */
export function paceOffers(room) {
  const { turn, yours, pace, put_off, me, host } = room.view;
  if (!turn) return [];
  if (pace === "now") return me === host || (yours.length && !put_off) ? [["put_off", () => openLater(room)]] : [];
  const hurry = () => room.sendOnce({ type: "set_pace", pace: "now" });
  return me === host ? [["pace.to_now", () => confirm(t("pace.to_now"), t("pace.to_now.how"), hurry)]] : [];
}

/** @param {Session} room */
function openLater(room) {
  /** @param {() => void} close */
  function draw(close) {
    const { me, host, yours, put_off } = room.view;
    /** @type {(key: string, wish: Wish) => Child} */
    function way(key, wish) {
      function choose() {
        close();
        room.sendOnce(wish);
      }
      return [button(t(key), choose), h("small", null, t(`${key}.how`))];
    }
    return [
      yours.length > 0 && !put_off && way("put_off.rest", { type: "put_off", put_off: true }),
      me === host ? way("pace.to_days", { type: "set_pace", pace: "days" }) : h("small", null, t("pace.host_can")),
    ];
  }
  openDialog({ title: () => t("put_off"), draw });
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
