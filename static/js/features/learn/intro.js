// The one-minute introduction: a few lessons in a row. Whoever leaves it comes back to the same place.
import { celebrate } from "../../board/effects.js";
import { sampler } from "../../board/pieces.js";
import { button, icon } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { all, h } from "../../ui/dom.js";
import { afterDraw } from "../../ui/frames.js";
import { sound } from "../../ui/sounds.js";
import { keep, recall } from "../../ui/storage.js";
import { t } from "../../ui/words.js";
import { LESSONS } from "./lessons.js";
import { Practice } from "./practice.js";

/** @type {Record<string, Introduction | undefined>} */
const begun = {};

class Introduction {
  #index = 0;
  /** None once the lessons are over. @type {Practice | undefined} */
  #practice;
  #variant;

  /** @param {Variant} variant */
  constructor(variant) {
    this.#variant = variant;
    this.#begin(recall(`lesson:${variant}`, 0));
  }

  /** @param {() => void} openRules */
  open(openRules) {
    openDialog({
      title: () => t("learn.intro"),
      draw: (close) => (this.#practice ? this.#lessonView(this.#practice) : this.#endView(close, openRules)),
      full: true,
      onEscape: () => Boolean(this.#practice?.surface.letGo()),
      onClose: () => void (this.#practice || delete begun[this.#variant]),
    });
  }

  /** @param {number} index */
  #begin(index) {
    const lesson = LESSONS[this.#variant][index];
    this.#index = index;
    this.#practice = lesson && new Practice(this.#variant, lesson, index === 0);
    keep(`lesson:${this.#variant}`, lesson ? index : null);
    keep("introduced", true);
  }

  #next() {
    this.#begin(this.#index + 1);
    // The button that was pressed is of no use until the next move is made.
    if (this.#practice) this.#practice.surface.focusRack(0);
    else sound("cheer");
  }

  /** @param {Practice} practice */
  #lessonView(practice) {
    const [lessons, step, solved] = [LESSONS[this.#variant], this.#index + 1, Boolean(practice.attempt.outcome)];
    return h(
      "div.lesson",
      { class: { solved } },
      h(
        "div.lesson-steps",
        { role: "img", "aria-label": t("lesson.step", { step, count: lessons.length }) },
        lessons.map((_, index) => h("i", { class: { past: index < step - Number(!solved), now: index < step } })),
      ),
      practice.view(() => this.#next()),
    );
  }

  /** @type {(close: () => void, openRules: () => void) => VNode} */
  #endView(close, openRules) {
    /** @type {(picture: import("../../ui/controls.js").Icon, key: string) => VNode} */
    const fact = (picture, key) => h("li", null, icon(picture), h("span", null, t(key)));
    /** @param {HTMLElement} end */
    const greet = (end) =>
      afterDraw(() => {
        celebrate(end, this.#variant, "");
        all(".lesson-go", end)[0].focus({ preventScroll: true });
      });
    return h(
      "div.lesson.lesson-end",
      { ref: greet },
      h("div", null, sampler(this.#variant), h("h3", null, t("lesson.end"))),
      h(
        "ul.card",
        { id: "lesson-facts" },
        fact("next", "lesson.end.open"),
        fact("bag", "lesson.end.draw"),
        fact("plus", "lesson.end.out"),
        fact("crown", "lesson.end.win"),
      ),
      h(
        "div.lesson-buttons",
        null,
        button([icon("book"), t("learn.rules")], openRules),
        button(t("lesson.end.go"), close, ".primary.lesson-go", { "aria-describedby": "lesson-facts" }),
      ),
    );
  }
}

/** @type {(variant: Variant, openRules: () => void) => void} */
export const openIntro = (variant, openRules) => (begun[variant] ??= new Introduction(variant)).open(openRules);
