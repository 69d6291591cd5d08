import assert from "node:assert/strict";
import test from "node:test";
import { withChanges } from "../../static/js/net/changes.js";

const row = (code, at, more) => ({ code, at, phase: "playing", waiting: false, ...more });

test("changes move rows between the lists, keep the server's order, and leave other rows as they are", () => {
  const home = { games: [row("a", 3), row("b", 2), row("c", 1), row("d", 0)], finished: [], matters: 0, away: 2 };
  const rows = [row("c", 1, { waiting: true }), row("a", 5, { phase: "finished" }), row("e", 9)];
  const next = withChanges(home, { rows, gone: ["d"], rest: { matters: 2 } });
  assert.deepEqual(next, { games: [rows[0], rows[2], home.games[1]], finished: [rows[1]], matters: 2, away: 2 });
  assert.equal(next.games[2], home.games[1]);
});
