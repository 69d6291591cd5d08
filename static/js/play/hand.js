// The rack's order and the draft, as plain data.
import { COLOURS, SHAPES } from "../board/pieces.js";

/** @param {string} piece */
const colourOf = (piece) => piece.split(" ")[0];

/**
 * The rack for a new hand. Kept pieces keep their places, and new ones fill the gaps, a cube the gap of its colour.
 * Of two equal pieces, the one that is `leaving` goes.
 * @type {(rack: Slot[], hand: string[], leaving?: number[]) => Slot[]}
 */
export function refill(rack, hand, leaving = []) {
  const rest = [...hand];
  /** @type {Map<number, string>} */
  const filled = new Map();
  /** @type {(slots: Slot[], suits: (piece: string, old: string) => boolean) => void} */
  function fill(slots, suits) {
    for (const { id, piece: old } of slots) {
      const index = filled.has(id) ? -1 : rest.findIndex((piece) => suits(piece, old));
      if (index >= 0) filled.set(id, rest.splice(index, 1)[0]);
    }
  }
  const staying = rack.filter((slot) => !leaving.includes(slot.id));
  fill([...staying, ...rack], (piece, old) => piece === old);
  fill(rack, (piece, old) => colourOf(piece) === colourOf(old));
  fill(rack, () => true);
  const firstFree = Math.max(-1, ...rack.map((slot) => slot.id)) + 1;
  return [
    ...rack.flatMap(({ id }) => (filled.has(id) ? [{ id, piece: String(filled.get(id)) }] : [])),
    ...rest.map((piece, index) => ({ id: firstFree + index, piece })),
  ];
}

/** By colour, or by shape if it is by colour already. @param {Slot[]} rack */
export function sorted(rack) {
  /** @type {(colourWeight: number, shapeWeight: number) => Slot[]} */
  function by(colourWeight, shapeWeight) {
    const rank = (/** @type {Slot} */ { piece }) =>
      colourWeight * COLOURS.indexOf(colourOf(piece)) + shapeWeight * SHAPES.indexOf(piece.split(" ")[1]);
    return [...rack].sort((a, b) => rank(a) - rank(b));
  }
  const byColour = by(6, 1);
  return byColour.every((slot, index) => slot === rack[index]) ? by(1, 6) : byColour;
}

/** @type {(rack: Slot[], id: number, index: number) => Slot[]} */
export function moved(rack, id, index) {
  const others = rack.filter((slot) => slot.id !== id);
  others.splice(Math.max(0, index), 0, ...rack.filter((slot) => slot.id === id));
  return others;
}

/** @type {(draft: Laid[], id: number | null) => Laid[]} */
export const without = (draft, id) => draft.filter((laid) => laid.id !== id);

/** @type {(draft: Laid[], cell: Cell) => Laid | undefined} */
export const laidAt = (draft, [x, y]) => draft.find((laid) => laid.x === x && laid.y === y);

/** A draft piece that lay on that cell goes back to the rack. @type {(draft: Laid[], slot: Slot, cell: Cell) => Laid[]} */
export const lay = (draft, { id, piece }, [x, y]) => [
  ...without(draft, id).filter((laid) => laid !== laidAt(draft, [x, y])),
  { id, piece, x, y },
];

/** The opening play covers 0, 0, wherever its player began it. @type {(draft: Laid[], board: Placement[]) => Laid[]} */
export const anchored = (draft, board) =>
  board.length || laidAt(draft, [0, 0])
    ? draft
    : draft.map((laid) => ({ ...laid, x: laid.x - draft[0].x, y: laid.y - draft[0].y }));

/** What is left of a draft whose rack or board has changed. @type {(draft: Laid[], rack: Slot[], board: Placement[]) => Laid[]} */
export const surviving = (draft, rack, board) =>
  draft.filter(
    (laid) =>
      rack.some((slot) => slot.id === laid.id && slot.piece === laid.piece) &&
      !board.some(([x, y]) => x === laid.x && y === laid.y),
  );

/** @type {(draft: Laid[]) => Placement[]} */
export const placementsOf = (draft) => draft.map(({ x, y, piece }) => [x, y, piece]);

/** The slots that hold these pieces, each slot once. @type {(rack: Slot[], pieces: string[]) => Slot[]} */
export function slotsOf(rack, pieces) {
  /** @type {Slot[]} */
  const found = [];
  for (const piece of pieces)
    found.push(...rack.filter((slot) => slot.piece === piece && !found.includes(slot)).slice(0, 1));
  return found;
}

/** @param {Wire.View} view */
export const hasSecretHands = (view) => view.traits.secret_hands && !view.settings.open_hands;

/** A seat's latest roll, until its next turn begins. @type {(view: Wire.View, seat: number) => Wire.HistoryEntry | undefined} */
export function latestRoll({ history, turn }, seat) {
  const [last, before] = history.filter((entry) => entry.seat === seat).reverse();
  return [last, turn?.seat === seat ? undefined : before].find((entry) => entry?.rolled);
}

/** On a shared device: the seat on turn, or the next of its seats to come. @param {Wire.View} view */
export function seatInHand({ yours, turn, seats }) {
  const playing = yours.filter((seat) => !seats[seat].resigned);
  return playing.find((seat) => seat >= (turn?.seat ?? 0)) ?? playing[0] ?? null;
}
