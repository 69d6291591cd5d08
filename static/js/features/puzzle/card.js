// The puzzle's card on the home page. It asks the server nothing.
import { button, icon } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/** A shared result's link ends with this. */
export const PUZZLE_HASH = "#puzzle";

/** @param {() => unknown} open */
export const puzzleCard = (open) =>
  button(
    [h("span", null, h("b", null, t("puzzle")), " ", h("small", null, t("puzzle.note"))), icon("next")],
    open,
    ".puzzle-card",
    { key: "puzzle" },
  );
