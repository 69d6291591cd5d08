// The live table's board and rack, and what taps and drags on them mean.
import { Board } from "../board/board.js";
import { fly } from "../board/effects.js";
import { dragPiece } from "../board/gestures.js";
import { pieceUrl } from "../board/pieces.js";
import { rackView } from "../board/rack.js";
import { avatar, toast } from "../core/controls.js";
import { all } from "../core/dom.js";
import { state, update } from "../core/state.js";
import { nameOf, t } from "../core/words.js";
import { laidAt, moved, placementsOf } from "./hand.js";
import { change, choose, fault, isMyTurn, isSending, place, selectedSlot, takeBack, verdict } from "./turn.js";

export const board = new Board({
  onTap(cell, event) {
    const [laid, slot] = [laidAt(state.draft, cell), selectedSlot()];
    const byKeyboard = !event.detail;
    if (state.spotlight.length) return update({ spotlight: [] });
    if (isSending() || state.curtain || state.tv) return;
    if (laid) {
      takeBack(laid.id);
      if (byKeyboard) slotElement(laid.id).focus();
    } else if (slot) {
      const from = slotElement(slot.id).getBoundingClientRect();
      if (place(slot, cell)) fly(board.imageAt(cell), from);
      if (byKeyboard) (all("[data-rack] [data-piece]")[0] ?? all(".play")[0]).focus();
    } else if (isMyTurn() && !state.exchange && !board.imageAt(cell)) toast([t("turn.how")]);
  },
  onGrab(cell, event) {
    const laid = laidAt(state.draft, cell);
    if (laid) grab(laid, event);
  },
});

/** @param {number} id */
const slotElement = (id) => all(`#app [data-slot="${id}"]`)[0];

/** @type {(point: Point | null, selector: string) => Element | null | undefined} */
const under = (point, selector) => point && document.elementFromPoint(point.x, point.y)?.closest(selector);

/** @type {(point: Point | null) => Cell | null} */
const landing = (point) => (point && under(point, ".board") ? (board.snap(point) ?? board.cellAt(point)) : null);

/** @type {(slot: Slot, event: PointerEvent) => void} */
function grab(slot, event) {
  if (isSending() || state.exchange || !state.view) return;
  dragPiece(event, pieceUrl(slot.piece, state.view.variant), {
    start: () => change({ dragged: slot.id, selected: slot.id, spotlight: [] }),
    move: (point) => board.hover(landing(point)),
    drop(point) {
      const [cell, neighbour] = [landing(point), under(point, "[data-slot]")];
      const held = state.rack.some(({ id, piece }) => id === slot.id && piece === slot.piece);
      board.hover(null);
      if (held && cell && place(slot, cell)) return;
      if (neighbour)
        state.rack = moved(
          state.rack,
          slot.id,
          all("#app [data-slot]").findIndex((each) => each === neighbour),
        );
      if (point && !cell) takeBack(slot.id, neighbour === slotElement(slot.id) ? slot.id : null);
      else change({ dragged: null });
    },
  });
}

/** @param {Wire.View} view */
export function boardView(view) {
  const { prefs } = state;
  const hidden = state.curtain || state.tv;
  const [judged, slot] = [hidden ? undefined : verdict(), selectedSlot()];
  const lifted = state.draft.find((laid) => laid.id === state.dragged);
  const marks = view.seats
    .map((player, seat) => ({
      seat,
      cells: player.last_play,
      badge: avatar(player, seat),
      label: t("board.last", { name: nameOf(player) }),
    }))
    .filter(({ seat }) => view.turn && (hidden || seat !== state.seat));
  board.show({
    variant: view.variant,
    pieces: view.board,
    draft: hidden ? [] : placementsOf(state.draft),
    lifted: lifted && [lifted.x, lifted.y],
    targets: slot && (view.board.length || state.draft.length ? judged?.next[slot.piece] : [[0, 0, 1]]),
    unlit: !prefs.cells,
    scores: prefs.preview,
    lines: prefs.preview ? judged?.lines : [],
    marks,
    conflict: state.conflict.length || hidden ? state.conflict : fault()?.cells,
    spotlight: state.spotlight,
  });
  return board.element;
}

/** @param {Slot} slot */
function isIdle({ piece }) {
  const judged = verdict();
  if (!judged || !state.prefs.cells || state.exchange || !isMyTurn()) return false;
  return !judged.next[piece]?.length;
}

/** @param {Wire.View} view */
export const ownRack = (view) =>
  rackView({
    variant: view.variant,
    slots: state.rack,
    chosen: state.exchange ?? (state.selected === null ? [] : [state.selected]),
    away: state.draft.map((laid) => laid.id),
    dragged: state.dragged,
    isIdle,
    onTap(slot, event) {
      choose(slot);
      if (event.detail || state.exchange) return;
      if (verdict()?.next[slot.piece]?.length === 0) toast([t("turn.nowhere")]);
      board.focusTargets();
    },
    onGrab: grab,
    onMove: (slot, index) => change({ rack: moved(state.rack, slot.id, index) }),
  });

addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || all(".backdrop").length) return;
  if (state.selected !== null) slotElement(state.selected)?.focus();
  update({ selected: null, exchange: null, spotlight: [] });
});
