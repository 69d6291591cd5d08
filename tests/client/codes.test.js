import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { tidyCode } from "../../static/js/net/api.js";
import { mendCode } from "../../static/js/net/mishearing.js";

const source = readFileSync(new URL("../../app/qwirkle/rooms/logic/codes.py", import.meta.url), "utf8");
const WORDS = source.match(/WORDS = """([^"]+)/)[1].match(/\w+/g);
const CODE = "hedgehog-pony-wolf-lamp";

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
