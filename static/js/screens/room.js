// From a room's address to its table: finding the seat, then following the room.
import { loadExtras } from "../core/lazy.js";
import { serverNow, state, subscribe, update } from "../core/state.js";
import { recall } from "../core/storage.js";
import { explain, t } from "../core/words.js";
import { ROOT, api, dropSeat, errorOf, heldSeats, holdSeat, isPassing, roomUrl } from "../net/api.js";
import { backOff } from "../net/connection.js";
import { connect, roomApi, sendOnce } from "../net/session.js";
import { dressTab, reportTurnChange, reportTurns, warnOfClock } from "../table/news.js";
import { tableView } from "../table/table.js";
import { adopt, onVerdict } from "../table/turn.js";
import { showDoor } from "./door.js";
import { closed, waiting } from "./frame.js";
import { lobbyView } from "./lobby.js";

function roomView() {
  const { view } = state;
  if (!view) return waiting(state.link === "offline" ? t("link.offline") : "");
  return view.phase === "lobby" ? lobbyView(view) : tableView(view);
}

/** Keeps trying while the network or the server is away. @type {<T>(request: () => Promise<T>) => Promise<T>} */
async function patiently(request) {
  for (let failures = 0; ; failures++) {
    try {
      return await request();
    } catch (thrown) {
      if (!isPassing(errorOf(thrown))) throw thrown;
      update({ screen: () => waiting(explain(errorOf(thrown))) });
      await new Promise((resolve) => setTimeout(resolve, backOff(failures)));
    }
  }
}

/** By a personal link, by this page's storage, by the server's cookie, or else through the door. @param {string} code */
async function findToken(code) {
  const personal = location.hash.slice(1);
  history.replaceState(null, "", roomUrl(code) + location.search);
  if (/^[\w-]+$/.test(personal)) {
    const opens = patiently(() => api(`rooms/${code}`, { token: personal }));
    if (await opens.catch(() => false)) return personal;
  }
  const known = recall(`seat:${code}`, "") || (await patiently(heldSeats)).find((seat) => seat.code === code)?.token;
  return known ?? showDoor(await patiently(() => api(`rooms/${code}/door`)));
}

/** Whether anything is going on that the first move's files can't show. @param {Wire.View} view */
function needsExtras({ turn, seats, you, yours, chat, tally, take_back, watchers, host_claim_at, loan }) {
  const played = yours.some((seat) => seats[seat].last_play.length);
  const overdue = [turn?.help_at, host_claim_at].some((moment) => moment && moment < serverNow());
  const asking = loan || take_back?.request != null || watchers.some((watcher) => watcher.asks_for !== null);
  return played || overdue || asking || you === null || chat.length || tally.length || state.tv || state.prefs.notify;
}

/** @param {Wire.View} view */
function comeBack({ seats, yours }) {
  if (!document.hidden && yours.some((seat) => seats[seat].minded)) sendOnce({ type: "come_back" });
}

/** @type {(view: Wire.View, fresh: boolean) => void} */
function onView(view, fresh) {
  const before = state.view;
  adopt(view, fresh);
  reportTurns(view, fresh);
  reportTurnChange(view, before);
  if (fresh) comeBack(view);
  if (view.phase !== before?.phase) update({ panel: null, spotlight: [] });
  if (view.phase === "lobby" || state.tv) loadInvite();
  if (view.result || needsExtras(view))
    loadExtras().then(
      (extras) => extras.follow(view, before),
      () => {},
    );
}

/** @type {Promise<unknown> | null} */
let inviting = null;

export function loadInvite() {
  inviting ??= roomApi(`/invite?page=${encodeURIComponent(ROOT)}`).then(
    (invite) => update({ invite }),
    () => (inviting = null),
  );
}

/** @param {Wire.Error} error */
function shutOut(error) {
  const missing = error.code === "room_not_found";
  const gone = missing || error.code === "bad_token";
  if (gone) dropSeat(state.code);
  const title = missing ? "closed.missing" : gone ? "closed.out" : "closed.trouble";
  update({ view: null, seat: null, screen: () => closed(t(title), gone ? t(`${title}.note`) : explain(error)) });
}

function everySecond() {
  const { view } = state;
  if (!view) return;
  warnOfClock(view);
  if (needsExtras(view)) loadExtras().catch(() => {});
  if (!document.hidden && (view.turn?.deadline || state.extras?.promptView(view))) update();
}

/** @param {string} code */
export async function showRoom(code) {
  Object.assign(state, { code, read: recall(`read:${code}`, 0), tv: recall(`tv:${code}`, false) });
  addEventListener("hashchange", () => location.reload());
  try {
    state.token = await findToken(code);
  } catch (thrown) {
    return shutOut(errorOf(thrown));
  }
  holdSeat(code, state.token);
  subscribe(dressTab);
  update({ screen: roomView });
  connect({ onView, onVerdict, onShutOut: shutOut });
  setInterval(everySecond, 1000);
  document.addEventListener("visibilitychange", () => {
    if (!state.view) return;
    reportTurns(state.view, true);
    comeBack(state.view);
  });
}
