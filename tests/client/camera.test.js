import assert from "node:assert/strict";
import test from "node:test";
import { LARGEST, SMALLEST, boundsOf, fit, pan, reveal, tether, zoom } from "../../static/js/board/camera.js";

const phone = { width: 320, height: 345 };
const onScreen = (camera, x, y) => [(x - camera.x) * camera.size, (y - camera.y) * camera.size];

test("a fit shows the widest board, and a cell beyond each edge, on the smallest phone", () => {
  const camera = fit({ left: -9, top: -3, right: 13, bottom: 12 }, phone);
  for (const [x, y] of [onScreen(camera, -10.5, -4.5), onScreen(camera, 14.5, 13.5)]) {
    assert.ok(Math.abs(x) <= phone.width / 2 && Math.abs(y) <= phone.height / 2);
  }
  assert.ok(camera.size > 12);
});

test("an empty board is centred on the origin, with cells that a finger can hit", () => {
  assert.deepEqual(fit(boundsOf([]), phone), { x: 0, y: 0, size: 48 });
});

test("the board follows a pan pixel for pixel", () => {
  assert.deepEqual(onScreen(pan({ x: 0, y: 0, size: 40 }, 80, -20), 0, 0), [80, -20]);
});

test("a zoom keeps the cell under the fingers in place", () => {
  const camera = { x: 1, y: 2, size: 20 };
  const [x, y] = onScreen(camera, 5, -2);
  assert.deepEqual(onScreen(zoom(camera, 2, { x, y }), 5, -2), [x, y]);
});

test("a zoom stops at its limits", () => {
  const sizes = [1000, 0.001].map((factor) => zoom({ x: 0, y: 0, size: 40 }, factor, { x: 0, y: 0 }).size);
  assert.deepEqual(sizes, [LARGEST, SMALLEST]);
});

test("the board cannot be lost", () => {
  assert.deepEqual(tether({ x: 90, y: -90, size: 40 }, boundsOf([[3, 3]])), { x: 5, y: 1, size: 40 });
});

test("revealing pans no further than it must", () => {
  const camera = { x: 0, y: 0, size: 40 };
  assert.equal(reveal(camera, boundsOf([[3, 0]]), phone), camera);
  assert.deepEqual(reveal(camera, boundsOf([[10, 0]]), phone), { x: 6.5, y: 0, size: 40 });
});
