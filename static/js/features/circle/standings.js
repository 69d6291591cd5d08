// Who is ahead tonight, this year and over all time, and each member's own figures.
import { complain } from "../../net/circle.js";
import { button, dots, icon, nameTag } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { language, listOf, nameOf, t } from "../../ui/words.js";
import { chartView } from "./chart.js";

/** @import { CircleFeed } from "../../net/circle.js" */

/** For how long a night that is over stays the news. */
const AFTERGLOW = 12 * 3600;
const FIRST_ROWS = 12;

/** @param {number} share */
const percent = (share) => share.toLocaleString(language(), { style: "percent" });

/** @param {number} points */
const signed = (points) => points.toLocaleString(language(), { signDisplay: "exceptZero" });

/** The night of rounds that is on, or has only just ended. @param {CircleFeed} circle */
export function tonight(circle) {
  const { night } = circle.view;
  return night?.round && (night.on || circle.now() - night.at < AFTERGLOW) ? night : null;
}

/** @param {CircleFeed} circle */
export function winnerView(circle) {
  const night = tonight(circle);
  const winners = night?.on ? [] : (night?.standings.filter(({ rank }) => rank === 1) ?? []);
  const text = t("circle.night.won", { names: listOf(winners.map(nameOf)), count: winners.length });
  return winners.length > 0 && h("p.circle-winner", { role: "status" }, icon("crown"), text);
}

export class Standings {
  /** Until one is chosen, it follows from what is going on. */
  #chosen = "";
  #showsAll = false;
  /** @type {Wire.Standings & {period: string}} */
  #fetched = { period: "", standings: [], years: [] };
  #asked = "";
  #circle;

  /** @param {CircleFeed} circle */
  constructor(circle) {
    this.#circle = circle;
  }

  get #period() {
    return this.#chosen || (tonight(this.#circle) ? "night" : String(this.#circle.view.year));
  }

  /** Fetches them again if they may have changed. The night's come with the view. */
  async refresh() {
    const { games, year, members } = this.#circle.view;
    const period = this.#period === "night" ? String(year) : this.#period;
    const asked = JSON.stringify([period, games, members.map(({ member, name }) => [member, name])]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    const answer = await this.#circle.api(`/standings?period=${period}`).catch(complain);
    if (asked !== this.#asked) return;
    if (answer) this.#fetched = { ...answer, period };
    else this.#asked = "";
    redraw();
  }

  view() {
    const { view, tv } = this.#circle;
    const period = this.#period;
    const fetched = this.#fetched.period === period ? this.#fetched.standings : null;
    const rows = period === "night" ? (view.night?.standings ?? []) : fetched;
    return h(
      "section.card.circle-standings",
      { key: "standings" },
      h("h2", null, t("circle.standings"), tv && ` · ${this.#nameOf(period)}`),
      !tv && view.games > 0 && this.#periodsView(),
      !rows ? dots() : rows.length ? this.#contentView(rows) : h("small", null, t("circle.standings.none")),
    );
  }

  /** @param {string} period */
  #nameOf(period) {
    if (period === "night")
      return t(this.#circle.view.night?.on || tonight(this.#circle) ? "circle.tonight" : "circle.last_night");
    return period === "all" ? t("circle.all_time") : period;
  }

  #periodsView() {
    const { night, year } = this.#circle.view;
    const periods = [...(night ? ["night"] : []), ...new Set([year, ...this.#fetched.years].map(String)), "all"];
    /** @param {string} period */
    const choose = (period) => {
      this.#chosen = period;
      this.refresh();
      redraw();
    };
    const buttons = periods.map((period) =>
      button(this.#nameOf(period), () => choose(period), ".small.wide", { "aria-pressed": period === this.#period }),
    );
    return h("div.row.circle-periods", null, buttons);
  }

  /** @param {Wire.Standing[]} rows */
  #contentView(rows) {
    const { view, tv } = this.#circle;
    const shown = rows.filter(
      (row, place) => place < FIRST_ROWS || (!tv && (this.#showsAll || row.member === view.me)),
    );
    const heads = ["games", "wins", "form"].map((key) =>
      h("th", { scope: "col" }, t(`circle.${key}`), key === "form" && h("small", null, t("circle.lead.short"))),
    );
    const year = Number(this.#period);
    const months = year === view.year ? new Date(this.#circle.now() * 1000).getMonth() + 1 : 12;
    const showAll = () => {
      this.#showsAll = true;
      redraw();
    };
    return [
      h(
        "table",
        null,
        h("thead", null, h("tr", null, h("td"), heads)),
        h(
          "tbody",
          null,
          shown.map((row) => this.#rowView(row)),
        ),
      ),
      !tv && shown.length < rows.length && button(t("circle.everyone"), showAll, ".plain.small"),
      h("small", null, t("circle.order")),
      !tv && [
        recordsView(rows),
        year > 0 && chartView(rows, view.me, months),
        h("details", null, h("summary", null, t("circle.counting")), h("small", null, t("circle.counting.how"))),
      ],
    ];
  }

  /** @param {Wire.Standing} row */
  #rowView(row) {
    const name = nameTag(this.#circle.member(row.member) ?? row);
    const open = h(
      "button",
      { type: "button", onclick: () => this.#openFigures(row) },
      h("span", null, row.rank),
      name,
    );
    return h(
      "tr",
      { key: row.member, class: { own: row.member === this.#circle.view.me && !this.#circle.tv, gone: row.left } },
      h("th", { scope: "row" }, open),
      h("td", null, row.games),
      h("td", null, row.wins),
      h("td", null, percent(row.form), h("small", null, signed(row.lead))),
    );
  }

  /** @param {Wire.Standing} row */
  #openFigures(row) {
    const period = this.#period;
    /** @type {Wire.Duel[] | null} */
    let duels = null;
    this.#circle.api(`/standings/${row.member}?period=${period}`).then((answer) => {
      duels = answer.duels;
      redraw();
    }, complain);
    const figures = { ...row, form: percent(row.form), lead: signed(row.lead) };
    const keys = /** @type {const} */ (["games", "wins", "form", "lead", "best_game", "best_turn"]);
    const draw = () => [
      h(
        "dl.circle-figures",
        null,
        keys.map((key) => h("div", null, h("dt", null, t(`circle.${key}`)), h("dd", null, figures[key]))),
      ),
      duels ? duels.length > 0 && duelsView(duels) : dots(),
    ];
    openDialog({ title: () => `${nameOf(row)} · ${this.#nameOf(period)}`, draw });
  }
}

/** @param {Wire.Standing[]} rows */
function recordsView(rows) {
  /** @param {"best_game" | "best_turn"} key */
  function recordOf(key) {
    const best = Math.max(...rows.map((row) => row[key]));
    const names = listOf(rows.filter((row) => row[key] === best).map(nameOf));
    return best > 0 && h("div", null, h("dt", null, t(`circle.${key}`)), h("dd", null, best, h("small", null, names)));
  }
  return h("dl.circle-figures", null, recordOf("best_game"), recordOf("best_turn"));
}

/** @param {Wire.Duel[]} duels */
function duelsView(duels) {
  const keys = /** @type {const} */ (["ahead", "level", "behind"]);
  const heads = ["against", ...keys].map((key) => h("th", { scope: "col" }, t(`circle.${key}`)));
  const rows = duels.map((duel) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, nameTag(duel)),
      keys.map((key) => h("td", null, duel[key])),
    ),
  );
  return h("table.circle-duels", null, h("thead", null, h("tr", null, heads)), h("tbody", null, rows));
}
