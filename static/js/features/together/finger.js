// Pointing at cells. While it is on, it takes every tap on the board before the board does, so none moves a piece.
import { ARROWS, holdStill, pointOf } from "../../board/gestures.js";
import { announce, h } from "../../ui/dom.js";
import { afterDraw, redraw } from "../../ui/frames.js";
import { isShortcut } from "../../ui/keys.js";
import { openLayer } from "../../ui/layers.js";
import { dropReply, reply } from "../../ui/notices.js";
import { t } from "../../ui/words.js";
import { describeCell, positionOf } from "./places.js";

/** In milliseconds. Taps that come faster wait, and the last counts. So the server's limit is never reached. */
const PAUSE = 700;

export class Finger {
  /** Set while it is on. @type {(() => void) | null} */
  stop = null;
  /** The keyboard's cell. @type {Cell | null} */
  #cursor = null;
  /** @type {HTMLElement | undefined} */
  #cursorElement;
  /** Where the latest press began. @type {Point | undefined} */
  #down;
  /** @type {Cell | null} */
  #waiting = null;
  #isPausing = false;
  #room;
  #surface;

  /** @param {import("../../net/session.js").Session} room @param {import("../../play/surface.js").Surface} surface */
  constructor(room, surface) {
    this.#room = room;
    this.#surface = surface;
    document.addEventListener("pointerdown", (event) => this.stop && this.#onPress(event), true);
    document.addEventListener("click", (event) => this.stop && this.#onClick(event), true);
    // Whoever's turn comes has to lay pieces again.
    room.follow(({ turn, yours }, before) => {
      if (!turn || (yours.includes(turn.seat) && turn.number !== before?.turn?.number)) this.stop?.();
    });
  }

  /** @param {boolean} byKeyboard */
  start(byKeyboard) {
    const { draft, board } = this.#surface;
    draft.letGo();
    dropReply();
    this.stop ??= openLayer({ onClose: () => (this.stop = this.#cursor = null) });
    if (byKeyboard) {
      this.#cursor = [Math.round(board.viewpoint.camera.x), Math.round(board.viewpoint.camera.y)];
      afterDraw(() => this.#cursorElement?.focus({ preventScroll: true }));
    }
    redraw();
  }

  get tip() {
    return this.stop && t(this.#cursor ? "point.keys" : "point.how");
  }

  view() {
    if (!this.#cursor) return null;
    return h("button.spot.cursor", {
      style: positionOf(this.#cursor),
      "data-at": String(this.#cursor),
      "aria-label": t("point.at", { what: describeCell(this.#cursor, this.#room.view.board) }),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
      ref: (/** @type {HTMLElement} */ element) => (this.#cursorElement = element),
    });
  }

  /** Whether it is on the cloth. The board's buttons work as ever, and anything else ends the pointing. @param {Event} event */
  #takes(event) {
    const target = /** @type {Element} */ (event.target);
    if (!target.closest(".board, .finger-button")) this.stop?.();
    return Boolean(target.closest(".board")) && !target.closest(".button");
  }

  /** The board may still pan and pinch, but not pick up a piece of the draft. @param {PointerEvent} event */
  #onPress(event) {
    const { draft, board } = this.#surface;
    this.#down = this.#takes(event) ? pointOf(event) : undefined;
    if (this.#down && draft.laidAt(board.cellAt(this.#down))) holdStill(event);
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    if (!this.#takes(event)) return;
    event.stopPropagation();
    const named = /** @type {Element} */ (event.target).closest("[data-at]")?.getAttribute("data-at");
    const cell = event.detail ? this.#down && this.#surface.board.cellAt(this.#down) : named?.split(",").map(Number);
    if (cell) this.#pointAt([cell[0], cell[1]]);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const arrow = ARROWS[event.key];
    if (!arrow || !this.#cursor || isShortcut(event)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#cursor = [this.#cursor[0] + arrow[0], this.#cursor[1] + arrow[1]];
    this.#surface.board.reveal([this.#cursor]);
    announce(describeCell(this.#cursor, this.#room.view.board));
  }

  /** @param {Cell} cell */
  #pointAt(cell) {
    if (this.#room.link !== "online") return reply(t("point.offline"), true);
    this.#waiting = cell;
    if (!this.#isPausing) this.#send();
  }

  #send() {
    this.#isPausing = this.#waiting !== null;
    if (!this.#waiting) return;
    this.#room.transmit({ type: "point", cell: this.#waiting });
    this.#waiting = null;
    setTimeout(() => this.#send(), PAUSE);
  }
}
