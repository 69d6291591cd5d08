import assert from "node:assert/strict";
import test from "node:test";
import { Viewpoint } from "../../static/js/board/viewpoint.js";

const PHONE = { width: 390, height: 560 };
const block = (width, height) =>
  Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width), "red star"]);

function showing(pieces, frame = PHONE) {
  const viewpoint = new Viewpoint();
  viewpoint.follow(pieces, []);
  viewpoint.resize(frame);
  return viewpoint;
}

test("whatever a board's shape, a fit leaves no piece and no place beside one under the buttons", () => {
  for (const frame of [PHONE, { width: 320, height: 300 }, { width: 444, height: 236 }]) {
    for (let width = 1; width <= 20; width += 3) {
      for (let height = 1; height <= 20; height += 3) {
        const pieces = block(width, height);
        assert.ok(showing(pieces, frame).shows(pieces, 1), `${width} by ${height}`);
      }
    }
  }
});

test("a notice that takes a little of the frame moves nothing on the screen", () => {
  const viewpoint = showing(block(16, 8));
  const top = () => viewpoint.frame.height / 2 - viewpoint.camera.y * viewpoint.camera.size;
  const before = top();
  viewpoint.resize({ ...PHONE, height: PHONE.height - 40 });
  assert.ok(Math.abs(top() - before) < 0.01);
});

test("closer looks go round all the lit cells at a finger's size, and end with the next play", () => {
  const [pieces, lit] = [block(18, 12), [[-1, 0], [0, -1], [18, 11], [9, 12]]]; // prettier-ignore
  const viewpoint = showing(pieces);
  const seen = new Set();
  for (let look = 0; look < lit.length; look++) {
    viewpoint.visit(lit);
    assert.equal(viewpoint.isCramped, false);
    for (const cell of lit) if (viewpoint.shows([cell])) seen.add(cell);
  }
  assert.equal(seen.size, lit.length);
  viewpoint.follow([...pieces, [-1, 0, "red star"]], []);
  assert.equal(viewpoint.mode, "fit");
});

test("a closer look at bare cloth goes to the nearest piece, and one among pieces stays under the finger", () => {
  const pieces = block(20, 4);
  const [bare, among] = [-270, 0].map((y) => {
    const viewpoint = showing(pieces);
    const before = viewpoint.camera;
    viewpoint.lookCloserAt({ x: 0, y });
    return { viewpoint, before };
  });
  assert.ok(pieces.filter((piece) => bare.viewpoint.shows([piece])).length > 6);
  assert.deepEqual(among.viewpoint.camera, { ...among.before, size: 44 });
});

test("a move and its evidence are both in sight, and the move alone where no size would do", () => {
  const pieces = block(20, 16);
  const corners = [[0, 0], [19, 0], [0, 14], [19, 14], [10, 8]]; // prettier-ignore
  for (const frame of [
    { width: 320, height: 165 },
    { width: 390, height: 305 },
  ]) {
    const viewpoint = showing(pieces, frame);
    for (const [x, y] of corners) {
      const move = [[x, y], [x, y + 1]]; // prettier-ignore
      viewpoint.attendTo(move, []);
      assert.ok(viewpoint.shows(move, 0.5) && viewpoint.camera.size > 28);
      assert.ok(pieces.filter((piece) => viewpoint.shows([piece], -0.5)).length >= 12, `bare around ${x},${y}`);
      for (const threat of corners) {
        viewpoint.attendTo(move, [threat]);
        assert.ok(viewpoint.shows([...move, threat]), `${x},${y} and ${threat}`);
      }
      viewpoint.attendTo(move, [[x, 90]]);
      assert.ok(viewpoint.shows(move));
    }
  }
});

test("kept close, cells stay large, the camera moves only when it must, and the player may look around", () => {
  const [viewpoint, lit] = [showing(block(18, 12)), [[-1, 0], [18, 11]]]; // prettier-ignore
  viewpoint.keepCloseTo([[17, 11]]);
  const { camera } = viewpoint;
  assert.ok(camera.size >= 52 && viewpoint.shows([[17, 11]]));
  viewpoint.keepCloseTo(lit);
  assert.equal(viewpoint.camera, camera);
  viewpoint.fit();
  viewpoint.keepCloseTo(lit);
  assert.ok(viewpoint.isCramped);
  viewpoint.keepCloseTo([lit[0]]);
  assert.ok(viewpoint.camera.size >= 52 && viewpoint.shows([lit[0]]));
});
