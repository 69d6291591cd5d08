// Mends a code that was heard or typed amiss. Its words come from a public list, so this spends no guess.
import { assetUrl } from "../ui/assets.js";
import { tidyCode } from "./api.js";

const WORDS_IN_A_CODE = 4;
const MOST_PARTS = 40;

/** Whether one letter is wrong, missing, extra, or swapped with the next. @type {(a: string, b: string) => boolean} */
function isOneSlipFrom(a, b) {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [restA, restB] = [a.slice(same), b.slice(same)];
  const swapped = restA[1] + restA[0] + restA.slice(2);
  return restA.slice(1) === restB.slice(1) || restA === restB.slice(1) || [restA.slice(1), swapped].includes(restB);
}

/** @type {(heard: string, words: string[]) => string | undefined} */
function wordMeant(heard, words) {
  const forms = [heard, heard.replace(/s$/, ""), heard.replace(/es$/, ""), heard.replace(/ies$/, "y"), heard.replace(/ves$/, "f")]; // prettier-ignore
  const near = words.filter((word) => isOneSlipFrom(heard, word));
  return forms.find((form) => words.includes(form)) ?? (near.length === 1 ? near[0] : undefined);
}

/** The first `count` words, any of which may have been heard as two.
 * @type {(parts: string[], words: string[], count: number) => string[] | undefined} */
function read(parts, words, count) {
  if (!count) return [];
  const isCompound = words.includes(parts[0] + parts[1]);
  for (const taken of isCompound ? [2, 1] : [1, 2]) {
    const word = parts.length >= taken && wordMeant(parts.slice(0, taken).join(""), words);
    const rest = word && read(parts.slice(taken), words, count - 1);
    if (rest) return [word, ...rest];
  }
  return undefined;
}

/** What can't be mended stays as it was typed. @type {(typed: string, words: string[]) => string} */
export function mendCode(typed, words) {
  const tidy = tidyCode(typed);
  const runTogether = new RegExp(`^${`(${words.join("|")})`.repeat(WORDS_IN_A_CODE)}$`);
  const parts = (tidy.replace(/-/g, "").match(runTogether)?.slice(1) ?? tidy.split("-")).slice(0, MOST_PARTS);
  const readings = parts.map((_, start) => read(parts.slice(start), words, WORDS_IN_A_CODE)?.join("-") ?? "");
  return (readings.find((code) => code && tidy.includes(code)) ?? readings.find(Boolean)) || tidy;
}

/** @param {string} typed */
export async function codeMeant(typed) {
  return mendCode(typed, await (await fetch(assetUrl("code-words.json"))).json());
}
