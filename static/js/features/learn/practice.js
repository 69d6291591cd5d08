// One lesson on the screen: a line of words, a small table, and a hand that points when the learner hesitates.
import { celebrate, raiseScore } from "../../board/effects.js";
import { api } from "../../net/api.js";
import { exchangeButton, playLabel } from "../../play/buttons.js";
import { pointing, suggestion } from "../../play/guide.js";
import { Surface } from "../../play/surface.js";
import { button, icon } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { sound } from "../../ui/sounds.js";
import { explain, t } from "../../ui/words.js";
import { Attempt } from "./attempt.js";

const HESITATION = 3000;

/** The lines' lengths, and whatever the server gave on top. @param {Wire.Verdict} verdict */
function sumOf({ lines, score }) {
  const parts = lines.map((line) => line.length);
  const bonus = parts.reduce((rest, part) => rest - part, score ?? 0);
  if (bonus) parts.push(bonus);
  return (parts.length > 1 ? `${parts.join(" + ")} = ` : "") + t("points", { count: score });
}

/** A headline and a line under it. @param {Attempt} attempt */
function caption({ lesson: { name }, draft: { verdict, exchange }, outcome, isReady, exchanged }) {
  if (outcome) return [verdict?.score ? sumOf(verdict) : t("lesson.traded"), t(`lesson.${name}.done`)];
  const stage = exchange ? (exchange.length ? "confirm" : "pick") : exchanged ? "after" : "how";
  return [t(`lesson.${name}`), isReady ? t("lesson.play") : t(`lesson.${name}.${stage}`)];
}

export class Practice {
  #timer = 0;
  #hesitating = false;
  #variant;
  #isFirst;

  /** In the first lesson the hand points all along.
   * @param {Variant} variant @param {import("./lessons.js").Lesson} lesson @param {boolean} isFirst */
  constructor(variant, lesson, isFirst) {
    this.#variant = variant;
    this.#isFirst = isFirst;
    const judge = (/** @type {Wire.Exercise} */ body) => api("judge", { body });
    this.attempt = new Attempt(lesson, judge, (byPlayer) => queueMicrotask(() => this.#changed(byPlayer)));
    const { draft } = this.attempt;
    this.surface = new Surface(draft, {
      scenery: () => this.#scenery(),
      isLocked: () => Boolean(this.attempt.outcome),
      onSetback: () => this.#point(),
      onIdleTap: () => this.#point(),
      // The keyboard reaches only lit cells, so a piece that has none is tried on the outlined one, for the reason.
      onNowhere: (slot) => void this.surface.place(slot, suggestion(draft)?.cell ?? [0, 1]),
    });
    this.#changed(true);
  }

  /** Play turns into Next in place, and so keeps the focus. @type {(next: () => void) => Child} */
  view(next) {
    const { attempt, surface } = this;
    const { draft, lesson, outcome, exchanged, mustExchange } = attempt;
    const [[headline, line], pointed] = [caption(attempt), this.#pointed()];
    const reason = draft.setback?.error ?? draft.fault ?? draft.trouble;
    const roll = exchanged && lesson.name === "reroll" ? { number: 1, slots: exchanged } : undefined;
    const state = { possible: mustExchange, spent: !mustExchange, pointed: pointed.button === "exchange" };
    const label = outcome ? [t("lesson.next"), icon("next")] : playLabel(draft.verdict?.score);
    return [
      h("div.lesson-words", { role: "status" }, h("h3", { key: headline }, headline), h("p", null, line)),
      h("div.lesson-rack", null, surface.drawRack({ pointed: pointed.slot, roll })),
      h(
        "div.lesson-buttons",
        null,
        lesson.replace &&
          !outcome &&
          exchangeButton(surface, lesson.name === "reroll" ? "reroll" : "trade", state, () => this.#exchange()),
        button(label, () => (outcome ? next() : this.#play()), ".primary.lesson-go", {
          "aria-disabled": !outcome && !attempt.isReady,
          class: { pointed: pointed.button === "play" },
        }),
      ),
      h(
        "div.lesson-stage",
        null,
        h("div.lesson-board", null, surface.board.draw()),
        h("p.lesson-reason", { role: "alert" }, reason && explain(reason)),
      ),
    ];
  }

  /** @returns {import("../../play/guide.js").Pointing} */
  #pointed() {
    if (!this.#isFirst && !this.#hesitating) return {};
    return this.attempt.outcome ? { button: "play" } : pointing(this.attempt.draft);
  }

  #scenery() {
    const { draft, outcome } = this.attempt;
    if (outcome) return { variant: this.#variant, pieces: outcome, draft: [] };
    return { variant: this.#variant, outlined: suggestion(draft)?.cell, pointed: this.#pointed().cell };
  }

  /** @param {boolean} byPlayer */
  #changed(byPlayer) {
    if (byPlayer && !this.attempt.draft.setback) {
      clearTimeout(this.#timer);
      this.#hesitating = false;
      this.#timer = setTimeout(() => this.#point(), HESITATION);
    }
    this.surface.board.follow();
    redraw();
  }

  #point() {
    this.#hesitating = true;
    this.attempt.draft.askJudge();
    redraw();
  }

  #exchange() {
    this.attempt.exchange();
    sound(this.attempt.lesson.name === "reroll" ? "roll" : "play");
  }

  #play() {
    const [{ attempt }, { board }] = [this, this.surface];
    const { verdict, laid } = attempt.draft;
    if (!attempt.isReady || !verdict?.score) return this.#point();
    attempt.play();
    this.#changed(true);
    const isQwirkle = attempt.lesson.name === "qwirkle";
    sound(isQwirkle ? "cheer" : "play");
    if (isQwirkle) celebrate(board.element, this.#variant);
    else
      raiseScore(
        board,
        laid.map(({ x, y }) => [x, y]),
        verdict.score,
      );
  }
}
