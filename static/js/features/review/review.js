// A finished game, turn by turn. The server judges it; this only shows what the server found.
import { api, errorOf, isPassing } from "../../net/api.js";
import { secret } from "../../net/person.js";
import { memberOf } from "../../room/members.js";
import { download } from "../../room/records.js";
import { remarkText } from "../../room/remarks.js";
import { button, icon, iconButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { announce, h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { isFree } from "../../ui/keys.js";
import { closeLayers, firstQuery, openLayer, setQuery } from "../../ui/layers.js";
import { retry, sleep } from "../../ui/retry.js";
import { explain, t } from "../../ui/words.js";
import { Bookmark, placeIn } from "./address.js";
import { chartView } from "./chart.js";
import { offerToContinue } from "./continuing.js";
import { lessonButton } from "./lessons.js";
import { endingView, playersView, trendView } from "./overview.js";
import { Retry } from "./retry.js";
import { Stage, coloursOf } from "./stage.js";
import { stepTitle, turnView } from "./turn.js";

/** @import { OpenLesson } from "./lessons.js" */
/** @import { Place } from "./stage.js" */

const POLL = 700;

class Viewer {
  stage = new Stage(() => [/** @type {Wire.Review} */ (this.review), this.place]);
  /** Until `share` is 1, only its first turns. @type {Wire.Review | null} */
  review = null;
  share = 0;
  /** @type {Wire.Error | null} */
  error = null;
  /** @type {Wire.GameLoss[]} */
  trend = [];
  /** @type {Place} */
  place = { step: 0, better: false, further: 0 };
  /** The turns that are being tried again. Without a `retry`, the answer is on show.
   * @type {{indexes: number[], at: number, retry: Retry | null, close: () => void} | null} */
  drill = null;
  open = true;
  /** The step to go back to, until the review has come that far. */
  #awaited;
  #gamesBefore;

  /** @param {RoomAccess} room @param {number} game @param {OpenLesson} openLesson */
  constructor(room, game, openLesson) {
    this.openLesson = openLesson;
    this.room = room;
    this.game = game;
    this.bookmark = new Bookmark(room.code, game);
    this.#awaited = this.bookmark.step;
    this.#gamesBefore = room.view.game;
  }

  async load() {
    const ask = () => this.room.api(`/games/${this.game}/review`);
    while (this.open) {
      const answer = await retry(ask, (thrown) => this.#mayAskAgain(thrown)).catch(() => null);
      if (!answer || !this.open) return;
      this.#take(answer);
      redraw();
      if (this.share === 1) return this.#loadTrend();
      await sleep(POLL);
    }
  }

  /** @param {unknown} thrown */
  #mayAskAgain(thrown) {
    this.error = errorOf(thrown);
    redraw();
    return this.open && isPassing(this.error);
  }

  /** A server that has restarted, or another worker, may be further behind. @param {Wire.ReviewProgress} answer */
  #take({ progress, review, so_far }) {
    this.error = null;
    const latest = review ?? so_far;
    if (!latest || progress < this.share) return;
    const players = latest.players.map((player) => ({
      ...player,
      look: memberOf(this.room.view, player.member ?? -1)?.look,
    }));
    [this.review, this.share] = [{ ...latest, players }, progress];
    if (this.#awaited && this.#awaited <= latest.turns.length) this.go(this.#awaited);
    else if (this.#awaited && progress === 1) this.go(0);
    if (!this.place.step) this.stage.board.follow();
  }

  /** Someone who is no person here has no trend, and the review is whole without it. */
  async #loadTrend() {
    this.trend = (await api("me/losses", { token: this.room.token }).catch(() => null))?.games ?? [];
    redraw();
  }

  /** @param {Place} place */
  show = (place) => {
    this.place = place;
    this.#awaited = 0;
    this.bookmark.move(place.step);
    this.stage.follow();
    redraw();
  };

  /** @param {number} step */
  go = (step) => {
    const { review } = this;
    if (!review || step < 0 || step > review.turns.length) return;
    this.show({ step, better: false, further: 0 });
    if (step) announce(`${stepTitle(review, step)}. ${remarkText(review.turns[step - 1].reason)}`);
  };

  /** @param {number[]} indexes */
  tryAgain = (indexes) => {
    const close = openLayer({
      onClose: () => (this.drill = null),
      onEscape: () => Boolean(this.drill?.retry?.surface.letGo()),
    });
    this.drill = { indexes, at: 0, retry: this.#retryOf(indexes[0]), close };
    redraw();
  };

  /** @param {number} index */
  #retryOf(index) {
    /** @type {(route: string, body: unknown) => Promise<any>} */
    const post = (route, body) => this.room.api(`/games/${this.game}/turns/${index}/${route}`, { body });
    const retry = new Retry(/** @type {Wire.Review} */ (this.review), index, post);
    retry.surface.focusRack();
    return retry;
  }

  /** The slider and a board that pans have their own use for the arrows. @param {KeyboardEvent} event */
  onKey = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !this.drill && isFree(event)) this.go(this.place.step + by);
  };

  /** When it is the reader's turn, the dialog itself calls them. */
  overtakenView() {
    const { game, turn, yours } = this.room.view;
    if (game === this.#gamesBefore || !turn || !yours.length || yours.includes(turn.seat)) return null;
    const go = button(t("review.to_game"), closeLayers, ".small.primary");
    return h("div.prompt.review-call", null, h("p", { role: "alert" }, t("review.overtaken")), go);
  }

  draw() {
    const { review, drill, place } = this;
    if (!review) return h("div.review-wait", null, this.#progressView());
    if (drill?.retry) return drill.retry.view(this.#drillView(drill));
    return h(
      "div.review",
      { style: coloursOf(review) },
      h("div.review-board", null, this.stage.board.draw()),
      h("div.review-steps", null, drill ? this.#drillView(drill) : this.#stepsView(review)),
      h("div.review-side", { key: place.step }, place.step ? this.#turnView(review) : this.#overview(review)),
    );
  }

  /** @param {Wire.Review} review */
  #turnView(review) {
    const lesson = lessonButton(review.turns[this.place.step - 1], review.variant, this.openLesson);
    return turnView(review, this.place, this.show, [lesson, !this.drill && this.#waysView(review)]);
  }

  #progressView() {
    if (this.error) return h("p.problem", { role: "alert" }, explain(this.error));
    return [h("p", null, t("review.wait")), h("progress", { value: this.share, "aria-label": t("review.wait") })];
  }

  /** @param {Wire.Review} review */
  #stepsView(review) {
    const [{ step }, { go }] = [this.place, this];
    return [
      iconButton("next", t("review.previous"), () => go(step - 1), {
        key: "back",
        class: { backwards: true },
        "aria-disabled": !step,
      }),
      chartView(review, this.share, step, go),
      iconButton("next", t("review.next"), () => go(step + 1), { "aria-disabled": step === review.turns.length }),
    ];
  }

  /** @param {Wire.Review} review */
  #overview(review) {
    return [
      endingView(review),
      this.share < 1 ? h("div.review-wait", null, this.#progressView()) : playersView(review, this.go, this.tryAgain),
      trendView(this.trend),
      button(t("review.download"), () => download(this.room, this.game)),
    ];
  }

  /** @param {Wire.Review} review */
  #waysView(review) {
    const index = this.place.step - 1;
    const mayTry = review.turns[index].grade !== "forced";
    return h(
      "div.review-ways",
      null,
      mayTry && button([icon("undo"), t("retry")], () => this.tryAgain([index]), ".small"),
      button([icon("bot"), t("continue")], () => offerToContinue(this, review, index), ".small"),
      button(t("review.overview"), () => this.go(0), ".small"),
    );
  }

  /** @param {NonNullable<Viewer["drill"]>} drill */
  #drillView(drill) {
    const { indexes, at, retry, close } = drill;
    const isLast = at === indexes.length - 1;
    const answer = () => {
      drill.retry = null;
      this.show({ step: indexes[at] + 1, better: Boolean(retry?.turn.best), further: 0 });
    };
    const next = () => {
      if (!isLast) Object.assign(drill, { at: at + 1, retry: this.#retryOf(indexes[at + 1]) });
      else close();
      if (isLast && indexes.length > 1) this.go(0);
      redraw();
    };
    return h(
      "div.retry-ways",
      null,
      indexes.length > 1 && h("small", null, t("retry.count", { number: at + 1, count: indexes.length })),
      retry && button(t("retry.answer"), answer, ".small"),
      button(t(isLast ? "retry.done" : "retry.next"), next, ".small", {
        key: "next",
        class: { primary: !retry || retry.isSolved },
      }),
    );
  }
}

/** @type {(room: RoomAccess, game: number, openLesson: OpenLesson) => void} */
export function openReview(room, game, openLesson) {
  const viewer = new Viewer(room, game, openLesson);
  function onClose() {
    viewer.open = false;
    viewer.drill?.close();
    viewer.bookmark.hide();
  }
  const title = () => (viewer.drill ? t("retry") : t("review", { number: game }));
  openDialog({ title, draw: () => [viewer.draw(), viewer.overtakenView()], full: true, onKey: viewer.onKey, onClose });
  viewer.bookmark.show();
  viewer.load();
}

/** Opens the review that the page's address named. On a circle's page, that is in a room that the reader has been in.
 * @type {(room: RoomAccess | null, openLesson: OpenLesson) => Promise<void>} */
export async function resumeReview(room, openLesson) {
  const place = placeIn(firstQuery);
  room ??= place?.code ? await accessTo(place.code).catch(() => null) : null;
  if (!place || !room) return setQuery("");
  new Bookmark(room.code, place.game).remember(place.step);
  openReview(room, place.game, openLesson);
}

/** @type {(code: string) => Promise<RoomAccess>} */
async function accessTo(code) {
  const token = secret();
  /** @type {RoomAccess["api"]} */
  const ask = (path, options) => api(`rooms/${code}${path}`, { token, ...options });
  return { code, token, view: await ask(""), api: ask };
}
