// The computer players, as a newcomer chooses between them.
import { h } from "../ui/dom.js";
import { recall } from "../ui/storage.js";
import { t } from "../ui/words.js";

/** The server has more, which keep their names wherever one of them plays. */
const OFFERED = /** @type {const} */ (["easy", "even", "expert"]);

export const levels = () => OFFERED.map((level) => [level, t(`level.${level}`)]);

/** The one that was chosen last, if it is on offer. @returns {Wire.AddBot["level"]} */
export const usualLevel = () =>
  OFFERED.find((level) => level === recall("level", /** @type {string} */ (""))) ?? "even";

/** A bot that doesn't always do its best says so. @param {string} level */
export const levelNote = (level) => level === "even" && h("small.level-note", null, t("level.even.note"));
