// A room's page: it puts the session, the lobby, the table and their features together.
import { roomInvite } from "../features/invite/invite.js";
import { Signals } from "../features/signals/signals.js";
import { Session } from "../net/session.js";
import { crowdOf, tallyOf } from "../room/members.js";
import { whoseTurn } from "../room/sentences.js";
import { iconButton, seatColours } from "../ui/controls.js";
import { remindWith } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { redraw, show } from "../ui/frames.js";
import { closeLayers } from "../ui/layers.js";
import { Part } from "../ui/lazy.js";
import { reply, tell } from "../ui/notices.js";
import { isLaptop, prefs } from "../ui/preferences.js";
import { keep, recall } from "../ui/storage.js";
import { explain, t } from "../ui/words.js";
import { resumeReview, waiting } from "./frame.js";
import { attendDoors } from "./knocks.js";
import { addPlayer, lobbyView } from "./lobby.js";
import * as parts from "./parts.js";
import { pressingView } from "./strip.js";
import { Table } from "./table.js";

const panelScreen = new Part(() => import("./panel.js"), { styles: ["panel"], words: ["panel", "said"] });
const menuScreen = new Part(() => import("./menu.js"), {
  styles: ["result", "tally", "menu"],
  words: ["people", "result", "settings", "home", "reach"],
});

class RoomScreen {
  /** @param {Session} room it has had its first view */
  constructor(room) {
    this.room = room;
    this.invite = roomInvite(room);
    this.table = new Table(room, this.invite);
    this.signals = new Signals(room, this.table.turn);
    const { chat } = room.view;
    this.panel = new Part(async () => new (await panelScreen.load()).Panel(this.table, this.signals, chat));
    this.reach = new Part(async () => {
      for (const feature of await Promise.all([parts.push.load(), parts.slow.load()])) feature.attend(room);
      parts.choices.load();
      return true;
    });
    this.gathering = new Part(async () => (await parts.gathering.load()).attend(room));
    room.follow((view, _, fresh) => {
      if (fresh) this.#comeBack();
      if (view.phase === "lobby" || room.tv) this.invite.load();
      this.#fetchAhead();
    });
    if (recall(`sharing:${room.code}`, false)) addPlayer(room);
    keep(`sharing:${room.code}`, null);
    remindWith(
      () => (this.table.turn.isMine ? whoseTurn(room) : ""),
      () => pressingView(room),
    );
    resumeReview(room);
    document.addEventListener("visibilitychange", () => this.#comeBack());
    setInterval(() => this.#everySecond(), 1000);
  }

  view() {
    const { room, table } = this;
    const { phase, seats } = room.view;
    const panel = this.panel.loaded;
    const buttons = [
      iconButton("chat", t(panel?.chat.isUnread ? "chat.unread" : "chat"), () => this.#openPanel("chat"), {
        class: { unread: panel?.chat.isUnread },
        "aria-expanded": Boolean(panel?.tab),
      }),
      iconButton("menu", t("menu"), () => this.#openMenu()),
    ];
    const lobby = phase === "lobby";
    const flags = { lobby, table: !lobby, tv: room.tv, over: phase === "finished", mine: table.isCalling };
    // One element for both, so that a chat keeps its focus when the game starts.
    return h(
      "main",
      { class: flags, style: seatColours(seats), "data-seats": seats.length, tabindex: -1 },
      lobby ? lobbyView(room, this.invite, buttons) : table.view(buttons, () => this.#openPanel("unseen")),
      panel?.view(),
    );
  }

  /** @param {import("./panel.js").Tab} tab */
  #openPanel(tab) {
    this.panel.use((panel) => panel.toggle(tab));
  }

  #openMenu() {
    this.reach.load();
    this.gathering.load();
    menuScreen.use((menu) => menu.openMenu(this.room, this.invite));
  }

  #comeBack() {
    const { seats, yours } = this.room.view;
    if (!document.hidden && yours.some((seat) => seats[seat].minded)) this.room.sendOnce({ type: "come_back" });
  }

  #everySecond() {
    if (this.room.ended) return;
    this.signals.warnOfClock();
    this.#fetchAhead();
    if (!document.hidden && (this.room.view.turn?.deadline || parts.questions.loaded)) redraw();
  }

  /** What the view calls for is fetched now, and once the first move is made, so is all that may come up later. */
  #fetchAhead() {
    const { view } = this.room;
    const { turn, seats, yours } = view;
    const played = yours.some((seat) => seats[seat].last_play.length);
    const overdue = [turn?.help_at, view.host_claim_at].some((moment) => moment && moment < this.room.now());
    const asking = view.end_proposal || view.rematch || view.queue.includes(view.me) || view.take_back?.request != null;
    if (played || overdue || asking) parts.questions.load();
    if (played || view.chat.length || isLaptop()) this.panel.load();
    if (played || view.result || tallyOf(view).length) parts.result.load();
    if (played || yours.every((seat) => seats[seat].resigned)) parts.people.load();
    if (played || view.pace === "days" || view.rests.length || prefs.notify) this.reach.load();
    if (view.circle || crowdOf(view).length) this.gathering.load();
    if (view.call || view.me === view.host) parts.call.load();
    if (played) menuScreen.load();
  }
}

/** The server forgets a borrower, and doesn't know from which device somebody left.
 * @type {(room: Session, error: Wire.Error) => string | undefined} */
function whyShutOut(room, { code, cause }) {
  if (room.isPending("leave")) return "left";
  return cause ?? (code === "not_in_room" && room.view?.loan === "borrowed" ? "loan_ended" : undefined);
}

/** @type {(code: string, token: string, onShutOut: (error: Wire.Error) => void) => void} */
export function openRoom(code, token, onShutOut) {
  /** @type {RoomScreen | undefined} */
  let screen;
  const room = new Session(code, token, {
    onRefusal(error, command) {
      if (command?.type === "play") tell(`${explain(error)} ${t("turn.returned")}`);
      else reply(explain(error), true);
    },
    onShutOut(error) {
      closeLayers();
      remindWith(() => "");
      onShutOut({ ...error, cause: whyShutOut(room, error) });
    },
  });
  attendDoors(() => room.tv);
  room.follow(() => (screen ??= new RoomScreen(room)));
  show(() => screen?.view() ?? waiting(room.complaint));
}
