import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { tidyCode } from "../../static/js/net/api.js";
import { readCode } from "../../static/js/net/mishearing.js";

const source = readFileSync(new URL("../../app/qwirkle/rooms/logic/codes.py", import.meta.url), "utf8");
const WORDS = source.match(/WORDS = """([^"]+)/)[1].match(/\w+/g);
const CODE = "hedgehog-pony-wolf-lamp";
const mendCode = (typed, words) => readCode(typed, words).code;

for (const typed of [
  "Hedgehog Pony Wolf Lamp",
  "  hedgehog - pony,  wolf–lamp. ",
  "ｈｅｄｇｅｈｏｇ po\u200bny wolf lamp",
  `https://example.org/r/games/r/${CODE}?from=chat#secret`,
  "Come and play! example.org/r/HEDGEHOG%20pony%20wolf%20lamp/ see you",
  ...["%3E", "%E2%80%A6", "%C2%A0see%20you", ").", "%E2%8"].map((tail) => `/R/${CODE}${tail}`),
]) {
  test(`the code is found in “${typed}”`, () => assert.equal(tidyCode(typed), CODE));
}

for (const heard of [
  "hedge hog pony wolf lamp",
  "hedgehogs ponies wolves lamps",
  "hedgehok pny wolff lmap",
  "hedgehogponywolflamp",
  "the code is hedge-hog pony wolf lamp, see you",
  "hedgehog, pony, wolf and lamp",
  "hedgehog dash pony dash wolf und lamp",
  "hedgehog-pony-wolf-and-lamp",
  "hedge hok pony wolf lamp",
  "please try hedgehog pony wolf and then lamp later",
]) {
  test(`“${heard}” is mended`, () => assert.equal(mendCode(heard, WORDS), CODE));
}

test("no right code is changed, and a slip that could be either of two words is left alone", () => {
  for (const [index, word] of WORDS.entries()) {
    const code = [word, WORDS[(index + 1) % WORDS.length], WORDS[(index * 7) % WORDS.length], word].join("-");
    assert.equal(mendCode(code, WORDS), code);
  }
  assert.equal(mendCode("bitten pony wolf lamp", WORDS), "bitten-pony-wolf-lamp");
});

test("a word that sounds the same is understood, in any place", () => {
  const alike = {
    fairy: "ferry", carat: "carrot", karat: "carrot", caret: "carrot", mustered: "mustard", choral: "coral",
    coco: "cocoa", pedal: "paddle", pidgin: "pigeon", lintel: "lentil", pilate: "pilot", "two lip": "tulip",
    "eye land": "island", "rain bow": "rainbow", "pop corn": "popcorn", "car pet": "carpet",
  }; // prettier-ignore
  for (const [heard, word] of Object.entries(alike)) {
    assert.equal(mendCode(`${heard} pony wolf and ${heard}`, WORDS), `${word}-pony-wolf-${word}`, heard);
  }
});

for (const [typed, unknown] of [
  ["hedgehog pony zeppelin and lamp", "zeppelin"],
  ["the code is hedgehog pony wolf zeppelin, see you", "zeppelin"],
  ["hedgehog fairy zeppelin lamp", "zeppelin"],
  ["hedgehog constructor wolf lamp", "constructor"],
  ["hedgehog fairy wolf lamp", "fairy"],
  ["hedge hog ponies wolf and lamp", undefined],
]) {
  test(`the word to blame in “${typed}” is ${unknown}`, () => assert.equal(readCode(typed, WORDS).unknown, unknown));
}

test("an “and” is no fourth word", () => {
  const shortOf = (typed) => readCode(typed, WORDS).isShort;
  assert.deepEqual(["pony, wolf and lamp", "hedge hog wolf lamp", CODE, ""].map(shortOf), [true, true, false, false]);
});
