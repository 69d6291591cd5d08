// What a pointing hand shows a beginner next, going by the judge's answers alone.

/** @import { Draft } from "./draft.js" */

/** @typedef {{slot?: number, cell?: Cell, button?: "play" | "exchange"}} Pointing */

/** A good next step, with the piece in hand if that has one. @type {(draft: Draft) => {slot: Slot, cell: Cell} | undefined} */
export function suggestion(draft) {
  const { useful } = draft;
  const slot = useful.find(({ id }) => id === draft.selected) ?? useful[0];
  if (!slot) return undefined;
  const [[x, y]] = [...draft.targets(slot)].sort((a, b) => b[2] - a[2] || b[0] - a[0]);
  return { slot, cell: [x, y] };
}

/** @type {(draft: Draft) => Pointing} */
export function pointing(draft) {
  if (draft.exchange?.length === 0) return { slot: draft.rack[0].id };
  if (draft.exchange || draft.hasNoPlay) return { button: "exchange" };
  const next = suggestion(draft);
  if (!next) return draft.isPlayable ? { button: "play" } : {};
  return next.slot.id === draft.selected ? { cell: next.cell } : { slot: next.slot.id };
}
