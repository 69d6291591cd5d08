// Help at the table: with this very turn, and with the game.
import { houseRules } from "../room/sentences.js";
import { button, icon } from "../ui/controls.js";
import { closing, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { prefs } from "../ui/preferences.js";
import { listOf, t } from "../ui/words.js";
import { askForHint, askToTakeBack, mayTakeBack } from "./dock.js";
import { waysToLearn } from "./frame.js";

/** Whatever has a button at the table just now is left out. @param {import("./table.js").Table} table */
export function openHelp(table) {
  const { room, turn } = table;
  /** @param {() => void} close */
  function draw(close) {
    const [{ view }, { simple }] = [room, prefs];
    const [rules, mayMove] = [houseRules(view), turn.isMine && !turn.isHidden];
    /** @type {(picture: import("../ui/controls.js").Icon, label: string, act: () => unknown, kind?: string) => VNode} */
    const entry = (picture, label, act, kind) =>
      button([icon(picture), t(label)], closing(close, act), kind, { key: label });
    return [
      h(
        "div.entries",
        null,
        mayMove && entry("next", "help.guide", () => table.guide(), ".primary"),
        mayMove && simple && view.hints_allowed && entry("bulb", "turn.hint", () => askForHint(table)),
        mayTakeBack(view) &&
          (simple || turn.isMine || turn.curtain) &&
          entry("undo", "take_back", () => askToTakeBack(room)),
        simple && view.turn && entry("finger", "point", () => table.together.point(false)),
        waysToLearn(view.variant).map(([picture, label, open]) => entry(picture, label, open)),
      ),
      view.turn && h("small", null, t("help.marks")),
      rules.length > 0 && h("p.event", null, `${t("rules")}: ${listOf(rules)}`),
    ];
  }
  openDialog({ title: () => t("help"), draw });
}
