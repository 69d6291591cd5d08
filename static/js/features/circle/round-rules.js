// The house rules of a circle's rounds, or of one table in the next.
import { HOUSE_RULES, duration } from "../../room/sentences.js";
import { choice, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { listOf, t } from "../../ui/words.js";

/** @import { CircleFeed } from "../../net/circle.js" */

const CLOCKS = [30, 60, 120, 300, 900];

/** @param {Wire.SettingsView} rules */
const isGentle = (rules) => HOUSE_RULES.every((rule) => rules[rule]);

/** Those that differ from the published game. @param {Wire.SettingsView} rules */
export const rulesInWords = (rules) => [
  ...(isGentle(rules) ? [t("rule.child")] : HOUSE_RULES.flatMap((rule) => (rules[rule] ? t(`rule.${rule}`) : []))),
  ...(rules.turn_seconds ? [t("rule.clock.set", { time: duration(rules.turn_seconds) })] : []),
];

/** With no `table`, for all tables. @type {(circle: CircleFeed, table?: Wire.NextTable) => Child} */
export function rulesView(circle, table) {
  const [{ rules: common }, table_of] = [circle.view.next_round, table?.players[0]];
  /** What was just chosen shows before the server has stored it. @type {Wire.SettingsView} */
  const rules = Object.assign(
    { ...(table?.rules ?? common) },
    ...circle.pending.filter((wish) => wish.type === "set_rules" && wish.table_of === table_of),
  );
  const set = (/** @type {Partial<Wire.SettingsView>} */ changes) =>
    circle.send({ type: "set_rules", table_of, ...changes });
  /** A child gets no clock. Switched off, a table plays as the others do. @param {boolean} on */
  function beGentle(on) {
    const all = Object.fromEntries(HOUSE_RULES.map((rule) => [rule, on]));
    if (on) set({ ...all, turn_seconds: null });
    else set(table && !isGentle(common) ? common : all);
  }
  const offered = new Set([...CLOCKS, ...(rules.turn_seconds ? [rules.turn_seconds] : [])]);
  const clocks = [["", t("rule.clock.none")], ...[...offered].map((seconds) => [String(seconds), duration(seconds)])];
  return [
    toggle(t("rule.child"), isGentle(rules), beGentle, t("rule.child.note")),
    h(
      "details",
      null,
      h("summary", null, t("rules"), h("small", null, listOf(rulesInWords(rules)) || t("rule.none"))),
      HOUSE_RULES.map((rule) =>
        toggle(t(`rule.${rule}`), rules[rule], (on) => set({ [rule]: on }), t(`rule.${rule}.note`)),
      ),
      h(
        "div.setting",
        null,
        h("span", null, t("rule.clock"), h("small", null, t("rule.clock.note"))),
        choice(t("rule.clock"), String(rules.turn_seconds ?? ""), clocks, (seconds) =>
          set({ turn_seconds: Number(seconds) || null }),
        ),
      ),
    ),
  ];
}
