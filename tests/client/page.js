// The little of a browser that the page's logic touches.
globalThis.requestAnimationFrame = () => {};
const stored = new Map();
globalThis.localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => stored.set(key, value),
  removeItem: (key) => stored.delete(key),
  clear: () => stored.clear(),
};

/** The only files that the logic fetches are words, and these come from their sources. */
globalThis.fetch = async (url) => {
  const [, file] = url.match(/(words\/.+)\.json$/);
  return Response.json((await import(`../../static/js/${file}.js`)).default);
};

export const settled = () => new Promise(setImmediate);

/** A stand-in for the server: pieces are worth 1 each in row 0, and refused anywhere else. */
export async function rowJudge({ hand, placements }) {
  const stray = placements.find(([, y]) => y !== 0);
  const error = stray ? { code: "mismatch", cells: [[0, 0]] } : placements.length ? null : { code: "empty_play" };
  const next = Object.fromEntries(hand.map((piece) => [piece, [[placements.length + 1, 0, placements.length + 1]]]));
  return { score: error ? null : placements.length, error, lines: [], next, opening: null };
}
