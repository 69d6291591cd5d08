// A finished game, turn by turn. The server judges it; this only shows what the server found.
import { Board } from "../../board/board.js";
import { errorOf, isPassing } from "../../net/api.js";
import { download } from "../../room/records.js";
import { avatar, button, icon, iconButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { announce, h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { explain, nameOf, t } from "../../ui/words.js";
import { chartView } from "./chart.js";
import { highlightsView, reasonOf, stepTitle, turnView } from "./panels.js";

const POLL = 500;
const RETRY = 2000;

/** @type {(review: Wire.Review, step: number, better: boolean) => import("../../board/scene.js").Scene} */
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
  board = new Board({ scene: () => sceneOf(/** @type {Wire.Review} */ (this.review), this.step, this.better) });
  /** @type {Wire.Review | null} */
  review = null;
  /** @type {Wire.Error | null} */
  error = null;
  progress = 0;
  /** 0 is the overview, and the turns count from 1. */
  step = 0;
  better = false;
  open = true;

  /** @param {import("../../net/session.js").Session} room @param {number} game */
  constructor(room, game) {
    this.room = room;
    this.game = game;
  }

  async load() {
    while (this.open && !this.review) {
      try {
        Object.assign(this, await this.room.api(`/games/${this.game}/review`), { error: null });
      } catch (thrown) {
        this.error = errorOf(thrown);
      }
      redraw();
      if (this.error && !isPassing(this.error)) return;
      await new Promise((resume) => setTimeout(resume, this.error ? RETRY : POLL));
    }
  }

  /** @param {number} step */
  go = (step) => {
    if (!this.review || step < 0 || step > this.review.turns.length) return;
    this.step = step;
    this.better = false;
    this.board.follow();
    redraw();
    if (step) announce(`${stepTitle(this.review, step)}. ${reasonOf(this.review.turns[step - 1])}`);
  };

  /** @param {boolean} better */
  compare = (better) => {
    this.better = better;
    this.board.follow();
    redraw();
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
    const last = review.turns.length;
    return h(
      "div.review",
      null,
      h("div.review-board", null, this.board.draw()),
      h(
        "div.review-steps",
        null,
        iconButton("next", t("review.previous"), () => go(step - 1), { key: "back", "aria-disabled": !step }),
        chartView(review, step, go),
        iconButton("next", t("review.next"), () => go(step + 1), { "aria-disabled": step === last }),
      ),
      h(
        "div.review-side",
        { key: step },
        step > 0 && turnView(review, step, better, this.compare),
        highlightsView(review, go),
        button(t("review.download"), () => download(this.room, this.game)),
      ),
    );
  }
}

/** @type {(room: import("../../net/session.js").Session, game: number) => void} */
export function openReview(room, game) {
  const viewer = new Viewer(room, game);
  const [title, onClose] = [() => t("review", { number: game }), () => void (viewer.open = false)];
  openDialog({ title, draw: () => viewer.draw(), full: true, onKey: viewer.onKey, onClose });
  viewer.load();
}
