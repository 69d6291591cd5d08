// The table: who is playing, how things stand, the board, the words under it, and the dock.
import { Turning } from "../board/turning.js";
import { News } from "../features/news/news.js";
import { Scores, statusView } from "../features/scores/scores.js";
import { firstStep } from "../play/buttons.js";
import { pointing } from "../play/guide.js";
import { Surface } from "../play/surface.js";
import { Turn } from "../play/turn.js";
import { avatar, button, icon, iconButton } from "../ui/controls.js";
import { create, h, render } from "../ui/dom.js";
import { redraw } from "../ui/frames.js";
import { onEscapeBeneath, openLayer } from "../ui/layers.js";
import { dropNotices, dropReply, noticeView, reply } from "../ui/notices.js";
import { isUpright, prefs } from "../ui/preferences.js";
import { keep, recall } from "../ui/storage.js";
import { explain, nameOf, t } from "../ui/words.js";
import { advice, dockView } from "./dock.js";
import { openIntro } from "./frame.js";
import { realBrowserOffer } from "./in-app.js";
import { acceptView, cardView } from "./strip.js";

/** @import { Session } from "../net/session.js" */

/** Two lines of words, which a fitted board leaves free so that a notice doesn't move it. */
const STRIP_HEIGHT = 44;

export class Table {
  /** @type {{cells: Cell[], close: () => void} | null} */
  spotlight = null;
  /** Whatever covers the board gives way when a piece is handled. */
  onPick = () => {};
  /** In pixels, for whatever lies over the board. */
  stripHeight = 0;
  /** Until their first play on this device. */
  #isNew = !recall("played", false);
  #wantsIntro = !recall("introduced", false);
  /** @type {(() => void) | null} */
  #closeExchange = null;
  #strip = create("div.notices");
  #scores = new Scores();

  /** @param {Session} room @param {import("../features/invite/invite.js").Invite} invite */
  constructor(room, invite) {
    this.room = room;
    this.invite = invite;
    const turn = (this.turn = new Turn(room, (byPlayer) => this.#changed(byPlayer)));
    const turning = new Turning(room.code);
    const layout = () => `${room.view.game} ${isUpright()}`;
    this.surface = new Surface(turn.draft, {
      scenery: () => this.#scenery(),
      isLocked: () => turn.isSending || turn.isHidden,
      onSetback: (error) => reply(explain(error), true),
      onIdleTap: (cell) => this.#onIdleTap(cell),
      onNowhere: () => reply(t("turn.nowhere")),
      board: {
        spare: () => Math.max(0, STRIP_HEIGHT - this.#strip.offsetHeight),
        onSettled: () => turning.consider(this.surface.board, layout(), turn.isMine || turn.draft.isBegun),
        onTurn: (turned) => turning.choose(layout(), turned),
      },
    });
    room.follow((view, before) => {
      if (view.phase !== before?.phase) this.spotlight?.close();
      if (view.result && before?.turn) dropNotices();
      if (this.#isNew && view.yours.some((seat) => view.seats[seat].last_play.length)) {
        this.#isNew = false;
        keep("played", true);
      }
      turn.follow(view, before);
      if (view.result && before?.turn) this.surface.board.fit();
    });
    this.news = new News(room, this.surface.board, (seat) => this.#scores.placeOf(seat));
    new ResizeObserver(([{ contentRect }]) => {
      this.stripHeight = contentRect.height;
      redraw();
    }).observe(this.#strip);
    onEscapeBeneath(() => this.surface.letGo());
    addEventListener("storage", ({ key }) => key?.endsWith(`hands:${room.code}`) && turn.catchUp());
  }

  get isCalling() {
    return this.turn.isMine && !this.room.tv;
  }

  /** What the hand points to in a first turn. @returns {import("../play/guide.js").Pointing} */
  get pointed() {
    const { turn } = this;
    const guided = this.#isNew && prefs.cells && turn.isMine && !turn.isHidden && !turn.isSending;
    return guided ? pointing(turn.draft) : {};
  }

  /** Dims all but these cells, until a tap on the board, or Back. @param {Cell[]} cells */
  light(cells) {
    const close = this.spotlight?.close ?? openLayer({ onClose: () => (this.spotlight = null) });
    this.spotlight = { cells, close };
    this.surface.board.reveal(cells);
  }

  /** @type {(buttons: Child, openUnseen: () => void) => Child} */
  view(buttons, openUnseen) {
    const { room } = this;
    const { view } = room;
    const bag = [icon("bag"), h("span.spoken", null, t("bag"), " "), view.bag];
    const counting = prefs.unseen && view.turn && !room.tv;
    render(this.#strip, this.#stripView());
    return [
      h("h1.spoken", null, t(`variant.${view.variant}`)),
      h(
        "div.bar",
        null,
        counting ? button(bag, openUnseen, ".bag", { title: t("unseen") }) : h("span.bag", null, bag),
        statusView(room, this.isCalling),
        buttons,
      ),
      this.#scores.view(view, room.tv ? null : this.turn.seat),
      dockView(this),
      h("div.stage", null, this.surface.board.draw(), this.#strip),
    ];
  }

  #stripView() {
    const { turn, room } = this;
    const passing = this.news.captionView() || noticeView();
    const tip = advice(this);
    return [
      cardView(room) || this.#offerView() || realBrowserOffer(),
      turn.collided > 0 &&
        !turn.isHidden &&
        acceptView(t("turn.collided", { count: turn.collided }), () => turn.acceptCollision()),
      h(
        "div.words",
        null,
        passing,
        h("p.advice", { role: "status", class: { spoken: passing } }, tip),
        this.surface.closerButton(),
      ),
    ];
  }

  #offerView() {
    const { room, turn } = this;
    if (!this.#isNew || !this.#wantsIntro || turn.seat === null || room.tv) return null;
    const decline = () => {
      this.#wantsIntro = false;
      keep("introduced", true);
      redraw();
    };
    const accept = () => {
      decline();
      openIntro(room.view.variant);
    };
    return h(
      "div.offer",
      null,
      button([icon("book"), t("learn.offer")], accept, ".small"),
      iconButton("close", t("dismiss"), decline),
    );
  }

  /** @param {boolean} [byPlayer] */
  #changed(byPlayer) {
    if (byPlayer) {
      dropReply();
      this.spotlight?.close();
      this.onPick();
    }
    this.#followExchange();
    this.surface.board.follow();
    redraw();
  }

  /** Picking pieces for an exchange is a layer, so that Back cancels it. The focus then stays on the rack. */
  #followExchange() {
    const { draft } = this.turn;
    const onClose = () => {
      this.#closeExchange = null;
      if (draft.exchange) draft.letGo();
    };
    if (draft.exchange) this.#closeExchange ??= openLayer({ onClose, opener: null });
    else this.#closeExchange?.();
  }

  /** @param {Cell} cell */
  #onIdleTap(cell) {
    const { turn } = this;
    if (this.spotlight) return this.spotlight.close();
    const mayLay = turn.isMine && !turn.isHidden && !turn.isSending && !turn.draft.exchange;
    if (mayLay && !this.surface.board.imageAt(cell)) reply(firstStep(turn.draft, this.room.view.traits.exchange));
  }

  #scenery() {
    const { turn } = this;
    const { variant, seats, result, history } = this.room.view;
    const lastToPlay = history.filter((entry) => entry.cells).pop()?.seat;
    const marks = seats
      .map((player, seat) => ({
        seat,
        cells: player.last_play,
        badge: avatar(player),
        label: t("board.last", { name: nameOf(player) }),
      }))
      .filter(({ seat }) => (result ? seat === lastToPlay : turn.isHidden || seat !== turn.seat));
    return {
      variant,
      marks,
      awaited: this.news?.awaited,
      spotlight: this.spotlight?.cells,
      pointed: this.pointed.cell,
      unlit: !prefs.cells,
      scores: prefs.preview,
      ...(!prefs.preview && { lines: [] }),
      ...(turn.isHidden && { draft: [], targets: [], lines: [], conflict: [] }),
    };
  }
}
