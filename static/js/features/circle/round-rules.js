// The house rules of a circle's rounds, as this browser last had them.
import { HOUSE_RULES } from "../../room/sentences.js";
import { keep, recall } from "../../ui/storage.js";

/** @typedef {Record<(typeof HOUSE_RULES)[number], boolean>} HouseRules */

/** @type {(circle: string, rules: HouseRules) => void} */
export const keepRules = (circle, rules) =>
  keep(`rules:${circle}`, Object.fromEntries(HOUSE_RULES.map((rule) => [rule, rules[rule]])));

/** @type {(circle: string) => HouseRules} */
export const recallRules = (circle) =>
  recall(`rules:${circle}`, { open_hands: false, free_opening: false, short_game: false, hints: false });
