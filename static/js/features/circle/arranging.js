// For those who want to: moving people between the next round's tables, and giving each its rules.
import { SEATS } from "../../room/members.js";
import { button, icon, iconButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { listOf, nameOf, t } from "../../ui/words.js";
import { dealtIn, plannedView, roundTitle, startView } from "./next-round.js";
import { rulesInWords, rulesView } from "./round-rules.js";
import { faceOf } from "./tables.js";

/** @import { CircleFeed } from "../../net/circle.js" */
/** @typedef {(variant: Variant, pick: (variant: Variant) => unknown) => VNode} GamePicker */

class Arrangement {
  /** The member who was tapped, and waits for a seat. @type {number | null} */
  #lifted = null;
  #circle;
  #gamePicker;

  /** @param {CircleFeed} circle @param {GamePicker} gamePicker */
  constructor(circle, gamePicker) {
    this.#circle = circle;
    this.#gamePicker = gamePicker;
  }

  /** Somebody else may have taken them out meanwhile. */
  get #mover() {
    return dealtIn(this.#circle.view).some((each) => each === this.#lifted) && this.#circle.member(this.#lifted);
  }

  view() {
    const circle = this.#circle;
    const { next_round, rounds, only_plays } = circle.view;
    if (only_plays) return [plannedView(circle), h("div.circle-submit", null, startView(circle))];
    const mix = () => circle.send({ type: "mix_tables", rounds });
    return [
      h(
        "div.row.circle-advice",
        null,
        h("p.wide", null, t("circle.move.how")),
        iconButton("shuffle", t("circle.mix"), mix),
      ),
      h(
        "ul.circle-tables.arranging",
        null,
        next_round.tables.map((table, place) => this.#tableView(table, place + 1)),
      ),
      this.#benchView(),
      h("h3", null, t("circle.rules.all")),
      rulesView(circle),
      this.#gamePicker(next_round.variant, (variant) => circle.send({ type: "set_rules", variant })),
      h("div.circle-submit", null, this.#moverView() || startView(circle)),
    ];
  }

  /** @param {number | null} member */
  #lift(member) {
    this.#lifted = member;
    redraw();
  }

  /** @param {{other?: number, swap?: boolean}} where */
  #move(where) {
    const member = Number(this.#lifted);
    this.#circle.send({ type: "move_player", rounds: this.#circle.view.rounds, member, ...where });
    this.#lift(null);
  }

  /** @type {(member: number, playing: boolean) => void} */
  #dealIn(member, playing) {
    this.#circle.send({ type: "deal_in", rounds: this.#circle.view.rounds, member, playing });
    this.#lift(null);
  }

  /** @type {(table: Wire.NextTable, number: number) => VNode} */
  #tableView({ players, rules }, number) {
    const [mover, title] = [this.#mover, t("circle.table", { number })];
    const isTarget = mover && !players.includes(mover.member);
    /** @param {Wire.CircleMember} each */
    const seatView = (each) => {
      const isLifted = each === mover;
      const tap = () =>
        isTarget ? this.#move({ other: each.member, swap: true }) : this.#lift(isLifted ? null : each.member);
      const props = { type: "button", onclick: tap, "aria-pressed": isLifted };
      return h("li", { key: each.member }, h("button.circle-face", props, faceOf(each)));
    };
    const sit = () => this.#move({ other: players[0] });
    const freeSeat = h(
      "button.circle-face.free",
      { type: "button", onclick: sit, disabled: !isTarget, "aria-label": `${t("circle.seat")}: ${title}` },
      h("span.avatar", null, icon("plus")),
      h("span.name", null, t("circle.seat")),
    );
    const ownRules = rules && (listOf(rulesInWords(rules)) || t("rule.none"));
    return h(
      "li.circle-table",
      null,
      h("h3", null, title),
      h("ol", null, this.#circle.among(players).map(seatView), players.length < SEATS && h("li", null, freeSeat)),
      button(ownRules || t("rules"), () => this.#openRules(players[0], title), ".small", {
        "aria-label": `${ownRules || t("rules")}: ${title}`,
        class: { special: rules },
      }),
    );
  }

  /** A table is known by one of its players, since others may come and go. @type {(player: number, title: string) => void} */
  #openRules(player, title) {
    const circle = this.#circle;
    /** @param {() => void} close */
    function draw(close) {
      const table = circle.view.next_round.tables.find(({ players }) => players.includes(player));
      if (!table) return h("p", null, t("refusal.tables_changed"));
      return [
        h("p", null, t("circle.rules.own", { names: listOf(circle.among(table.players).map(nameOf)) })),
        rulesView(circle, table),
        button(t("circle.done"), close, ".primary"),
      ];
    }
    openDialog({ title: () => title, draw });
  }

  #benchView() {
    const { view } = this.#circle;
    const [seated, { missing }] = [dealtIn(view), view.next_round];
    const others = view.members.filter((each) => !each.screen && !each.resting && !seated.includes(each.member));
    const nearness = (/** @type {Wire.CircleMember} */ each) => Number(each.here || missing.includes(each.member));
    /** @param {Wire.CircleMember} each */
    const benched = (each) => {
      const state = h("small", null, t(each.busy ? "circle.playing" : each.here ? "circle.here" : "circle.away"));
      const props = { type: "button", onclick: () => this.#dealIn(each.member, true) };
      return h("li", { key: each.member }, h("button.circle-face", props, faceOf(each), state));
    };
    return (
      others.length > 0 && [
        h("h3", null, t("circle.bench")),
        h("ul.circle-present", null, others.sort((a, b) => nearness(b) - nearness(a)).map(benched)),
      ]
    );
  }

  #moverView() {
    const mover = this.#mover;
    return (
      mover && [
        h("p", { role: "status" }, t("circle.move.where", { name: nameOf(mover) })),
        h(
          "div.row",
          null,
          button(t("circle.move.new"), () => this.#move({}), ".small.wide"),
          button(t("circle.move.out"), () => this.#dealIn(mover.member, false), ".small.wide"),
        ),
      ]
    );
  }
}

/** @type {(() => void) | undefined} */
let close;
let openedAt = 0;

/** @type {(circle: CircleFeed, gamePicker: GamePicker) => void} */
export function openArranging(circle, gamePicker) {
  const arrangement = new Arrangement(circle, gamePicker);
  openedAt = circle.view.rounds;
  const onClose = () => (close = undefined);
  close = openDialog({ title: () => roundTitle(circle.view), draw: () => arrangement.view(), onClose });
}

/** Once its round has started, or the night has ended. @param {Wire.CircleView} view */
export const closeStaleArranging = ({ rounds }) => rounds !== openedAt && close?.();
