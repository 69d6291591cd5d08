// Who is ahead tonight, this year and over all time, and each member's own figures.
import { complain } from "../../net/circle.js";
import { avatar, button, dots, nameTag, youTag } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { language, listOf, nameOf, t } from "../../ui/words.js";
import { chartView } from "./chart.js";
import { medal } from "./medals.js";
import { byPlace, isAheadOnPoints, recordOf } from "./order.js";

/** @import { CircleFeed } from "../../net/circle.js" */

/** For how long a night that is over stays the news. */
const AFTERGLOW = 12 * 3600;
const FIRST_ROWS = 10;
/** With more games than this, medals are counted instead of laid out. */
const FEW_GAMES = 4;

/** @param {number} share */
const percent = (share) => share.toLocaleString(language(), { style: "percent" });

/** @param {number} points */
const signed = (points) => points.toLocaleString(language(), { signDisplay: "exceptZero" });

/** The night of rounds that is on, or has only just ended. @param {CircleFeed} circle */
export function tonight(circle) {
  const { night } = circle.view;
  return night?.round && (night.on || circle.now() - night.at < AFTERGLOW) ? night : null;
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
    const asked = JSON.stringify([
      period,
      games,
      this.#circle.connections,
      members.map(({ member, name }) => [member, name]),
    ]);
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
    if (!view.games) return null;
    const period = this.#period;
    const fetched = this.#fetched.period === period ? this.#fetched.standings : null;
    const rows = period === "night" ? (view.night?.standings ?? []) : fetched;
    return h(
      "section.card.circle-standings",
      { key: "standings" },
      h("h2", null, t("circle.standings"), tv && ` · ${this.#nameOf(period)}`),
      !tv && this.#periodsView(),
      !rows ? dots() : rows.length ? this.#contentView(byPlace(rows)) : h("small", null, t("circle.standings.none")),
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
    const year = Number(this.#period);
    const months = year === view.year ? new Date(this.#circle.now() * 1000).getMonth() + 1 : 12;
    const showAll = () => {
      this.#showsAll = true;
      redraw();
    };
    return [
      h("small", null, t("circle.order")),
      h(
        "ol.circle-ranks",
        null,
        shown.map((row) => this.#rowView(rows, rows.indexOf(row))),
      ),
      !tv && shown.length < rows.length && button(t("circle.everyone"), showAll, ".plain.small"),
      !tv &&
        h(
          "details",
          null,
          h("summary", null, t("circle.more")),
          recordsView(rows),
          year > 0 && chartView(rows, view.me, months),
          h("h3", null, t("circle.counting")),
          h("small", null, t("circle.counting.how")),
        ),
    ];
  }

  /** @type {(rows: Wire.Standing[], index: number) => VNode} */
  #rowView(rows, index) {
    const [row, next] = rows.slice(index);
    const own = row.member === this.#circle.view.me && !this.#circle.tv;
    const name = nameTag(this.#circle.member(row.member) ?? row);
    const explains = !this.#circle.tv && isAheadOnPoints(rows, index); // A television has one line for each.
    const facts = [recordOf(row), explains && t("circle.on_points", { name: nameOf(next) })];
    return h(
      "li",
      { key: row.member, class: { own, gone: row.left } },
      h(
        "button",
        { type: "button", onclick: () => this.#openFigures(row) },
        h("b.circle-rank", null, row.place),
        avatar(row),
        h(
          "span.circle-who",
          null,
          h("span.named", null, name, own && youTag()),
          h("small", null, facts.filter(Boolean).join(" · ")),
        ),
        placesView(row),
      ),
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

/** @param {Wire.Standing} row */
function placesView({ places, games }) {
  const taken = places.flatMap((count, index) => (count ? { count, place: index + 1 } : []));
  const label = listOf(taken.map(({ count, place }) => `${count} × ${t("circle.place", { form: place })}`));
  const medals = taken.map(({ count, place }) =>
    games > FEW_GAMES ? h("span", null, medal(place), `×${count}`) : Array.from({ length: count }, () => medal(place)),
  );
  return h("span.circle-places", { role: "img", "aria-label": label }, medals);
}

/** @param {Wire.Standing[]} rows */
function recordsView(rows) {
  /** @param {"best_game" | "best_turn"} key */
  function bestOf(key) {
    const best = Math.max(...rows.map((row) => row[key]));
    const names = listOf(rows.filter((row) => row[key] === best).map(nameOf));
    return best > 0 && h("div", null, h("dt", null, t(`circle.${key}`)), h("dd", null, best, h("small", null, names)));
  }
  return h("dl.circle-figures", null, bestOf("best_game"), bestOf("best_turn"));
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
