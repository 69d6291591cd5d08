// Mends a code that was heard or typed amiss. Its words come from a public list, so this spends no guess.
import { assetUrl } from "../ui/assets.js";
import { tidyCode } from "./api.js";

const WORDS_IN_A_CODE = 4;
const MOST_PARTS = 40;
/** What people say between the words, in each of the page's languages. */
const FILLERS = /^(and|then|dash|hyphen|und|dann|strich|bindestrich|et|puis|tiret)$/;

/** Spellings of one sound, applied in turn. Every vowel becomes "a". @type {[RegExp, string][]} */
const SOUNDS = [
  [/ph/g, "f"],
  [/c(?=[eiy])|z/g, "s"],
  [/ck|c(?!h)|q/g, "k"],
  [/([^aeiouy])le$/, "$1al"],
  [/([^aeiouy])e(d?)$/, "$1$2"],
  [/[aeiouy]+(w(?![aeiouy]))?/g, "a"],
  [/(.)\1/g, "$1"],
];
/** Words that sound like one of the list, though their spelling hides it. */
const ALIKE = new Map(
  Object.entries({
    chock: "chalk",
    eyeland: "island",
    herring: "heron",
    latter: "ladder",
    odder: "otter",
    pidgin: "pigeon",
    sammon: "salmon",
    tense: "tent",
    twolip: "tulip",
  }),
);

/** @param {string} word */
const soundOf = (word) => SOUNDS.reduce((sound, [spelling, plain]) => sound.replace(spelling, plain), word);

/** Whether one letter is wrong, missing, extra, or swapped with the next. @type {(a: string, b: string) => boolean} */
function isOneSlipFrom(a, b) {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [restA, restB] = [a.slice(same), b.slice(same)];
  const swapped = restA[1] + restA[0] + restA.slice(2);
  return restA.slice(1) === restB.slice(1) || restA === restB.slice(1) || [restA.slice(1), swapped].includes(restB);
}

/** The list's word, if this is it or its plural. @type {(heard: string, words: string[]) => string | undefined} */
function wordSaid(heard, words) {
  const forms = [heard, heard.replace(/s$/, ""), heard.replace(/es$/, ""), heard.replace(/ies$/, "y"), heard.replace(/ves$/, "f")]; // prettier-ignore
  return forms.find((form) => words.includes(form));
}

/** The one word that sounds so, or else is spelt nearly so. @type {(heard: string, words: string[]) => string | undefined} */
function wordGuessed(heard, words) {
  const [near, sound] = [words.filter((word) => isOneSlipFrom(heard, word)), soundOf(heard)];
  const alike = (near.length > 1 ? near : words).filter((word) => soundOf(word) === sound);
  return ALIKE.get(heard) ?? [alike, near].find((found) => found.length === 1)?.[0];
}

/** What was heard, and the list's word for it if there is one. `doubt` is 0 for that word itself, 1 for a guess and 4 for none.
 * @typedef {{heard: string, word?: string, doubt: number}} Heard */

/** @type {(heard: string, words: string[]) => Heard} */
function hear(heard, words) {
  const said = wordSaid(heard, words);
  const word = said ?? wordGuessed(heard, words);
  return { heard, word, doubt: said ? 0 : word ? 1 : WORDS_IN_A_CODE };
}

/** Each word in turn, any of which may have been heard as two. @type {(parts: string[], words: string[]) => Heard[]} */
function hearAll([first, ...rest], words) {
  if (!first) return [];
  const alone = hear(first, words);
  if (!rest.length) return [alone];
  const [next, joined] = [hear(rest[0], words), hear(first + rest[0], words)];
  const isOne = joined.doubt < Math.max(1, Math.min(alone.doubt, next.doubt + 2));
  return isOne ? [joined, ...hearAll(rest.slice(1), words)] : [alone, ...hearAll(rest, words)];
}

/** The four words in a row that are most like a code. Of equals the longest, since the talk around a code is short words.
 * @type {(tidy: string, words: string[]) => Heard[]} */
function likeliest(tidy, words) {
  const parts = tidy.split("-").filter((part) => !FILLERS.test(part));
  const runTogether = new RegExp(`^${`(${words.join("|")})`.repeat(WORDS_IN_A_CODE)}$`);
  const all = hearAll(parts.join("").match(runTogether)?.slice(1) ?? parts.slice(0, MOST_PARTS), words);
  const rows = all.map((_, start) => all.slice(start, start + WORDS_IN_A_CODE));
  const doubtOf = (/** @type {Heard[]} */ row) => row.reduce((sum, { doubt }) => sum + doubt, 0);
  const lettersOf = (/** @type {Heard[]} */ row) => row.map(({ heard }) => heard).join("").length;
  const whole = rows.filter((row) => row.length === WORDS_IN_A_CODE);
  return whole.sort((a, b) => doubtOf(a) - doubtOf(b) || lettersOf(b) - lettersOf(a))[0] ?? all;
}

/** What can't be mended stays as it was typed. `unknown` is the word to blame if no room has that code.
 * @type {(typed: string, words: string[]) => {code: string, unknown?: string, isShort: boolean}} */
export function readCode(typed, words) {
  const tidy = tidyCode(typed);
  const row = likeliest(tidy, words);
  const isShort = row.length < WORDS_IN_A_CODE;
  const code = !isShort && row.every(({ word }) => word) ? row.map(({ word }) => word).join("-") : tidy;
  const [worst] = row.filter(({ doubt }) => doubt).sort((a, b) => b.doubt - a.doubt);
  return { code, unknown: worst?.heard, isShort: isShort && row.length > 1 };
}

/** @param {string} typed */
export async function hearCode(typed) {
  return readCode(typed, await (await fetch(assetUrl("code-words.json"))).json());
}

/** @param {string} typed */
export const codeMeant = async (typed) => (await hearCode(typed)).code;
