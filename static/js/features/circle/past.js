// The circle's finished games, each with its date and a way into its review.
import { ROOT, Refused, api, errorOf } from "../../net/api.js";
import { complain } from "../../net/circle.js";
import { secret } from "../../net/person.js";
import { button } from "../../ui/controls.js";
import { create, h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { dateOf } from "../../ui/times.js";
import { language, nameOf, t } from "../../ui/words.js";
import { comeInto } from "./landing.js";

/** @import { CircleFeed } from "../../net/circle.js" */

const FIRST_SHOWN = 5;
const MORE_SHOWN = 20;

/** Excel splits at semicolons in German and French, and wherever else decimals have a comma. */
function separator() {
  const hasDecimalComma = (0.5).toLocaleString().includes(",");
  return hasDecimalComma || language() !== "en" ? "semicolon" : "comma";
}

export class Past {
  /** The latest, with no gap. @type {Wire.PastGame[]} */
  #games = [];
  #shown = FIRST_SHOWN;
  #asked = 0;
  #connection = 0;
  #isOpening = false;
  #circle;
  #openReview;

  /** @param {CircleFeed} circle @param {(room: RoomAccess, game: number) => unknown} openReview */
  constructor(circle, openReview) {
    this.#circle = circle;
    this.#openReview = openReview;
  }

  async refresh() {
    const { games } = this.#circle.view;
    if (games === this.#asked && (!games || this.#connection === this.#circle.connections)) return;
    [this.#asked, this.#connection] = [games, this.#circle.connections];
    const latest = await this.#fetch("");
    if (games !== this.#asked) return;
    if (!latest.length) return void (this.#asked = 0);
    const next = this.#games.findIndex(({ number }) => number === latest[latest.length - 1].number - 1);
    this.#games = next < 0 ? latest : [...latest, ...this.#games.slice(next)];
    redraw();
  }

  view() {
    const shown = this.#games.slice(0, this.#shown);
    if (!shown.length) return null;
    return h(
      "section.card.circle-past",
      { key: "past" },
      h("h2", null, t("circle.past")),
      h(
        "ol",
        null,
        shown.map((game) => this.#gameView(game)),
      ),
      h(
        "div.row",
        null,
        shown[shown.length - 1].number > 1 && button(t("earlier"), () => this.#showMore(), ".small.wide"),
        button(t("circle.download"), () => this.#download().catch(complain), ".plain.small.wide"),
      ),
    );
  }

  /** @param {Wire.PastGame} game */
  #gameView({ number, at, room, game, variant, counts, seats }) {
    const tags = seats.map((seat) =>
      h(
        "span.tag",
        { class: { hot: seat.won } },
        `${nameOf(seat)} ${seat.score}`,
        seat.gave_up && ` · ${t("circle.unfinished")}`,
      ),
    );
    const facts = [dateOf(at), t(`variant.${variant}`), !counts && t("circle.uncounted")].filter(Boolean);
    return h(
      "li",
      { key: number },
      h("div", null, h("small", null, facts.join(" · ")), h("p", null, tags)),
      room && button(t("circle.review"), () => this.#review(room, game), ".plain.small"),
    );
  }

  /** @type {(query: string) => Promise<Wire.PastGame[]>} */
  async #fetch(query) {
    return (await this.#circle.api(`/results${query}`).catch(complain))?.results ?? [];
  }

  async #showMore() {
    this.#shown += MORE_SHOWN;
    redraw();
    const last = this.#games[this.#games.length - 1];
    const earlier = this.#games.length < this.#shown ? await this.#fetch(`?before=${last.number}`) : [];
    if (last === this.#games[this.#games.length - 1]) this.#games = [...this.#games, ...earlier];
    redraw();
  }

  /** Whoever wasn't in that room comes in as a watcher. @type {(code: string, game: number) => Promise<void>} */
  async #review(code, game) {
    if (this.#isOpening) return;
    this.#isOpening = true;
    const token = secret();
    /** @type {RoomAccess["api"]} */
    const ask = (path, options) => api(`rooms/${code}${path}`, { token, ...options });
    try {
      const view = await ask("").catch(async (thrown) => {
        if (errorOf(thrown).code !== "not_in_room") throw thrown;
        await comeInto(this.#circle, code, true);
        return ask("");
      });
      await this.#openReview({ code, token, view, api: ask }, game);
    } catch (thrown) {
      complain(thrown);
    }
    this.#isOpening = false;
  }

  async #download() {
    const headers = { Authorization: `Bearer ${secret()}` };
    const url = `${ROOT}api/circles/${this.#circle.id}/results.csv?separator=${separator()}`;
    const answer = await fetch(url, { headers });
    if (!answer.ok) throw new Refused((await answer.json()).error);
    const href = URL.createObjectURL(await answer.blob());
    Object.assign(create("a"), { href, download: "qwirkle-results.csv" }).click();
  }
}
