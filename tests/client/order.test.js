import assert from "node:assert/strict";
import test from "node:test";
import { tieBreak } from "../../static/js/features/circle/order.js";
import { prefer } from "../../static/js/ui/preferences.js";
import { loadWords } from "../../static/js/ui/words.js";

import "./page.js";

globalThis.document = { getElementById: () => null };
prefer({ language: "en" });
await loadWords(["circle"]);

const row = (place, ...places) => ({ place, places, wins: places[0] });

test("the podium says what put its winner above somebody with as many wins", () => {
  assert.match(tieBreak([row(1, 1, 1, 0), row(2, 1, 0, 1)]), /places in the other games/);
  assert.match(tieBreak([row(1, 1, 1, 0), row(1, 1, 1, 0), row(3, 1, 1, 0)]), /point difference decided/);
  assert.equal(tieBreak([row(1, 2, 0, 0), row(2, 1, 1, 0)]), null);
  assert.equal(tieBreak([row(1, 1, 0, 0), row(1, 1, 0, 0)]), null);
});
