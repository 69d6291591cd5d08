import assert from "node:assert/strict";
import test from "node:test";
import { Attempt } from "../../static/js/features/learn/attempt.js";
import { Draft } from "../../static/js/play/draft.js";
import { pointing } from "../../static/js/play/guide.js";
import { placementsOf, refill } from "../../static/js/play/hand.js";
import { rowJudge, settled } from "./page.js";

const BOARD = [[0, 0, "red circle"]];
const RACK = refill([], ["red star", "red clover", "red star"]);
const [STAR, CLOVER] = RACK;

async function drafting(judge = rowJudge) {
  const draft = new Draft(judge, () => {});
  draft.setPosition({ board: BOARD, rack: RACK });
  await settled();
  return draft;
}

test("a piece lies on the board at once, and its score follows", async () => {
  const draft = await drafting();
  const stays = draft.place(STAR, [1, 0]);
  assert.deepEqual([placementsOf(draft.laid), draft.verdict], [[[1, 0, "red star"]], undefined]);
  assert.deepEqual([await stays, draft.verdict.score, draft.isPlayable], [true, 1, true]);
});

test("a piece that spoils a sound draft comes back into the hand, with the cells in conflict", async () => {
  const draft = await drafting();
  await draft.place(STAR, [1, 0]);
  assert.equal(await draft.place(CLOVER, [0, 1]), false);
  assert.deepEqual([draft.laid.length, draft.selected, draft.setback.error.code], [1, CLOVER.id, "mismatch"]);
  assert.equal(String(draft.setback.cells), "0,0,0,1");
});

test("a piece can't be laid on another", async () => {
  const draft = await drafting();
  assert.equal(await draft.place(STAR, [0, 0]), false);
  assert.deepEqual([draft.laid, draft.setback.error.code], [[], "cell_taken"]);
});

test("a late verdict undoes nothing that the player has done since", async () => {
  const draft = await drafting();
  const wrong = draft.place(STAR, [0, 1]);
  draft.pickUp(STAR.id);
  await Promise.all([wrong, draft.place(CLOVER, [1, 0])]);
  assert.deepEqual([placementsOf(draft.laid), draft.setback], [[[1, 0, "red clover"]], null]);
});

test("an exchange hides the draft, and cancelling it brings the draft back", async () => {
  const draft = await drafting();
  await draft.place(STAR, [1, 0]);
  draft.beginExchange();
  draft.choose(STAR.id);
  assert.deepEqual([draft.shown, draft.exchange, draft.isPlayable], [[], [STAR.id], false]);
  draft.letGo();
  assert.deepEqual([draft.shown.length, draft.isPlayable], [1, true]);
});

test("each draft is put to the judge once, and again if the answer is lost or the board changes", async () => {
  let [questions, offline] = [0, true];
  const draft = await drafting((question) => (questions++, offline ? Promise.reject(new Error()) : rowJudge(question)));
  assert.equal(draft.trouble.code, "network");
  offline = false;
  for (const { id } of RACK) draft.choose(id);
  await settled();
  assert.deepEqual([questions, draft.trouble], [2, null]);
  draft.setPosition({ board: [...BOARD, [1, 0, "red square"]], rack: RACK });
  assert.deepEqual([questions, draft.verdict], [3, undefined]);
});

test("a play that is laid out takes each of two equal pieces once", async () => {
  const draft = await drafting();
  draft.layOut([1, 2].map((x) => [x, 0, "red star"]));
  assert.equal(String(draft.laid.map(({ id }) => id)), "0,2");
});

test("the hand points to a piece, then to its cell, and in the end to Play", async () => {
  const draft = await drafting();
  for (const [index, slot] of RACK.entries()) {
    assert.deepEqual(pointing(draft), { slot: slot.id });
    draft.choose(slot.id);
    assert.deepEqual(pointing(draft), { cell: [index + 1, 0] });
    await draft.place(slot, [index + 1, 0]);
  }
  assert.deepEqual(pointing(draft), { button: "play" });
});

test("a lesson sends back a legal move that isn't its own, and is ready after the one that is", async () => {
  const attempt = new Attempt({ board: BOARD, hand: ["red star", "red clover"], goals: [1] }, rowJudge, () => {});
  await attempt.draft.place(STAR, [1, 0]);
  await attempt.draft.place(CLOVER, [2, 0]);
  assert.deepEqual([attempt.draft.setback.error.code, attempt.draft.useful, attempt.isReady], ["aside", [], true]);
});

/** As rowJudge, but the row has to be filled from column 1 on. */
async function gapJudge(question) {
  const [verdict, columns] = [await rowJudge(question), question.placements.map(([x]) => x)];
  const missing = [1, 2].filter((x) => x < Math.max(...columns) && !columns.includes(x)).map((x) => [x, 0]);
  if (verdict.error || !missing.length) return verdict;
  const unfinished = { missing, score: columns.length + missing.length, steps: { "red clover": missing } };
  const next = { "red clover": missing.length === 1 ? [[...missing[0], unfinished.score]] : [] };
  return { ...verdict, score: null, error: { code: "gap", cells: missing }, next, unfinished };
}

test("the outer piece of a line stays, is blamed for nothing, and lights the way to it", async () => {
  const draft = await drafting(gapJudge);
  assert.equal(await draft.place(STAR, [3, 0]), true);
  assert.deepEqual([draft.fault.code, draft.conflict, draft.isPlayable], ["gap", undefined, false]);
  assert.deepEqual([draft.useful, draft.targets(CLOVER).join(" ")], [[CLOVER], "1,0,0 2,0,0"]);
  assert.equal(await draft.place(CLOVER, [0, 1]), false);
  await draft.place(RACK[2], [1, 0]);
  assert.deepEqual(draft.targets(CLOVER), [[2, 0, 3]]);
  await draft.place(CLOVER, [2, 0]);
  assert.deepEqual([draft.fault, draft.isPlayable], [null, true]);
});

test("a lesson takes the outer piece first only on the way to its own move", async () => {
  for (const [goals, stays] of [
    [[1, 2], true],
    [[1], false],
  ]) {
    const { draft } = new Attempt({ board: BOARD, hand: ["red star", "red clover"], goals }, gapJudge, () => {});
    assert.equal(await draft.place(STAR, [2, 0]), stays);
  }
});
