import assert from "node:assert/strict";
import test from "node:test";
import { undoneEntries, unseenCount } from "../../static/js/features/history/counting.js";

test("a take-back undoes the entries that still stood, past earlier take-backs", () => {
  const play = (number) => ({ number, kind: "play" });
  const back = (count) => ({ kind: "take_back", count });
  const undone = undoneEntries([play(1), play(2), play(3), back(1), play(5), back(2), play(7)]);
  assert.deepEqual([...undone].map((entry) => entry.number).sort(), [2, 3, 5]);
});

test("tiles are counted by face, and cubes by colour", () => {
  const seen = ["red star", "red starburst", "red star", "blue star"];
  assert.deepEqual([unseenCount("red star", seen, 3), unseenCount("red", seen, 15)], [1, 12]);
});
