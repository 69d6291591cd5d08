// The table: who is playing, how things stand, the board and the dock.
import { namedPiece } from "../board/pieces.js";
import { avatar, button, icon, iconButton, nameTag, toastView } from "../core/controls.js";
import { h } from "../core/dom.js";
import { withExtras } from "../core/lazy.js";
import { serverNow, state } from "../core/state.js";
import { language, nameOf, t } from "../core/words.js";
import { wake } from "../net/session.js";
import { advice, dockView } from "./dock.js";
import { boardView } from "./surface.js";
import { hasSecretHands, isMyTurn } from "./turn.js";

export const HURRY_SECONDS = 10;

/** @type {(view: Wire.View, player: Wire.SeatView, seat: number) => VNode} */
function playerView(view, player, seat) {
  const onTurn = view.turn?.seat === seat;
  const open = !hasSecretHands(view);
  const note = player.left ? "left" : player.minded ? "minded" : player.online ? "" : "away";
  const dwindling = hasSecretHands(view) && player.hand_size < 6 && t("player.holds", { count: player.hand_size });
  const flags = { current: onTurn, away: note === "away", winner: view.result?.winners.includes(seat) };
  return h(
    "li.player",
    { key: player.member, "data-seat": seat, class: flags, "aria-current": onTurn },
    h("div.who", null, avatar(player, seat), nameTag(player), h("b.score", { key: player.score }, player.score)),
    view.turn &&
      (note || dwindling) &&
      h("small.note", null, [note && t(`player.${note}`), dwindling].filter(Boolean).join(" · ")),
    view.turn &&
      open &&
      h(
        "div.hand",
        null,
        player.hand?.map((piece) => namedPiece(piece, view.variant)),
      ),
  );
}

/** @param {number} seconds */
export function duration(seconds) {
  const [unit, length] = seconds >= 86400 ? ["day", 86400] : seconds >= 3600 ? ["hour", 3600] : seconds >= 60 ? ["minute", 60] : ["second", 1]; // prettier-ignore
  return new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay: "long" }).format(
    Math.round(seconds / length),
  );
}

/** @param {Wire.TurnView} turn */
function clockView({ deadline, paused }) {
  const exact = paused ?? (deadline && deadline - serverNow());
  if (exact === null) return null;
  const left = Math.max(0, Math.ceil(exact));
  const text = left >= 3600 ? duration(left) : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const flags = { hurry: paused === null && left <= HURRY_SECONDS };
  return h("span.clock", { role: "timer", class: flags }, icon("clock"), paused === null ? text : t("clock.paused"));
}

/** @param {Wire.View} view */
export function whoseTurn({ turn, seats, yours }) {
  if (!turn) return t("status.over");
  return isMyTurn() && yours.length === 1 && !state.tv
    ? t("status.yours")
    : t("status.theirs", { name: nameOf(seats[turn.seat]) });
}

/** @type {(view: Wire.View, entry: Wire.HistoryEntry) => string} */
export function describe(view, { kind, seat, score, count, qwirkles }) {
  return t(`news.${qwirkles ? "qwirkle" : kind}`, { name: nameOf(view.seats[seat]), count: score ?? count });
}

/** The chat and menu buttons, which the lobby has too. @param {Wire.View} view */
export function roomButtons({ chat }) {
  const unread = chat.some(({ number, kind }) => number > state.read && kind === "text");
  return [
    iconButton("chat", t(unread ? "chat.unread" : "chat"), () => withExtras((extras) => extras.togglePanel("chat")), {
      class: { unread },
      "aria-expanded": state.panel !== null,
    }),
    iconButton("menu", t("menu"), () => withExtras((extras) => extras.openMenu())),
  ];
}

/** What floats over the board or the lobby: trouble with the connection, questions, and news. @param {Wire.View} view */
export function noticesView(view) {
  const { link } = state;
  return h(
    "div.notices",
    null,
    link === "offline" && h("p.link", { role: "alert" }, t("link.offline")),
    link === "parked" &&
      h(
        "div.prompt",
        { role: "alert" },
        h("p", null, t("link.parked")),
        button(t("link.resume"), wake, ".small.primary"),
      ),
    state.extras?.promptView(view),
    toastView(),
  );
}

/** The last few turns, where a wide screen has room for them. @param {Wire.View} view */
function recentView(view) {
  const row = (/** @type {Wire.HistoryEntry} */ entry) =>
    h("li", { key: entry.number, "data-seat": entry.seat }, describe(view, entry));
  return view.turn && h("ol.recent", null, view.history.map(row).reverse());
}

/** @param {Wire.View} view */
export function tableView(view) {
  const bag = [icon("bag"), h("span.unseen", null, t("bag"), " "), view.bag];
  const tip = advice(view);
  return h(
    "main.table",
    { class: { tv: state.tv, over: !view.turn }, "data-seats": view.seats.length },
    h("h1.unseen", null, t(`variant.${view.variant}`)),
    h(
      "div.bar",
      null,
      state.prefs.unseen && view.turn && !state.tv
        ? button(bag, () => withExtras((extras) => extras.togglePanel("unseen")), ".bag", { title: t("unseen") })
        : h("span.bag", null, bag),
      h(
        "p.status",
        { class: { mine: isMyTurn() } },
        h("span", null, whoseTurn(view)),
        view.turn && clockView(view.turn),
      ),
      roomButtons(view),
    ),
    h(
      "ol.players",
      { "aria-label": t("players") },
      view.seats.map((player, seat) => playerView(view, player, seat)),
    ),
    dockView(view),
    h(
      "div.stage",
      null,
      boardView(view),
      noticesView(view),
      h("div.advice", { role: "status" }, tip && h("p", { key: tip }, tip)),
    ),
    state.panel ? state.extras?.panelView(view) : recentView(view),
  );
}
