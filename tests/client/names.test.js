import assert from "node:assert/strict";
import test from "node:test";
import { splitName } from "../../static/js/features/scores/names.js";

const split = (...names) => names.map((name, seat) => splitName(name, names.toSpliced(seat, 1))?.join("|") ?? name);

test("names that begin alike keep the part in which they differ", () => {
  assert.deepEqual(split("Alexandra", "Alexander", "Alice"), ["Alexand|ra", "Alexand|er", "Alice"]);
  assert.deepEqual(split("Grandma Rose", "Grandma Ruth"), ["Grandma| Rose", "Grandma| Ruth"]);
  assert.deepEqual(split("Christian", "christiane"), ["Christi|an", "christia|ne"]);
  assert.deepEqual(split("Easy bot (1)", "Easy bot (2)"), ["Easy bot| (1)", "Easy bot| (2)"]);
});

test("a letter is never parted from its accent", () => {
  assert.deepEqual(split("Andre\u0301as", "Andreas"), ["Andr|e\u0301as", "Andr|eas"]);
});
