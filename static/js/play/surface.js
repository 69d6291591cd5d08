// A draft's board and rack, and what taps, drags and keys on them mean.
import { Board } from "../board/board.js";
import { ARROWS, dragPiece, stepFocus } from "../board/gestures.js";
import { pieceUrl } from "../board/pieces.js";
import { button, icon } from "../ui/controls.js";
import { all, announce, create, render } from "../ui/dom.js";
import { afterDraw } from "../ui/frames.js";
import { reply } from "../ui/notices.js";
import { sound } from "../ui/sounds.js";
import { explain, pieceName, t } from "../ui/words.js";
import { placementsOf } from "./hand.js";
import { slotsView } from "./rack.js";

/** @import { Draft } from "./draft.js" */
/** @import { Scene } from "../board/scene.js" */

/**
 * @typedef {object} Options
 * @property {() => Partial<Scene> & {variant: Variant}} scenery whatever is to be drawn besides the draft, or instead of it
 * @property {() => boolean} isLocked whether taps do nothing just now
 * @property {(error: Wire.Error) => void} [onSetback] a piece has come back
 * @property {(cell: Cell) => void} [onIdleTap] a tap on the board that moved no piece
 * @property {(slot: Slot) => void} [onNowhere] the keyboard picked a piece that has no lit cell
 * @property {Omit<import("../board/board.js").Options, "scene">} [board]
 */

/** @param {Slot} slot */
const takenBack = ({ piece }) => t("board.taken", { piece: pieceName(piece) });

/** For what can wait until the piece is on the screen. @param {() => void} act */
const afterPaint = (act) => afterDraw(() => setTimeout(act));

export class Surface {
  #rack = create("div.rack");
  #on;

  /** Its owner calls `board.follow()` when the draft has changed. @param {Draft} draft @param {Options} options */
  constructor(draft, options) {
    this.draft = draft;
    this.#on = options;
    this.board = new Board({
      ...options.board,
      scene: () => this.#scene(),
      onTap: (cell, byKeyboard) => this.#tapCell(cell, byKeyboard),
      onGrab: (cell, event) => this.#grab(draft.laidAt(cell), event),
    });
    this.#rack.setAttribute("data-rack", "");
    this.#rack.setAttribute("role", "group");
  }

  /** @param {import("./rack.js").RackLook} look */
  drawRack(look) {
    /** @param {Slot} slot */
    const handlers = (slot) => ({
      onclick: (/** @type {MouseEvent} */ event) => this.#tapSlot(slot, !event.detail),
      onpointerdown: (/** @type {PointerEvent} */ event) =>
        void (this.draft.shown.some((laid) => laid.id === slot.id) || this.#grab(slot, event)),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(slot, event),
    });
    this.#rack.setAttribute("aria-label", t("rack"));
    render(this.#rack, slotsView(this.draft, this.#on.scenery().variant, look, handlers));
    return this.#rack;
  }

  /** The way to the lit cells, while they are too small for a finger or some are out of sight. */
  closerButton() {
    const [{ viewpoint }, { targets = [], unlit }] = [this.board, this.#scene()];
    if (unlit || !targets.length || this.draft.dragged !== null) return null;
    if (!viewpoint.isCramped && viewpoint.shows(targets, -0.3)) return null;
    const label = t(viewpoint.isCramped ? "board.closer" : "board.further");
    return button([icon("closer"), label], () => this.board.visitTargets(), ".small", { key: "closer" });
  }

  /** @param {number | null} [id] by default, the first piece that is of use */
  focusRack(id) {
    afterDraw(() => {
      const slots = all(".slot", this.#rack);
      (this.#slotElement(id ?? this.draft.useful[0]?.id) ?? slots[0])?.focus({ preventScroll: true });
    });
  }

  /** For Escape. Returns whether there was anything to let go of. */
  letGo() {
    if (this.draft.selected !== null) this.focusRack(this.draft.selected);
    return this.draft.letGo();
  }

  /** @param {Slot} slot @param {Cell} cell */
  async place(slot, cell) {
    const { draft } = this;
    const ousted = draft.laidAt(cell);
    afterPaint(() => sound("place"));
    if (await draft.place(slot, cell)) {
      if (ousted && ousted.id !== slot.id) reply(takenBack(ousted));
      afterPaint(() => this.#announceDraft());
    } else if (draft.setback) {
      sound("wrong");
      this.#on.onSetback?.(draft.setback.error);
    }
  }

  #announceDraft() {
    const { fault, verdict } = this.draft;
    if (fault) announce(explain(fault));
    else if (verdict?.score && this.#scene().scores) announce(t("points", { count: verdict.score }));
  }

  /** @returns {Scene} */
  #scene() {
    const { draft } = this;
    const [slot, lifted] = [draft.selectedSlot, draft.laid.find((laid) => laid.id === draft.dragged)];
    return {
      pieces: draft.board,
      draft: placementsOf(draft.shown),
      lifted: lifted && [lifted.x, lifted.y],
      targets: slot && draft.targets(slot),
      scores: true,
      lines: draft.verdict?.lines,
      missing: draft.verdict?.unfinished?.missing,
      conflict: draft.conflict,
      ...this.#on.scenery(),
    };
  }

  /** @param {number | undefined} id */
  #slotElement(id) {
    return /** @type {HTMLElement | undefined} */ (all(`[data-slot="${id}"]`, this.#rack)[0]);
  }

  /** @type {(slot: Slot, byKeyboard: boolean) => void} */
  #tapSlot(slot, byKeyboard) {
    const { draft } = this;
    if (this.#on.isLocked()) return;
    draft.choose(slot.id);
    if (!byKeyboard || draft.exchange) return;
    if (draft.verdict && !draft.targets(slot).length) this.#on.onNowhere?.(slot);
    else afterDraw(() => this.board.focusTargets());
  }

  /** @param {Cell} cell @param {boolean} byKeyboard */
  async #tapCell(cell, byKeyboard) {
    const { draft } = this;
    const [laid, slot] = [draft.laidAt(cell), draft.selectedSlot];
    const touched = laid ?? slot;
    if (this.#on.isLocked() || !touched) return this.#on.onIdleTap?.(cell);
    if (byKeyboard) this.focusRack(touched.id);
    if (laid) return this.#takeBack(laid);
    await this.place(touched, cell);
    if (byKeyboard && draft.selected === null && draft.useful.length) this.focusRack();
  }

  /** Someone who was holding another piece may have meant to lay that one, so they are told in writing. @param {Laid} laid */
  #takeBack(laid) {
    const tell = this.draft.selectedSlot ? reply : announce;
    this.draft.pickUp(laid.id);
    sound("place");
    tell(takenBack(laid));
  }

  /** @type {(slot: Slot, event: KeyboardEvent) => void} */
  #onKey(slot, event) {
    const arrow = ARROWS[event.key];
    if (!arrow || !event.shiftKey) return stepFocus(event, all(".slot", this.#rack));
    event.preventDefault();
    this.draft.moveOnRack(slot.id, this.draft.rack.findIndex(({ id }) => id === slot.id) + arrow[0] + arrow[1]);
  }

  /** @type {(slot: Slot | undefined, event: PointerEvent) => void} */
  #grab(slot, event) {
    const { draft, board } = this;
    if (!slot || this.#on.isLocked() || draft.exchange) return;
    /** @param {Point | null} point */
    const under = (point) => point && document.elementFromPoint(point.x, point.y);
    /** A drag that ends nowhere for certain leaves a laid piece lying, and any other in the fingers. */
    const giveUp = () => (draft.laid.some(({ id }) => id === slot.id) ? draft.letGo() : draft.drag(null));
    dragPiece(event, pieceUrl(slot.piece, this.#on.scenery().variant), {
      start: () => draft.drag(slot.id),
      move: (point) => board.hover(board.element.contains(under(point)) ? board.cellAt(point) : null),
      drop: (point) => {
        board.hover(null);
        if (draft.dragged !== slot.id) return draft.drag(null);
        if (!point) return giveUp();
        if (board.element.contains(under(point))) {
          const cell = board.aim(point);
          return cell ? this.place(slot, cell) : giveUp();
        }
        const index = all(".slot", this.#rack).findIndex((each) => each.contains(under(point)));
        const stays = draft.rack[index]?.id === slot.id;
        if (index >= 0) draft.moveOnRack(slot.id, index);
        draft.pickUp(slot.id, stays);
      },
    });
  }
}
