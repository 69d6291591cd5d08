// A lesson's own board, rack and buttons, worked like the real table's.
import { Board } from "../board/board.js";
import { celebrate, fly, raiseScore, tumble } from "../board/effects.js";
import { dragPiece } from "../board/gestures.js";
import { pieceUrl } from "../board/pieces.js";
import { rackView } from "../board/rack.js";
import { button, icon } from "../core/controls.js";
import { all, create, h, render } from "../core/dom.js";
import { sound } from "../core/sounds.js";
import { t } from "../core/words.js";
import { laidAt, placementsOf } from "../table/hand.js";

/** @import { Attempt } from "./attempt.js" */

/** @param {string} selector */
export const inLesson = (selector) => /** @type {HTMLElement | undefined} */ (all(`.lesson ${selector}`)[0]);

/** @param {number} id */
const slotElement = (id) => inLesson(`[data-slot="${id}"]`);

export class Practice {
  #board = new Board({
    onTap: (cell, event) => this.#tapCell(cell, !event.detail),
    onGrab: (cell, event) => this.#grab(laidAt(this.attempt.draft, cell), event),
  });
  #outline = this.#board.world.insertBefore(create("div"), this.#board.world.firstChild);
  /** The cell of the last try. @type {Cell} */
  #tried = [0, 0];

  /** @param {Variant} variant @param {Attempt} attempt @param {() => void} point shows what to press next */
  constructor(variant, attempt, point) {
    this.variant = variant;
    this.attempt = attempt;
    this.point = point;
  }

  /** What to press next. */
  nextControl() {
    const { done, ready, mustExchange, exchange, suggestion, selected, judging } = this.attempt;
    if (done || ready) return inLesson(".lesson-go");
    if (mustExchange) return exchange?.length === 0 ? slotElement(0) : inLesson(".exchange");
    if (!suggestion || judging) return undefined;
    const { slot, cell } = suggestion;
    return slot.id === selected ? inLesson(`[data-cell="${cell}"]`) : slotElement(slot.id);
  }

  boardView() {
    const { attempt } = this;
    const { lesson, done, setback, suggestion } = attempt;
    const [draft, slot] = [placementsOf(attempt.draft), this.#selectedSlot()];
    const lifted = attempt.draft.find(({ id }) => id === attempt.dragged);
    const clash = setback && setback !== "aside" && setback.cells;
    this.#board.show({
      variant: this.variant,
      pieces: done ? [...lesson.board, ...draft] : lesson.board,
      draft: done ? [] : draft,
      lifted: lifted && [lifted.x, lifted.y],
      targets: slot && attempt.targets(slot),
      scores: true,
      lines: attempt.verdict?.lines,
      conflict: clash ? [...clash.filter((cell) => String(cell) !== String(this.#tried)), this.#tried] : [],
    });
    const style = suggestion && { "--x": suggestion.cell[0], "--y": suggestion.cell[1] };
    render(this.#outline, style && h("div.spot.lesson-place", { style }));
    return this.#board.element;
  }

  rackView() {
    const { rack, exchange, selected, draft, dragged } = this.attempt;
    return rackView({
      variant: this.variant,
      slots: rack,
      chosen: exchange ?? (selected === null ? [] : [selected]),
      away: draft.map((laid) => laid.id),
      dragged,
      onTap: (slot, event) => this.#tapSlot(slot, !event.detail),
      onGrab: (slot, event) => this.#grab(slot, event),
    });
  }

  /** Play turns into Next in place, and so keeps the focus. @param {() => void} next */
  buttonsView(next) {
    const { lesson, done, ready, verdict, draft, exchange, mustExchange } = this.attempt;
    const score = draft.length > 0 && verdict?.score;
    const label = done ? [t("lesson.next"), icon("next")] : [t("turn.play"), score && ` ${score}`];
    const cost = t(`exchange.${mustExchange ? "cost" : "spent"}.${this.variant}`);
    const offer = [t(`exchange.${this.variant}`), exchange?.length ? ` ${exchange.length}` : ""];
    return [
      lesson.replace &&
        !done &&
        button([h("span", null, offer), " ", h("small", null, cost)], (event) => this.#exchange(event), ".exchange", {
          disabled: !mustExchange,
          class: { primary: mustExchange && exchange?.length !== 0 },
        }),
      button(label, () => (done ? next() : this.#play()), ".primary.lesson-go", { "aria-disabled": !done && !ready }),
    ];
  }

  get #resting() {
    return this.attempt.done || this.attempt.judging;
  }

  #selectedSlot() {
    return this.attempt.rack.find(({ id }) => id === this.attempt.selected);
  }

  /** @type {(slot: Slot, byKeyboard: boolean) => void} */
  #tapSlot(slot, byKeyboard) {
    const { attempt } = this;
    if (this.#resting) return this.point();
    attempt.choose(slot.id);
    const { suggestion } = attempt;
    if (!byKeyboard || !suggestion) return;
    // The keyboard reaches only lit cells, so a piece that has none is tried on the outlined one, for the reason.
    if (suggestion.slot === slot) this.#board.focusTargets();
    else this.#place(slot, suggestion.cell);
  }

  /** @type {(cell: Cell, byKeyboard: boolean) => Promise<void>} */
  async #tapCell(cell, byKeyboard) {
    const [laid, slot] = [laidAt(this.attempt.draft, cell), this.#selectedSlot()];
    const touched = laid ?? slot;
    if (this.#resting || !touched) return this.point();
    if (byKeyboard) slotElement(touched.id)?.focus();
    if (laid) return this.attempt.choose(laid.id);
    const from = slotElement(touched.id)?.getBoundingClientRect();
    const placed = this.#place(touched, cell);
    fly(this.#board.imageAt(cell), laidAt(this.attempt.draft, cell) && from);
    await placed;
    if (byKeyboard) inLesson(this.attempt.ready ? ".lesson-go" : "[data-piece]")?.focus();
  }

  /** @type {(slot: Slot | undefined, event: PointerEvent) => void} */
  #grab(slot, event) {
    const [{ attempt }, board] = [this, this.#board];
    if (!slot || this.#resting || attempt.exchange) return;
    /** @param {Point | null} at */
    const cellBelow = (at) =>
      at && board.element.contains(document.elementFromPoint(at.x, at.y)) ? board.cellAt(at) : null;
    dragPiece(event, pieceUrl(slot.piece, this.variant), {
      start: () => attempt.drag(slot.id),
      move: (at) => board.hover(cellBelow(at)),
      drop: (at) => {
        const cell = cellBelow(at);
        board.hover(null);
        if (cell) this.#place(slot, cell);
        else attempt.choose(slot.id);
      },
    });
  }

  /** @type {(slot: Slot, cell: Cell) => Promise<void>} */
  async #place(slot, cell) {
    this.#tried = cell;
    sound("place");
    if (await this.attempt.place(slot, cell)) return;
    if (this.attempt.setback !== "aside") sound("wrong");
    this.point();
  }

  #play() {
    const { ready, verdict, draft, lesson } = this.attempt;
    if (!ready || !verdict?.score) return this.point();
    this.attempt.play();
    sound(lesson.name === "qwirkle" ? "cheer" : "play");
    if (lesson.name === "qwirkle") return celebrate(this.#board.element, this.variant);
    raiseScore(
      this.#board,
      draft.map(({ x, y }) => [x, y]),
      verdict.score,
    );
  }

  /** The first press starts choosing pieces, and the second gives them up. @param {MouseEvent} event */
  #exchange(event) {
    const { attempt } = this;
    const chosen = attempt.exchange;
    if (!chosen) attempt.startExchange();
    else if (!chosen.length) return this.point();
    else {
      attempt.finishExchange();
      sound(this.variant === "cubes" ? "roll" : "play");
      if (this.variant === "cubes") tumble(chosen.flatMap((id) => inLesson(`[data-slot="${id}"] img`) ?? []));
    }
    if (!event.detail) inLesson(attempt.done ? ".lesson-go" : "[data-piece]")?.focus();
  }
}
