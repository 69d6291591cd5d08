import assert from "node:assert/strict";
import test from "node:test";
import { isSure } from "../../static/js/board/aim.js";

const BLOCK = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));

test("a tap that misses by 10 px never counts for another cell", () => {
  for (let size = 12; size <= 44; size++) {
    for (let degrees = 0; degrees < 360; degrees += 5) {
      const [x, y] = [Math.cos, Math.sin].map((part) => (10 * part((degrees * Math.PI) / 180)) / size);
      if (!Math.round(x) && !Math.round(y)) continue;
      for (const lit of [BLOCK, BLOCK.filter(([x, y]) => x || y)])
        assert.equal(isSure({ x, y }, size, lit), false, `${size} px, ${degrees}°`);
    }
  }
});

test("a tap in the middle of a lit cell counts at any size", () => {
  for (let size = 8; size <= 44; size++) assert.ok(isSure({ x: 1 / size, y: 0 }, size, BLOCK), `${size} px`);
});

test("a lit cell with none beside it forgives more", () => {
  const at = { x: 7 / 19, y: 0 };
  assert.deepEqual([isSure(at, 19, [[0, 0]]), isSure(at, 19, BLOCK)], [true, false]);
});

test("a cell that isn't lit takes a tap only when it is large enough for a finger", () => {
  assert.deepEqual([19, 32].map((size) => isSure({ x: 3, y: 0 }, size, BLOCK)), [false, true]); // prettier-ignore
});
