// The table: who is playing, how things stand, the board, the words under it, and the dock.
import { LARGE } from "../board/viewpoint.js";
import { News } from "../features/news/news.js";
import { lastPlay, lastTurnView, marksOf } from "../features/scores/last-plays.js";
import { Scores, statusView } from "../features/scores/scores.js";
import { firstStep } from "../play/buttons.js";
import { pointing } from "../play/guide.js";
import { placementsOf } from "../play/hand.js";
import { Surface } from "../play/surface.js";
import { Turn } from "../play/turn.js";
import { button, icon, iconButton } from "../ui/controls.js";
import { create, h, memo, render } from "../ui/dom.js";
import { afterDraw, keepDrawn, redraw } from "../ui/frames.js";
import { Part } from "../ui/lazy.js";
import { onEscapeBeneath, openLayer } from "../ui/layers.js";
import { dropNotices, dropReply, noticeView, reply } from "../ui/notices.js";
import { prefs } from "../ui/preferences.js";
import { keep, recall } from "../ui/storage.js";
import { explain, language, nameOf, t } from "../ui/words.js";
import { advice, dockView } from "./dock.js";
import { openIntro } from "./frame.js";
import { realBrowserOffer } from "./in-app.js";
import * as parts from "./parts.js";
import { acceptView, cardView } from "./strip.js";
import { Together } from "./together.js";

/** @import { Session } from "../net/session.js" */

/** Two lines of words, which a fitted board leaves free so that a notice doesn't move it. */
const STRIP_HEIGHT = 48;

/** With no more than a hand left to draw, the bag warns of the end. */
const LOW_BAG = 6;

const help = new Part(() => import("./help.js"), { styles: ["menu"], words: ["settings"] });
const simpleLook = new Part(async () => true, { styles: ["simple"] });

/** Until their first play. */
const isNew = () => !recall("played", false);

export class Table {
  /** @type {{cells: Cell[], seat?: number, close: () => void} | null} */
  spotlight = null;
  /** Whatever covers the board gives way when a piece is handled. */
  onPick = () => {};
  /** In pixels, for whatever lies over the board. */
  stripHeight = 0;
  /** The turn in which they asked for the pointing hand. @type {number | undefined} */
  #guidedIn;
  #wasSimple = false;
  /** @type {(() => void) | null} */
  #closeExchange = null;
  #strip = create("div.notices");
  #marks = memo();
  #lastTurn = memo();
  #scores = new Scores((seat) => this.#showLastPlay(seat));

  /** @param {Session} room @param {import("../features/invite/invite.js").Invite} invite */
  constructor(room, invite) {
    this.room = room;
    this.invite = invite;
    const turn = (this.turn = new Turn(room, (byPlayer) => this.#changed(byPlayer)));
    this.together = new Together(this);
    this.surface = new Surface(turn.draft, {
      scenery: () => this.#scenery(),
      isLocked: () => turn.isSending || turn.isHidden,
      onSetback: (error) => reply(explain(error), true),
      onIdleTap: (cell) => this.#onIdleTap(cell),
      onNowhere: () => reply(t("turn.nowhere")),
      board: {
        spare: () => Math.max(0, STRIP_HEIGHT - this.#strip.offsetHeight),
        tools: (zoom) => !prefs.simple && [zoom, this.#helpButton()],
      },
    });
    room.follow((view, before) => {
      const isOutdated = this.spotlight?.seat !== undefined && view.board.length !== before?.board.length;
      if (view.phase !== before?.phase || isOutdated) this.spotlight?.close();
      if (view.result && before?.turn) dropNotices();
      if (view.yours.some((seat) => view.seats[seat].last_play.length)) keep("played", true);
      turn.follow(view, before);
      if (view.result && before?.turn) this.surface.board.fit();
    });
    this.news = new News(room, this.surface.board, (seat) => this.#scores.placeOf(seat));
    new ResizeObserver(([{ contentRect }]) => {
      this.stripHeight = contentRect.height;
      redraw();
    }).observe(this.#strip);
    keepDrawn(() => {
      document.documentElement.classList.toggle("at-table", room.view.phase !== "lobby" && !room.ended);
      if (prefs.simple !== this.#wasSimple) afterDraw(() => this.#changeLook());
    });
    onEscapeBeneath(() => this.surface.letGo());
    addEventListener("storage", ({ key }) => key?.endsWith(`hands:${room.code}`) && turn.catchUp());
  }

  get isCalling() {
    return this.turn.isMine && !this.room.tv;
  }

  /** What the hand points to, in a first turn or when asked. @returns {import("../play/guide.js").Pointing} */
  get pointed() {
    const { turn } = this;
    const wanted = (isNew() && prefs.cells) || this.#guidedIn === this.room.view.turn?.number;
    return wanted && turn.isMine && !turn.isHidden && !turn.isSending ? pointing(turn.draft) : {};
  }

  guide() {
    this.#guidedIn = this.room.view.turn?.number;
    this.#changed();
  }

  /** Dims all but these cells, until a tap on the board, or Back. With a `seat` they are its last play.
   * @param {Cell[]} cells @param {number} [seat] */
  light(cells, seat) {
    const close = this.spotlight?.close ?? openLayer({ onClose: () => (this.spotlight = null) });
    this.spotlight = { cells, seat, close };
    this.surface.board.reveal(cells);
  }

  /** @type {(buttons: Child, openUnseen: () => void) => Child} */
  view(buttons, openUnseen) {
    const { room } = this;
    const { view } = room;
    const isLow = view.turn && view.bag <= LOW_BAG;
    const bag = [
      isLow && h("small.low", null, t("bag.low"), " "),
      icon("bag"),
      h("span.spoken", null, t("bag"), " "),
      view.bag,
    ];
    const counting = prefs.unseen && !prefs.simple && view.turn && !room.tv;
    render(this.#strip, this.#stripView());
    return [
      h("h1.spoken", null, t(`variant.${view.variant}`)),
      h(
        "div.bar",
        null,
        counting ? button(bag, openUnseen, ".bag", { title: t("unseen") }) : h("span.bag", null, bag),
        statusView(room, this.isCalling),
        prefs.simple && this.#helpButton(),
        buttons,
      ),
      (view.result && parts.result.loaded?.resultView(room, view.result)) ||
        this.#scores.view(view, room.tv ? null : this.turn.seat, this.spotlight?.seat),
      dockView(this),
      h("div.stage", null, this.surface.board.draw(), this.#strip),
    ];
  }

  #changeLook() {
    if (this.#wasSimple === prefs.simple) return;
    this.#wasSimple = prefs.simple;
    if (prefs.simple) simpleLook.load();
    this.surface.board.fit();
    this.surface.board.follow();
  }

  /** Where the piece in hand can go, or else the draft, or else the latest play. */
  #placesOfInterest() {
    const [{ draft, isHidden }, { view }] = [this.turn, this.room];
    const places = [
      this.pointed.cell ? [this.pointed.cell] : [],
      prefs.cells && draft.selectedSlot ? draft.targets(draft.selectedSlot) : [],
      placementsOf(draft.shown),
    ];
    return (!isHidden && places.find((cells) => cells.length)) || (lastPlay(view)?.cells ?? []);
  }

  /** In the large look, between the whole board and a close view of it. */
  #overviewButton() {
    const { board } = this.surface;
    const { mode, camera } = board.viewpoint;
    if (!prefs.simple || !this.room.view.turn || this.room.tv) return null;
    if (mode !== "fit") return button(t("board.whole"), () => board.fit(), ".small.overview");
    return (
      camera.size < LARGE &&
      this.room.view.board.length > 0 &&
      button(t("board.near"), () => board.comeClose(), ".small.overview")
    );
  }

  #helpButton() {
    const open = () => help.use((module) => module.openHelp(this));
    const props = { key: "help", "aria-label": t("help"), title: t("help") };
    return !this.room.tv && (prefs.simple ? button(t("help"), open, ".help") : button("?", open, ".round", props));
  }

  /** @param {number} seat */
  #showLastPlay(seat) {
    const cells = this.room.view.seats[seat].last_play;
    if (this.spotlight?.seat === seat) return this.spotlight.close();
    this.onPick();
    if (cells.length) this.light(cells, seat);
    else reply(t("last.none", { name: nameOf(this.room.view.seats[seat]) }));
  }

  #stripView() {
    const { turn, room } = this;
    const passing = this.news.captionView() || noticeView();
    const sign = this.together.signs?.tip();
    const tip = sign || advice(this);
    const [{ view }, asked] = [room, this.spotlight?.seat];
    const isCalm = this.spotlight ? asked !== undefined : !turn.draft.isBegun && !turn.draft.exchange;
    const lastTurn = this.#lastTurn([view, asked, prefs.marks, language()], () => lastTurnView(view, asked));
    return [
      cardView(room) || parts.call.loaded?.offerView(room) || this.#offerView() || realBrowserOffer(),
      turn.collided > 0 &&
        !turn.isHidden &&
        acceptView(t("turn.collided", { count: turn.collided }), () => turn.acceptCollision()),
      h(
        "div.words",
        null,
        passing,
        h(
          "div.lines",
          { class: { spoken: passing } },
          view.turn && h("div", { hidden: !isCalm || Boolean(sign || passing) }, lastTurn),
          h("p.advice", { role: "status" }, tip),
        ),
        this.together.signs?.lookButton() ||
          this.surface.closerButton() ||
          this.together.pointButton() ||
          this.#overviewButton(),
      ),
    ];
  }

  #offerView() {
    const { room, turn } = this;
    if (!isNew() || recall("introduced", false) || turn.seat === null || room.tv) return null;
    const decline = () => {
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
    this.together.tell();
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
    const [{ view }, own, asked] = [this.room, turn.isHidden ? null : turn.seat, this.spotlight?.seat];
    return {
      variant: view.variant,
      marks: view.result
        ? parts.result.loaded?.bestMarks(view, view.result)
        : this.#marks([view, own, asked, language()], () => marksOf(view, own, asked)),
      awaited: this.news?.awaited,
      spotlight: this.spotlight?.cells,
      pointed: this.pointed.cell,
      closeTo: prefs.simple && view.turn && !this.room.tv ? this.#placesOfInterest() : undefined,
      ...this.together.signs?.scenery(),
      unlit: !prefs.cells,
      scores: prefs.preview,
      ...(!prefs.preview && { lines: [] }),
      ...(turn.isHidden && { draft: [], targets: [], lines: [], conflict: [] }),
    };
  }
}
