// The rack: a player's own pieces on a wooden tray.
import { all, h } from "../core/dom.js";
import { pieceName, t } from "../core/words.js";
import { ARROWS, stepFocus } from "./gestures.js";
import { pieceImage } from "./pieces.js";

/**
 * @param {object} rack
 * @param {Variant} rack.variant
 * @param {Slot[]} rack.slots
 * @param {number[]} rack.chosen the ids of the raised pieces
 * @param {number[]} rack.away the ids of the pieces that lie on the board
 * @param {number | null} [rack.dragged]
 * @param {(slot: Slot) => boolean} [rack.isIdle] whether a piece is of no use just now
 * @param {(slot: Slot, event: MouseEvent) => void} rack.onTap
 * @param {(slot: Slot, event: PointerEvent) => void} [rack.onGrab]
 * @param {(slot: Slot, index: number) => void} [rack.onMove]
 */
export function rackView({ variant, slots, chosen, away, dragged, isIdle, onTap, onGrab, onMove }) {
  /** @type {(slot: Slot, index: number) => VNode} */
  function slotView(slot, index) {
    const gone = away.includes(slot.id);
    const name = pieceName(slot.piece);
    /** @param {KeyboardEvent & {target: HTMLElement}} event */
    const onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || !event.shiftKey) return stepFocus(event, all(".slot", event.target.parentElement ?? undefined));
      onMove?.(slot, index + arrow[0] + arrow[1]);
      event.target.focus();
    };
    const props = {
      key: slot.id,
      class: { gone, lifted: slot.id === dragged, idle: !gone && isIdle?.(slot) },
      "data-slot": slot.id,
      "data-piece": gone ? null : slot.piece,
      "aria-label": gone ? t("rack.gone", { piece: name }) : name,
      "aria-pressed": gone ? null : chosen.includes(slot.id),
      onclick: (/** @type {MouseEvent} */ event) => onTap(slot, event),
      onpointerdown: (/** @type {PointerEvent} */ event) => gone || onGrab?.(slot, event),
      onkeydown,
    };
    return h("button.slot", props, pieceImage(slot.piece, variant));
  }
  return h("div.rack", { "data-rack": "", role: "group", "aria-label": t("rack") }, slots.map(slotView));
}
