// The tables of the next round as everyone sees them, and the tap that starts them.
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { listOf, nameOf, t } from "../../ui/words.js";
import { rulesInWords } from "./round-rules.js";
import { faceOf, tablesList } from "./tables.js";

/** @import { CircleFeed } from "../../net/circle.js" */

/** @param {Wire.CircleView} view */
export const roundsSoFar = ({ night }) => (night?.on ? night.round : 0);

/** @param {Wire.CircleView} view */
export const dealtIn = ({ next_round }) => next_round.tables.flatMap(({ players }) => players);

/** @param {Wire.CircleView} view */
export const roundTitle = (view) =>
  roundsSoFar(view) ? t("circle.round.next", { number: roundsSoFar(view) + 1 }) : t("circle.round.first");

/** @param {CircleFeed} circle */
export function plannedView(circle) {
  /** @type {(table: Wire.NextTable, place: number) => VNode} */
  const tableView = ({ players, rules }, place) =>
    h(
      "li.circle-table",
      { class: { own: !circle.tv && players.includes(circle.view.me) } },
      h("h3", null, t("circle.table", { number: place + 1 })),
      h(
        "ol",
        null,
        circle.among(players).map((each) => h("li.circle-face", { key: each.member }, faceOf(each))),
      ),
      rules && h("p.tag.hot", null, listOf(rulesInWords(rules)) || t("rule.none")),
    );
  return tablesList(circle.view.next_round.tables.map(tableView));
}

/** What will be played, and who has arranged it. @param {CircleFeed} circle */
export function factsOf(circle) {
  const { variant, rules, by } = circle.view.next_round;
  const arranger = by !== circle.view.me && circle.member(by);
  const credit = arranger ? [t("circle.arranged", { name: nameOf(arranger) })] : [];
  return [t(`variant.${variant}`), ...rulesInWords(rules), ...credit].join(" · ");
}

/** Those who have dropped away are one tap from a seat. @param {CircleFeed} circle */
export function missingView(circle) {
  const { next_round, rounds, only_plays } = circle.view;
  const missing = circle.among(next_round.missing);
  function dealIn() {
    for (const { member } of missing) circle.send({ type: "deal_in", rounds, member, playing: true });
  }
  return (
    missing.length > 0 &&
    h(
      "div.caution.row",
      { key: "missing" },
      h("p.wide", null, t("circle.round.missing", { names: listOf(missing.map(nameOf)) })),
      !circle.tv && !only_plays && button(t("circle.round.call"), dealIn, ".small"),
    )
  );
}

/** @param {CircleFeed} circle */
function obstacleOf(circle) {
  if (dealtIn(circle.view).length < 2) return t("circle.round.few");
  const alone = circle.view.next_round.tables.flatMap(({ players }) => (players.length < 2 ? players : []));
  const names = listOf(circle.among(alone).map(nameOf));
  return names && t("circle.round.alone", { names, count: alone.length });
}

/** @param {CircleFeed} circle */
export function startView(circle) {
  const [{ rounds, next_round }, played, obstacle] = [circle.view, roundsSoFar(circle.view), obstacleOf(circle)];
  const label = played ? t("circle.round.start", { number: played + 1 }) : t("circle.night.start");
  const start = () => circle.send({ type: "start_round", rounds, mark: next_round.mark });
  const props = { disabled: Boolean(obstacle), class: { busy: circle.isPending("start_round") } };
  return [obstacle && h("p", { role: "status" }, obstacle), button(label, start, ".primary.big", props)];
}
