// A home as it is after the changes that its socket reports. No DOM.

/** @type {(a: Wire.GameRow, b: Wire.GameRow) => number} */
const byUrgency = (a, b) => Number(b.waiting) - Number(a.waiting) || b.at - a.at || (a.code < b.code ? -1 : 1);

/** A row that has not changed stays the same object, so it is not drawn again.
 * @type {(home: Wire.Home, changes: Wire.HomeChanges) => Wire.Home} */
export function withChanges(home, { rows, gone, rest }) {
  const byCode = new Map([...home.games, ...home.finished, ...rows].map((row) => [row.code, row]));
  for (const code of gone) byCode.delete(code);
  const all = [...byCode.values()].sort(byUrgency);
  const [games, finished] = [false, true].map((isOver) => all.filter((row) => (row.phase === "finished") === isOver));
  return { ...home, ...rest, games, finished };
}
