// The one-minute introduction: a few lessons in a row, each with a line of words and a pointing hand.
import { celebrate } from "../board/effects.js";
import { sampler } from "../board/pieces.js";
import { button, icon } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { all, h } from "../core/dom.js";
import { whenLoaded } from "../core/lazy.js";
import { sound } from "../core/sounds.js";
import { subscribe, update } from "../core/state.js";
import { explain, t } from "../core/words.js";
import { Attempt } from "./attempt.js";
import { LESSONS } from "./lessons.js";
import { whenReady } from "./open.js";
import { Practice, inLesson } from "./practice.js";

/** Milliseconds without a move before the hand points. In the first lesson it points all along. */
const HESITATION = 3000;

/** The lines' lengths, and whatever the server gave on top. @param {Wire.Verdict} verdict */
function sumOf({ lines, score }) {
  const parts = lines.map((line) => line.length);
  const bonus = parts.reduce((rest, part) => rest - part, score ?? 0);
  if (bonus) parts.push(bonus);
  return (parts.length > 1 ? `${parts.join(" + ")} = ` : "") + t("points", { count: score });
}

/** A headline and a line under it. @param {Attempt} attempt */
function caption({ lesson: { name, replace }, done, ready, verdict, exchange, mustExchange }) {
  if (done) return [verdict?.score ? sumOf(verdict) : t("lesson.traded"), t(`lesson.${name}.done`)];
  const stage = exchange ? (exchange.length ? "confirm" : "pick") : replace && !mustExchange ? "after" : "how";
  return [t(`lesson.${name}`), ready ? t("lesson.play") : t(`lesson.${name}.${stage}`)];
}

class Introduction {
  #index = 0;
  #timer = 0;
  #pointing = false;
  /** @type {Practice | undefined} */
  #practice;

  /** @param {Variant} variant */
  constructor(variant) {
    this.variant = variant;
    this.lessons = LESSONS[variant];
    this.#begin(0);
    openDialog({
      title: () => t("learn.intro"),
      draw: (close) => (this.#practice ? this.#lessonView(this.#practice) : this.#endView(close)),
      full: true,
      onClose: () => {
        unsubscribe();
        clearTimeout(this.#timer);
      },
    });
    const unsubscribe = subscribe(() => this.#moveHand());
  }

  /** @param {number} index */
  #begin(index) {
    const lesson = this.lessons[index];
    this.#index = index;
    this.#practice = lesson && new Practice(this.variant, new Attempt(lesson, () => this.#wait()), () => this.#point());
    this.#wait();
  }

  #next() {
    this.#begin(this.#index + 1);
    // The button that was pressed has gone, or is of no use until the next move is made.
    inLesson(this.#practice ? "[data-slot]" : ".lesson-go")?.focus();
    if (this.#practice) return;
    sound("cheer");
    celebrate(all(".lesson")[0], this.variant, "");
  }

  #wait() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#point(), HESITATION);
    this.#pointing = this.#index === 0;
    update();
  }

  #point() {
    this.#pointing = true;
    update();
  }

  #moveHand() {
    const wanted = this.#pointing ? this.#practice?.nextControl() : undefined;
    for (const old of all(".lesson-hand")) if (old !== wanted) old.classList.remove("lesson-hand");
    wanted?.classList.add("lesson-hand");
  }

  /** @param {Practice} practice */
  #lessonView(practice) {
    const { setback, done } = practice.attempt;
    const [headline, line] = caption(practice.attempt);
    const [step, count] = [this.#index + 1, this.lessons.length];
    const reason = setback && (setback === "aside" ? t("lesson.aside") : explain(setback));
    return h(
      "div.lesson",
      { class: { solved: done } },
      h(
        "div.lesson-steps",
        { role: "img", "aria-label": t("lesson.step", { step, count }) },
        this.lessons.map((_, index) => h("i", { class: { past: index < step - Number(!done), now: index < step } })),
      ),
      h("div.lesson-words", { role: "status" }, h("h3", { key: headline }, headline), h("p", null, line)),
      h("div.lesson-rack", null, practice.rackView()),
      h(
        "div.lesson-stage",
        null,
        practice.boardView(),
        h("div.lesson-reason", { role: "alert" }, reason && h("p", null, reason)),
      ),
      h(
        "div.lesson-buttons",
        null,
        practice.buttonsView(() => this.#next()),
      ),
    );
  }

  /** @param {() => void} close */
  #endView(close) {
    const readRules = () =>
      whenLoaded(import("./rules.js"), ({ openRules }) => {
        close();
        openRules(this.variant);
      });
    /** @type {(picture: import("../core/controls.js").Icon, key: string) => VNode} */
    const fact = (picture, key) => h("li", null, icon(picture), h("span", null, t(key)));
    return h(
      "div.lesson.lesson-end",
      null,
      h("div", null, sampler(this.variant), h("h3", null, t("lesson.end"))),
      h(
        "ul.card",
        { id: "lesson-facts" },
        fact("bag", "lesson.end.draw"),
        fact("plus", "lesson.end.out"),
        fact("crown", "lesson.end.win"),
      ),
      h(
        "div.lesson-buttons",
        null,
        button([icon("book"), t("learn.rules")], readRules),
        button(t("lesson.end.go"), close, ".primary.lesson-go", { "aria-describedby": "lesson-facts" }),
      ),
    );
  }
}

/** @param {Variant} variant */
export const openIntro = (variant) => whenReady("lessons", () => new Introduction(variant));
