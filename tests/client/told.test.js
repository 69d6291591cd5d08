import assert from "node:assert/strict";
import test from "node:test";
import { crowdOf, tallyOf } from "../../static/js/room/members.js";
import { describe, openerNote } from "../../static/js/room/sentences.js";
import { bearingOf, isOvertaken, sentenceOf } from "../../static/js/room/told.js";
import { prefer } from "../../static/js/ui/preferences.js";
import { LANGUAGES, loadWords } from "../../static/js/ui/words.js";

import "./page.js";

prefer({ language: "en" });
await loadWords(["table", "said"]);

const seats = [
  { member: 0, name: "Ada", twin: 1 },
  { member: 1, name: "Ada", twin: 2 },
  { member: 2, name: "Cleo" },
];
const seenBy = (me, ...guests) => ({ me, you: me, yours: [me, ...guests], seats, watchers: [] });
const message = (kind, member, more) => ({ kind, member, name: seats[member]?.name, text: "", ...more });
const forEach = (tell, told) => [0, 1, 2].map((me) => tell(seenBy(me), told));

test("whoever did it, whoever it was done to, and a bystander each read their own sentence", () => {
  const skipped = message("skipped", 1, { by: "Ada", by_member: 0 });
  assert.deepEqual(forEach(sentenceOf, skipped), [
    "You skipped Ada (2)’s turn.",
    "Ada (1) skipped your turn.",
    "Ada (1) skipped Ada (2)’s turn.",
  ]);
  assert.deepEqual(forEach(bearingOf, skipped), ["known", "done", "news"]);
  const refused = message("take_back_refused", 2, { to_member: 0 });
  assert.equal(sentenceOf(seenBy(0), refused), "Cleo said no, so your play stays.");
  assert.deepEqual(forEach(bearingOf, refused), ["personal", "news", "known"]);
});

test("a shared device names its players, and is told what is done to any of them", () => {
  const skipped = message("skipped", 2, { by: "Ada", by_member: 0 });
  assert.equal(bearingOf(seenBy(1, 2), skipped), "done");
  assert.equal(sentenceOf(seenBy(1, 2), message("resigned", 1)), "Ada (2) resigned.");
});

test("those who are not in the room are named as they were", () => {
  const removed = message("removed", 7, { name: "Ben", twin: 2, by: "Kim", others: ["Kit"] });
  assert.equal(sentenceOf(seenBy(0), removed), "Kim removed Ben (2). Kit, on the same device, has gone too.");
  assert.equal(sentenceOf(seenBy(0), message("seat_refused", 0)), "You were not given the seat that you asked for.");
});

test("a former name is never taken for a choice of wording, nor replaced by a later one", () => {
  assert.equal(sentenceOf(seenBy(0), message("renamed", 2, { name: "Clio", text: "by" })), "by is now called Clio.");
  assert.equal(sentenceOf(seenBy(0), message("pace", 2, { text: "days" })), "Cleo made this a game over days.");
});

test("a turn is told in the second person, also where a bot took it", () => {
  const entry = { kind: "play", seat: 2, score: 4 };
  assert.deepEqual(forEach(describe, entry).slice(1), ["Cleo scored 4.", "You scored 4."]);
  assert.equal(describe(seenBy(2), { ...entry, stand_in: "clock" }), "You ran out of time. A bot scored 4.");
});

test("every language has a sentence for each reader that English has one for", async () => {
  const forms = async (language) => {
    const words = (await import(`../../static/js/words/${language}/said.js`)).default;
    const blanks = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
    return Object.entries(words).map(([key, text]) => [
      key,
      Object.entries(typeof text === "string" ? { text } : text).map(([form, each]) => [form, blanks(each)]),
    ]);
  };
  for (const language of Object.keys(LANGUAGES)) assert.deepEqual(await forms(language), await forms("en"));
});

test("a second table is for those who would get no seat, not even a bot's", () => {
  const table = [{}, {}, { bot: "easy" }, { sits_out: true }];
  assert.deepEqual(crowdOf({ seats: table, queue: [5, 6] }), []);
  assert.deepEqual(crowdOf({ seats: table, queue: [5, 6, 7] }), [7]);
});

test("a circle's table shows no tally of its own", () => {
  assert.deepEqual([tallyOf({ tally: [1], circle: "c" }), tallyOf({ tally: [1], circle: null })], [[], [1]]);
});

test("the lobby says who begins where that may not be the first seat", () => {
  const note = (largest_set_opens, free_opening) =>
    Boolean(openerNote({ seats, traits: { largest_set_opens }, settings: { free_opening } }));
  assert.deepEqual([note(true, false), note(true, true), note(false, false)], [true, false, false]);
});

test("word of a skipped turn is overtaken by its take-back, the game's end or their own move, and by nothing else", () => {
  const history = [
    { number: 1, seat: 0, kind: "play" },
    { number: 2, seat: 1, kind: "skip" },
  ];
  const then = { ...seenBy(1), game: 1, phase: "playing", history };
  const after = (change, kind = "skipped") => isOvertaken(message(kind, 1), then, { ...then, ...change });
  const takenBack = (number, count) => ({ history: [...history, { number, seat: 0, kind: "take_back", count }] });
  const played = (seat, stand_in) => ({ history: [...history, { number: 3, seat, kind: "play", stand_in }] });
  const overtaking = [takenBack(3, 2), { game: 2 }, { phase: "finished" }, played(1)];
  for (const change of overtaking) assert.equal(after(change), true);
  for (const change of [{}, takenBack(4, 1), played(0), played(1, "clock")]) assert.equal(after(change), false);
});

test("word of a lost seat goes with a new seat, and an offer to ask again with the game", () => {
  const seated = { ...seenBy(1), game: 1, phase: "playing", history: [] };
  const [watching, over] = [
    { ...seated, seats: seated.seats.slice(0, 1) },
    { ...seated, phase: "finished" },
  ];
  const after = (kind, then, now) => isOvertaken(message(kind, 1), then, now);
  assert.deepEqual([after("left_out", watching, watching), after("left_out", watching, seated)], [false, true]);
  assert.deepEqual([after("end_lapsed", over, over), after("expired", over, over)], [true, false]);
});
