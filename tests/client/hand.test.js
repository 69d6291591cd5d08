import assert from "node:assert/strict";
import test from "node:test";
import {
  anchored,
  lay,
  moved,
  placementsOf,
  refill,
  seatInHand,
  sorted,
  surviving,
} from "../../static/js/play/hand.js";

const rackOf = (...pieces) => refill([], pieces);
const names = (rack) => rack.map((slot) => slot.piece);

test("a drawn piece takes the place of the one played, whatever the server's order", () => {
  const rack = rackOf("red star", "blue circle", "green clover");
  assert.deepEqual(names(refill(rack, ["green clover", "red star", "yellow square"])), [
    "red star",
    "yellow square",
    "green clover",
  ]);
});

test("of two equal pieces, the one that was played leaves the rack", () => {
  const rack = rackOf("red star", "blue circle", "red star");
  assert.deepEqual(names(refill(rack, ["red star", "blue circle"], [rack[0].id])), ["blue circle", "red star"]);
});

test("re-rolled cubes stay in their places", () => {
  assert.deepEqual(names(refill(rackOf("red star", "blue star"), ["blue clover", "red circle"])), [
    "red circle",
    "blue clover",
  ]);
});

test("pieces that a take-back returns get places of their own", () => {
  const rack = refill(rackOf("red star", "blue star").slice(1), ["red star", "blue star", "green star"]);
  assert.equal(new Set(rack.map((slot) => slot.id)).size, 3);
});

test("sorting goes by colour, and the next time by shape", () => {
  const byColour = sorted(rackOf("blue circle", "red star", "red circle"));
  assert.deepEqual(names(byColour), ["red circle", "red star", "blue circle"]);
  assert.deepEqual(names(sorted(byColour)), ["red circle", "blue circle", "red star"]);
});

test("a piece moves along the rack, and not off its ends", () => {
  const rack = rackOf("red star", "blue star", "green star");
  assert.deepEqual(names(moved(rack, 0, 9)), ["blue star", "green star", "red star"]);
  assert.deepEqual(moved(rack, 0, -1), rack);
});

test("a draft never holds a cell or a piece twice", () => {
  const [red, blue] = rackOf("red star", "blue star");
  const draft = lay(lay([], red, [0, 0]), red, [1, 0]);
  assert.deepEqual(placementsOf(draft), [[1, 0, "red star"]]);
  assert.deepEqual(placementsOf(lay(draft, blue, [1, 0])), [[1, 0, "blue star"]]);
});

test("an opening is moved onto the origin, and no later play is", () => {
  const draft = lay([], rackOf("red star")[0], [3, -2]);
  assert.deepEqual(placementsOf(anchored(draft, [])), [[0, 0, "red star"]]);
  assert.equal(anchored(draft, [[0, 0, "red circle"]]), draft);
});

test("a draft loses only the pieces whose cell was taken or that left the hand", () => {
  const rack = rackOf("red star", "blue star", "green star");
  const draft = rack.reduce((laid, slot, x) => lay(laid, slot, [x, 1]), []);
  assert.deepEqual(placementsOf(surviving(draft, rack.slice(0, 2), [[0, 1, "red circle"]])), [[1, 1, "blue star"]]);
});

test("a shared device shows the seat on turn, or else its next, and never one that has resigned", () => {
  const seats = [{}, { resigned: true }, {}, {}];
  assert.deepEqual(
    [0, 1, 2, 3].map((seat) => seatInHand({ seats, yours: [0, 2], turn: { seat } })),
    [0, 2, 2, 0],
  );
  assert.equal(seatInHand({ seats, yours: [1], turn: { seat: 0 } }), null);
});
