// A finished game, turn by turn. The server judges it; this only shows what the server found.
import { Board } from "../board/board.js";
import { avatar, button, icon, iconButton } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { all, announce, h } from "../core/dom.js";
import { loadStyles, whenLoaded } from "../core/lazy.js";
import { update } from "../core/state.js";
import { explain, loadWords, nameOf, t } from "../core/words.js";
import { download } from "../extras/result.js";
import { errorOf, isPassing } from "../net/api.js";
import { roomApi } from "../net/session.js";
import { chartView } from "./chart.js";
import { highlightsView, reasonOf, stepTitle, turnView } from "./panels.js";

const POLL = 500;
const RETRY = 2000;

/** @type {(review: Wire.Review, step: number, better: boolean) => import("../board/scene.js").Scene} */
function sceneOf({ variant, turns, players }, step, better) {
  const turn = turns[step - 1];
  const earlier = (turn ? turns.slice(0, step - 1) : turns).flatMap(({ made }) => made.placements);
  if (!turn) return { variant, pieces: earlier };
  const { placements } = (better && turn.best) || turn.made;
  const cells = placements.map(([x, y]) => /** @type {Cell} */ ([x, y]));
  const player = /** @type {Wire.SeatView} */ (/** @type {unknown} */ (players[turn.seat]));
  const label = better ? t("review.better") : t("board.last", { name: nameOf(player) });
  const badge = better ? h("span.avatar", null, icon("bulb")) : avatar(player, turn.seat);
  const mark = { seat: better ? -1 : turn.seat, cells, badge, label };
  return { variant, pieces: [...earlier, ...placements], marks: [mark] };
}

class Viewer {
  board = new Board();
  /** @type {Wire.Review | null} */
  review = null;
  /** @type {Wire.Error | null} */
  error = null;
  progress = 0;
  /** 0 is the overview, and the turns count from 1. */
  step = 0;
  better = false;
  open = true;

  /** @param {number} game */
  constructor(game) {
    this.game = game;
  }

  async load() {
    while (this.open && !this.review) {
      try {
        Object.assign(this, await roomApi(`/games/${this.game}/review`), { error: null });
      } catch (thrown) {
        this.error = errorOf(thrown);
      }
      update();
      if (this.error && !isPassing(this.error)) return;
      await new Promise((resume) => setTimeout(resume, this.error ? RETRY : POLL));
    }
  }

  /** @param {number} step */
  go = (step) => {
    if (!this.review || step < 0 || step > this.review.turns.length) return;
    this.step = step;
    this.better = false;
    update();
    all(".review-side")[0].scrollTop = 0;
    if (step) announce(`${stepTitle(this.review, step)}. ${reasonOf(this.review.turns[step - 1])}`);
  };

  /** @param {boolean} better */
  compare = (better) => {
    this.better = better;
    update();
  };

  /** The slider and the board have their own use for the arrows. @param {KeyboardEvent} event */
  onKey = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (by && !modified && !(/** @type {Element} */ (event.target).closest("input, .board"))) this.go(this.step + by);
  };

  draw() {
    const { review, step, better, error, go } = this;
    if (!review) {
      return h(
        "div.review-wait",
        null,
        error
          ? h("p.problem", { role: "alert" }, explain(error))
          : [h("p", null, t("review.wait")), h("progress", { value: this.progress, "aria-label": t("review.wait") })],
      );
    }
    this.board.show(sceneOf(review, step, better));
    const last = review.turns.length;
    return h(
      "div.review",
      null,
      h("div.review-board", null, this.board.element),
      h(
        "div.review-steps",
        null,
        iconButton("next", t("review.previous"), () => go(step - 1), { key: "back", "aria-disabled": !step }),
        chartView(review, step, go),
        iconButton("next", t("review.next"), () => go(step + 1), { "aria-disabled": step === last }),
      ),
      h(
        "div.review-side",
        null,
        step > 0 && turnView(review, step, better, this.compare),
        highlightsView(review, go),
        button(t("review.download"), () => download(this.game)),
      ),
    );
  }
}

/** @param {number} game */
export function openReview(game) {
  return whenLoaded(Promise.all([loadStyles("review"), loadWords(["review"])]), () => {
    const viewer = new Viewer(game);
    addEventListener("keydown", viewer.onKey);
    const onClose = () => {
      viewer.open = false;
      removeEventListener("keydown", viewer.onKey);
    };
    openDialog({ title: () => t("review", { number: game }), draw: () => viewer.draw(), full: true, onClose });
    viewer.load();
  });
}
