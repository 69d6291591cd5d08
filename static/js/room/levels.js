// The computer players, as a newcomer chooses between them.
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

export const levels = () => ["even", "easy", "greedy", "strong", "expert"].map((level) => [level, t(`level.${level}`)]);

/** A bot that doesn't always do its best says so. @param {string} level */
export const levelNote = (level) => level === "even" && h("small.level-note", null, t("level.even.note"));
