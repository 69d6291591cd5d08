// The rack: a player's own pieces on a wooden tray.
import { pieceImage } from "../board/pieces.js";
import { h } from "../ui/dom.js";
import { pieceName, t } from "../ui/words.js";

/**
 * @typedef {object} RackLook
 * @property {boolean} [shrinkIdle] pieces that fit nowhere look smaller
 * @property {number} [pointed] the slot that a hand points to
 * @property {{number: number, slots: number[]}} [roll] these cubes tumble, once for each number, and keep a mark
 */

/** `handlers` gives each slot's. @type {(draft: import("./draft.js").Draft, variant: Variant, look: RackLook, handlers: (slot: Slot) => Props) => VNode[]} */
export function slotsView(draft, variant, { shrinkIdle, pointed, roll }, handlers) {
  const { exchange, selected, dragged, shown, useful, verdict } = draft;
  return draft.rack.map((slot) => {
    const { id, piece } = slot;
    const gone = shown.some((laid) => laid.id === id);
    const idle = Boolean(verdict) && !exchange && !useful.includes(slot);
    const rolled = roll?.slots.includes(id);
    const props = {
      key: id,
      class: { gone, rolled, lifted: id === dragged, idle: shrinkIdle && idle && !gone, pointed: id === pointed },
      // On the way to Play, Tab stops only at what can still be added. The arrows reach every piece.
      tabindex: gone || (shown.length && idle) ? -1 : 0,
      "data-slot": id,
      "data-piece": gone ? null : piece,
      "aria-label": gone ? t("rack.gone", { piece: pieceName(piece) }) : pieceName(piece),
      "aria-pressed": gone ? null : (exchange?.includes(id) ?? id === selected),
    };
    const image = pieceImage(piece, variant, { key: `${piece} ${rolled && roll?.number}` });
    return h("button.slot", { ...props, ...handlers(slot) }, image);
  });
}
