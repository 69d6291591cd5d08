// The catalogue: words/<language>/<area>.js, each fetched when it is first needed.
import { assetUrl } from "./assets.js";
import { prefs } from "./preferences.js";

export const LANGUAGES = { en: "English", de: "Deutsch", fr: "Français" };

/** @type {Record<string, Words>} */
const catalogues = {};
/** @type {Set<string>} */
const areas = new Set();
/** @type {Record<string, Promise<Words>>} */
const files = {};
/** Kept, since they are slow to make. @type {Record<string, {plurals: Intl.PluralRules, lists: Intl.ListFormat}>} */
const grammars = {};

/** @type {string | undefined} */
let spoken;

export function language() {
  if (prefs.language in LANGUAGES) return prefs.language;
  return (spoken ??= navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in LANGUAGES) ?? "en");
}

const grammar = (tag = language()) =>
  (grammars[tag] ??= { plurals: new Intl.PluralRules(tag), lists: new Intl.ListFormat(tag) });

/** The first words come inside the page. @type {(tag: string, area: string) => Promise<Words>} */
async function fetchWords(tag, area) {
  const inPage = area === "common" && document.getElementById(`words-${tag}`)?.textContent;
  if (inPage) return JSON.parse(inPage);
  const answer = await fetch(assetUrl(`words/${tag}/${area}.json`));
  if (!answer.ok) throw new Error(answer.statusText);
  return answer.json();
}

/** Makes some areas ready, and every earlier one too if the language is another. @param {string[]} wanted */
export async function loadWords(wanted, tag = language()) {
  for (const area of wanted) areas.add(area);
  const loading = [...areas].map((area) => (files[`${tag}/${area}`] ??= fetchWords(tag, area)));
  Object.assign((catalogues[tag] ??= {}), ...(await Promise.all(loading)));
}

/** French writes “d’Ada” and “de Ben”. @type {(text: string, values: Record<string, unknown>) => string} */
const elided = (text, values) =>
  text.replace(/\b(d|qu)e (?=\{(\w+)\})/g, (word, stem, name) =>
    /^[aeiou]/i.test(String(values[name]).normalize("NFD")) ? `${stem}’` : word,
  );

/** A text has {blanks} for `values`, and names a button by that button's own [key].
 * @type {(key: string, values?: Record<string, unknown>) => string} */
export function t(key, values = {}) {
  let text = catalogues[language()]?.[key] ?? key;
  if (typeof text !== "string") {
    text = text[String(values.form ?? grammar().plurals.select(Number(values.count)))] ?? text.other;
  }
  if (language() === "fr") text = elided(text, values);
  return text.replace(/\{(\w+)\}|\[([\w.]+)\]/g, (_, name, button) => (name ? String(values[name]) : t(button)));
}

/** @param {string} piece */
export function pieceName(piece) {
  const [colour, shape] = piece.split(" ");
  return t(`shape.${shape}`, { colour: t(`colour.${colour}`, { form: t("gender", { form: shape }) }) });
}

/** A name for use in a sentence, where right-to-left script must not reorder the words around it.
 * @param {{name: string, twin?: number, bot?: string | null}} person */
export function nameOf({ name, twin, bot }) {
  if (bot) name = t(`bot.${bot}`);
  const safe = /[\u0590-\u08ff\u200f-\u202e\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
  return twin ? `${safe} (${twin})` : safe;
}

/** @param {string[]} items */
export const listOf = (items) => grammar().lists.format(items);

/** @param {Wire.Error} error */
export function explain(error) {
  const key = `refusal.${error.cause ?? error.code}`;
  const text = t(key, { count: error.count, piece: error.piece && pieceName(error.piece) });
  return text === key ? error.message : text;
}
