import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { Turning } from "../../static/js/board/turning.js";
import { Viewpoint } from "../../static/js/board/viewpoint.js";
import "./page.js";

const PHONE = { width: 390, height: 560 };
const block = (width, height) =>
  Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width), "red star"]);

function showing(pieces, frame = PHONE) {
  const viewpoint = new Viewpoint();
  viewpoint.follow(pieces, []);
  viewpoint.resize(frame);
  const board = { viewpoint, turns: [] };
  board.turn = (turned, animated = true) => {
    viewpoint.turn(turned);
    board.turns.push(animated ? "seen" : "unseen");
  };
  return board;
}

beforeEach(() => localStorage.clear());

test("whatever a board's shape, a fit leaves no piece and no place beside one under the buttons", () => {
  for (const frame of [PHONE, { width: 320, height: 300 }, { width: 444, height: 236 }]) {
    for (let width = 1; width <= 20; width += 3) {
      for (let height = 1; height <= 20; height += 3) {
        const pieces = block(width, height);
        assert.ok(showing(pieces, frame).viewpoint.shows(pieces, 1), `${width} by ${height}`);
      }
    }
  }
});

test("a cell of a turned board is found where it is drawn", () => {
  const { viewpoint } = showing(block(20, 8));
  viewpoint.turn(true);
  assert.deepEqual([viewpoint.orient([3, 1]), viewpoint.cellOf([-1, 3])].map(String), ["-1,3", "3,1"]);
});

test("a notice that takes a little of the frame moves nothing on the screen", () => {
  const { viewpoint } = showing(block(16, 8));
  const top = () => viewpoint.frame.height / 2 - viewpoint.camera.y * viewpoint.camera.size;
  const before = top();
  viewpoint.resize({ ...PHONE, height: PHONE.height - 40 });
  assert.ok(Math.abs(top() - before) < 0.01);
});

test("closer looks go round all the lit cells at a finger's size, and end with the next play", () => {
  const [pieces, lit] = [block(18, 12), [[-1, 0], [0, -1], [18, 11], [9, 12]]]; // prettier-ignore
  const { viewpoint } = showing(pieces);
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

test("a board that grows wide turns once, and not in the player's turn", () => {
  const [board, turning] = [showing(block(3, 3)), new Turning("room")];
  turning.consider(board, "game", false);
  board.viewpoint.follow(block(20, 8), []);
  turning.consider(board, "game", true);
  assert.deepEqual(board.turns, []);
  turning.consider(board, "game", false);
  board.viewpoint.follow(block(20, 40), []);
  turning.consider(board, "game", false);
  assert.deepEqual([board.turns, board.viewpoint.turned], [["seen"], true]);
});

test("a board met for the first time lies the better way at once, and the player's undoing outlasts a reload", () => {
  const [first, again] = [showing(block(20, 8)), showing(block(20, 8))];
  new Turning("room").consider(first, "game", true);
  assert.deepEqual(first.turns, ["unseen"]);
  const turning = new Turning("room");
  turning.choose("game", false);
  for (const busy of [true, false]) turning.consider(again, "game", busy);
  assert.deepEqual(again.turns, []);
});

test("a closer look at bare cloth goes to the nearest piece, and one among pieces stays under the finger", () => {
  const pieces = block(20, 4);
  const [bare, among] = [-270, 0].map((y) => {
    const { viewpoint } = showing(pieces);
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
    const { viewpoint } = showing(pieces, frame);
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
