import assert from "node:assert/strict";
import test from "node:test";
import { headline, leadsOf, ranksOf, readerOf, reasons } from "../../static/js/features/result/outcome.js";
import { shortened } from "../../static/js/features/result/shortening.js";
import { prefer } from "../../static/js/ui/preferences.js";
import { loadWords } from "../../static/js/ui/words.js";

import "./page.js";

globalThis.document = { getElementById: () => null };
prefer({ language: "en" });
await loadWords(["common", "table", "result"]);

const NAMES = ["Ada", "Ben", "Cleo", "Dev"];

/** A seat is its score, or its score with what became of its player. */
function ended(seats, winners, ending = "agreed", went_out = null) {
  const players = seats.map((seat, index) => ({
    name: NAMES[index],
    left: false,
    resigned: false,
    ...(seat.score ? seat : { score: seat }),
  }));
  const result = { players, winners, ending, went_out };
  const ranks = ranksOf({ seats: players, result }, result);
  return {
    ranks: ranks.map(({ place, player, note }) => [place, player.name, note].filter(Boolean).join(" ")),
    told: (reader) => `${headline(NAMES, winners, reader)} ${reasons(players, result, reader)}`,
  };
}

test("equal scores share a place, and each reader is spoken to", () => {
  const { ranks, told } = ended([20, 31, 31, 9], [1, 2], "went_out", 1);
  assert.deepEqual(ranks, ["1 Ben", "1 Cleo", "3 Ada", "4 Dev"]);
  assert.equal(told(1), "You share the win with Cleo! You ran out of pieces first: 6\u00a0bonus points.");
  assert.equal(told(null), "Ben and Cleo share the win! Ben ran out of pieces first: 6\u00a0bonus points.");
});

test("a screen that several look at, and a watcher's, says you to nobody", () => {
  const reader = (yours, tv = false) => readerOf({ view: { yours }, tv });
  assert.deepEqual([reader([0]), reader([0, 1]), reader([]), reader([0], true)], [0, null, null, null]);
});

test("whoever resigned comes last whatever their score, and is told so in person", () => {
  const { ranks, told } = ended([{ score: 40, resigned: true }, { score: 7, resigned: true }, 5], [2], "resigned");
  assert.deepEqual(ranks, ["1 Cleo", "Ada resigned", "Ben resigned"]);
  assert.equal(told(0), "Cleo wins! You resigned. Ben resigned.");
  assert.equal(told(2), "You win! Ada and Ben resigned.");
});

test("it is said why the top score of somebody who left did not win, and their bot gets the bonus", () => {
  const { ranks, told } = ended([{ score: 40, left: true }, 30], [1], "went_out", 0);
  assert.deepEqual(ranks, ["1 Ben", "Ada left"]);
  assert.match(told(1), /^You win! Ada’s bot ran out of .* Ada had left/);
  assert.match(ended([{ score: 40, left: true, removed: true }, 30], [1]).told(1), /Ada had been removed/);
  assert.doesNotMatch(ended([{ score: 4, left: true }, 30], [1]).told(1), /had left/);
});

test("an abandoned game has no places", () => {
  const { ranks, told } = ended([3, { score: 8, left: true }, 5], [], "abandoned");
  assert.deepEqual(ranks, ["Cleo", "Ada", "Ben left"]);
  assert.equal(told(0), "No winner The game was abandoned, and counts for nothing.");
});

test("the lead changes when somebody is overtaken, not when they are level", () => {
  const course = [[0, 0], [3, 0], [3, 3], [5, 3], [5, 9], [9, 9]]; // prettier-ignore
  assert.deepEqual(leadsOf(course), [
    { seat: 0, margins: [3, 0, 2] },
    { seat: 1, margins: [4, 0] },
  ]);
  assert.deepEqual(leadsOf([[0, 0]]), []);
});

test("a name is never cut inside an emoji, a flag or an accented letter", () => {
  const characters = ["👨‍👩‍👧", "🇫🇷", "👍🏽", "e\u0301", "ש"];
  const name = characters.join("");
  for (const longest of [1, 2, 3, 4])
    assert.equal(shortened(name, longest), `${characters.slice(0, longest).join("")}…`);
  assert.equal(shortened(name, 5), name);
});
