// What can be worked out from a view by counting alone.

/** The entries that a later take-back has undone. @param {Wire.HistoryEntry[]} entries */
export function undoneEntries(entries) {
  /** @type {Wire.HistoryEntry[]} */
  const standing = [];
  /** @type {Wire.HistoryEntry[]} */
  const undone = [];
  for (const entry of entries) {
    if (entry.kind === "take_back") undone.push(...standing.splice(-(entry.count ?? 1)));
    else standing.push(entry);
  }
  return new Set(undone);
}

/** `kind` is a tile, or a colour of cube. @type {(kind: string, seen: string[], copies: number) => number} */
export const unseenCount = (kind, seen, copies) =>
  copies - seen.filter((piece) => piece === kind || piece.split(" ")[0] === kind).length;
