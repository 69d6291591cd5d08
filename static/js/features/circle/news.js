// What members have done that concerns the others, and who waits for an answer.
import { avatar, button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { tell } from "../../ui/notices.js";
import { dateOf } from "../../ui/times.js";
import { nameOf, t } from "../../ui/words.js";

/** @import { CircleFeed } from "../../net/circle.js" */

const SHOWN = 3;

/** Of what others did. A declined invitation is told at its table. @param {CircleFeed} circle */
const newsFor = ({ view }) => view.news.filter(({ by, deed }) => by !== view.me && deed !== "declined");

/** @type {(circle: CircleFeed, news: Wire.CircleNews) => string} */
function sentenceOf(circle, { deed, by, by_name, whom, whom_name }) {
  const name = nameOf(circle.member(by) ?? { name: by_name });
  const other = nameOf(circle.member(whom) ?? { name: whom_name ?? "" });
  const form = whom === circle.view.me ? "you" : whom === by ? "self" : "other";
  return t(`circle.news.${deed}`, { name, other, form });
}

export class News {
  #circle;
  #toldUntil;

  /** @param {CircleFeed} circle */
  constructor(circle) {
    this.#circle = circle;
    this.#toldUntil = Math.max(0, ...circle.view.news.map(({ at }) => at));
  }

  refresh() {
    for (const news of newsFor(this.#circle).filter(({ at }) => at > this.#toldUntil)) {
      tell(sentenceOf(this.#circle, news));
      this.#toldUntil = news.at;
    }
  }

  view() {
    const rows = newsFor(this.#circle)
      .slice(-SHOWN)
      .map((news) => h("li", null, sentenceOf(this.#circle, news), h("small", null, dateOf(news.at))));
    return rows.length > 0 && h("ul.circle-news", { "aria-label": t("circle.news") }, rows.reverse());
  }
}

/** The first who asks from a table to come in. @param {CircleFeed} circle */
export function knockView(circle) {
  const [first] = circle.view.knocks;
  if (!first || circle.view.only_plays || circle.me.screen) return null;
  const answer = (/** @type {boolean} */ agree) => circle.send({ type: "answer_knock", knock: first.knock, agree });
  return h(
    "div.prompt",
    { key: `knock ${first.knock}` },
    avatar(first),
    h("p", { role: "alert" }, t("circle.knocks", { name: nameOf(first), circle: nameOf(circle.view) })),
    h(
      "div.row",
      null,
      button(t("circle.knocks.yes"), () => answer(true), ".small.primary"),
      button(t("circle.knocks.no"), () => answer(false), ".small"),
    ),
  );
}

/** For one whose phone slept through the start of the round. @param {CircleFeed} circle */
export function missedRound(circle) {
  const { night, me } = circle.view;
  if (!night?.on || !night.missed.includes(me) || circle.me.resting || circle.tv) return "";
  const starter = circle.member(night.by);
  const name = starter ? nameOf(starter) : t("circle.somebody");
  return t("circle.round.missed", { name, number: night.round });
}
