import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { duration } from "../../static/js/room/sentences.js";
import { prefer } from "../../static/js/ui/preferences.js";
import { LANGUAGES, explain, loadWords, pieceName, t } from "../../static/js/ui/words.js";

import "./page.js";

const root = new URL("../../", import.meta.url);
const files = (folder, ending) =>
  readdirSync(new URL(folder, root), { recursive: true }).filter((name) => name.endsWith(ending));
const sources = (folder, ending) =>
  files(folder, ending).map((name) => readFileSync(new URL(folder + name, root), "utf8"));
async function words(language, file) {
  const url = new URL(`static/js/words/${language}/${file}`, root);
  return file.endsWith(".json") ? JSON.parse(readFileSync(url, "utf8")) : (await import(url)).default;
}
const blanks = (text) => [...new Set((text.other ?? text).match(/\{\w+\}/g))].sort();
const areas = [".js", ".json"].flatMap((ending) => files("static/js/words/en/", ending));
const english = Object.assign({}, ...(await Promise.all(areas.map((file) => words("en", file)))));
Object.defineProperty(globalThis, "navigator", { value: { languages: ["nl-NL", "fr-CA", "en"] } });

for (const language of Object.keys(LANGUAGES).filter((language) => language !== "en")) {
  for (const file of areas) {
    test(`${language}/${file} has every English key, with the same blanks`, async () => {
      const shape = (area) =>
        Object.entries(area)
          .map(([key, text]) => [key, blanks(text)])
          .sort();
      assert.deepEqual(shape(await words(language, file)), shape(await words("en", file)));
    });
  }
}

test("the table, the lessons and the rules name a button only by its key, which is loaded with them", async () => {
  const spelled = /(\b[Pp]ress|\b[Tt]ap|[Dd]rück\w*( jetzt)?( auf)?|[Aa]ppuies? sur) [“„«\s]*\p{Lu}|[“„«]\s?\p{Lu}/u;
  for (const language of Object.keys(LANGUAGES)) {
    const loaded = { ...(await words(language, "common.js")), ...(await words(language, "table.js")) };
    for (const file of ["table.js", "lessons.js", "rulebook.js", "strategy.js"]) {
      const area = await words(language, file);
      for (const text of Object.values(area).flatMap((entry) => (entry.other ? Object.values(entry) : entry))) {
        assert.doesNotMatch(text, spelled);
        for (const [, key] of text.matchAll(/\[([\w.]+)\]/g)) assert.ok(key in loaded || key in area, key);
      }
    }
  }
});

test("no two areas claim the same key", async () => {
  const keys = (await Promise.all(areas.map((file) => words("en", file)))).flatMap(Object.keys);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});

test("every key that the page spells out is in the catalogue", () => {
  const used = [
    ...sources("static/js/", ".js")
      .join("\n")
      .matchAll(/\bt\("([\w.]+)"/g),
  ].map((match) => match[1]);
  assert.ok(used.length > 100);
  assert.deepEqual(
    used.filter((key) => !(key in english)),
    [],
  );
});

test("every kind of message, turn and ending that the server can send has words", () => {
  const wire = readFileSync(new URL("types/wire.d.ts", root), "utf8");
  const kinds = (type, field) =>
    wire.match(new RegExp(`interface ${type} \\{[^]*? ${field}\\??:([^;]+)`))[1].match(/(?<=")\w+(?=")/g);
  const keys = [
    ...kinds("MessageView", "kind")
      .slice(2)
      .map((kind) => `said.${kind}`),
    ...kinds("HistoryEntry", "kind").map((kind) => `news.${kind}`),
    ...kinds("HistoryEntry", "stand_in").map((kind) => `news.for.${kind}`),
    ...kinds("HistoryEntry", "kind").map((kind) => `you.${kind}`),
    ...kinds("HistoryEntry", "stand_in").map((kind) => `you.for.${kind}`),
    ...kinds("ResultView", "ending").map((kind) => `result.${kind}`),
    ...kinds("View", "host_claim_reason")
      .filter((kind) => kind !== "no_rematch")
      .map((kind) => `away.host.${kind}`),
  ];
  assert.deepEqual(
    keys.filter((key) => !(key in english)),
    [],
  );
});

test("every refusal that a person can meet has words", () => {
  const forProgrammers = ["malformed", "hello_first", "not_found", "method_not_allowed"];
  const reasons = sources("app/qwirkle/", ".py").filter((source) => /^class \w+\(Reason\)/m.test(source));
  const codes = [...reasons.join("\n").matchAll(/^ {4}([A-Z_]+) = /gm)].map((match) => match[1].toLowerCase());
  assert.ok(codes.length > 50);
  assert.deepEqual(
    codes.filter((code) => !(`refusal.${code}` in english) && !forProgrammers.includes(code)),
    [],
  );
});

test("the browser's first known language is spoken, with its genders and plurals, until another is chosen", async () => {
  await loadWords(["table", "refusals"]);
  assert.deepEqual(
    [pieceName("green star"), pieceName("green square"), t("points", { count: 0 })],
    ["étoile verte", "carré vert", "0 point"],
  );
  prefer({ language: "de" });
  await loadWords([]);
  assert.deepEqual(
    [pieceName("red circle"), pieceName("red square"), t("points", { count: 0 })],
    ["roter Kreis", "rotes Quadrat", "0 Punkte"],
  );
  assert.equal(t("turn.ready"), "Das passt! Drück jetzt auf „Legen“.");
  assert.equal(t("turn.opener", { name: "[menu]" }), "[menu] legt die ersten Steine.");
});

test("a refusal that the page doesn't know is told in the server's words", () => {
  assert.equal(explain({ code: "new_rule", message: "Not on Sundays." }), "Not on Sundays.");
});

test("a time is given in two units, so that three days don't read as two", () => {
  prefer({ language: "en" });
  const texts = [3 * 86400 - 2, 71.9 * 3600, 36 * 3600, 86400, 119 * 60, 120, 30].map((seconds) => duration(seconds));
  assert.deepEqual(texts, [
    "3 days",
    "2 days 23 hours",
    "1 day 12 hours",
    "1 day",
    "1 hour 59 minutes",
    "2 minutes",
    "30 seconds",
  ]);
});

test("French shortens “de” before a name that begins with a vowel, and leaves the name alone", async () => {
  prefer({ language: "fr" });
  await loadWords(["table", "home"]);
  assert.deepEqual(
    ["Ada", "Émile", "Ben", "Jean de Arc"].map((name) => t("board.last", { name })),
    ["dernier coup d’Ada", "dernier coup d’Émile", "dernier coup de Ben", "dernier coup de Jean de Arc"],
  );
  assert.deepEqual([t("mine.unread", { count: 1 }), t("mine.unread", { count: 2 })], ["non lu", "non lus"]);
});
