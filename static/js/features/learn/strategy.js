// A strategy lesson on the screen. Any legal move may be tried, and is told what it would lead to.
import { api } from "../../net/api.js";
import { exchangeButton, playLabel } from "../../play/buttons.js";
import { Draft } from "../../play/draft.js";
import { placementsOf } from "../../play/hand.js";
import { Surface } from "../../play/surface.js";
import { button, icon } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { all, h } from "../../ui/dom.js";
import { afterDraw, redraw } from "../../ui/frames.js";
import { reply } from "../../ui/notices.js";
import { sound } from "../../ui/sounds.js";
import { explain, pieceName, t } from "../../ui/words.js";
import { STRATEGY } from "./strategy-positions.js";

/** @import { Position } from "./strategy-positions.js" */

class Exercise {
  /** What the move on the table was told, until it is changed. @type {{key: string, score: number} | null} */
  #told = null;
  #position;

  /** @param {Position} position @param {Variant} variant */
  constructor(position, variant) {
    this.#position = position;
    this.draft = new Draft(
      (body) => api("judge", { body }),
      (byPlayer) => this.#changed(byPlayer),
    );
    this.surface = new Surface(this.draft, {
      scenery: () => ({ variant, imagined: this.#sixth() }),
      isLocked: () => this.#isSolved,
      onNowhere: () => reply(t("turn.nowhere")),
    });
    this.draft.setPosition({ board: position.board, rack: position.hand.map((piece, id) => ({ id, piece })) });
  }

  get #isSolved() {
    return this.#told?.key === "done";
  }

  /** The last button changes its meaning in place, and so keeps the focus. @type {(onwards: Child, next: () => void) => VNode} */
  view(onwards, next) {
    const [{ surface, draft }, { name, exchange }, told] = [this, this.#position, this.#told];
    const reason = draft.setback?.error ?? draft.fault ?? draft.trouble;
    const state = { possible: true, spent: false, pointed: false };
    const mayCancel = told || draft.exchange;
    const label = told ? t("strategy.again") : draft.exchange ? t("cancel") : playLabel(draft.verdict?.score);
    const act = this.#isSolved ? next : mayCancel ? () => this.#clear() : () => this.#play();
    return h(
      "div.lesson.exercise",
      { class: { solved: this.#isSolved } },
      h(
        "div.lesson-words",
        { role: "status" },
        h("p", null, t(`strategy.${name}.${told?.key ?? "task"}`, { points: t("points", { count: told?.score }) })),
      ),
      h("div.lesson-rack", null, surface.drawRack({})),
      h(
        "div.lesson-buttons",
        null,
        exchange && !told && exchangeButton(surface, exchange, state, () => this.#tell()),
        told && !this.#isSolved && button(t("strategy.show"), () => this.#show(), "", { key: "show" }),
        button(this.#isSolved ? onwards : label, act, ".lesson-go", {
          key: "go",
          class: { primary: told || !draft.exchange },
          "aria-disabled": !mayCancel && !draft.isPlayable,
        }),
      ),
      h(
        "div.lesson-stage",
        null,
        h("div.lesson-board", null, surface.board.draw()),
        h("p.lesson-reason", { role: "alert" }, reason && explain(reason)),
      ),
    );
  }

  /** For Escape. Returns whether there was anything to let go of. */
  letGo() {
    return !this.#isSolved && this.surface.letGo();
  }

  #sixth() {
    const piece = this.#told && this.#position.sixth?.[this.#told.key];
    if (!piece) return [];
    const kind = this.#position.exchange === "reroll" ? "hope" : "threat";
    return [{ piece, kind, label: t("strategy.sixth", { piece: pieceName(piece[2]) }) }];
  }

  /** @param {boolean} byPlayer */
  #changed(byPlayer) {
    if (byPlayer) this.#told = null;
    this.surface.board.follow();
    redraw();
  }

  #play() {
    if (this.draft.isPlayable) this.#tell();
    else if (!this.draft.laid.length) reply(t("turn.how"));
    this.draft.askJudge();
  }

  #tell() {
    const { rack, shown, exchange, verdict } = this.draft;
    const score = verdict?.score ?? 0;
    const used = exchange ?? shown.map(({ id }) => id);
    const held = (/** @type {boolean} */ isUsed) =>
      rack.filter(({ id }) => used.includes(id) === isUsed).map(({ piece }) => piece);
    const move = { placements: placementsOf(shown), score, given: exchange ? held(true) : [], kept: held(false) };
    this.#say(this.#position.reply(move), score);
    sound(this.#isSolved ? "cheer" : "place");
  }

  /** @type {(key: string, score: number) => void} */
  #say(key, score) {
    this.#told = { key, score };
    // Not at once: the exchange button first sends the focus to the rack.
    queueMicrotask(() => afterDraw(() => all(".exercise .lesson-go", document)[0]?.focus()));
    redraw();
  }

  #clear() {
    this.draft.letGo();
    this.draft.pickAllUp();
  }

  #show() {
    const { answer } = this.#position;
    if ("given" in answer) this.draft.pickOut(answer.given);
    else this.draft.layOut(answer.placements);
    this.#say("done", 0);
  }
}

/** A lesson that the game at hand doesn't have is shown with the other game's pieces.
 * @type {(id: string, variant?: Variant) => void} */
export function openLesson(id, variant) {
  const { variants, positions } = STRATEGY[id];
  const [first, ...rest] = positions;
  const begin = (/** @type {Position} */ position) =>
    new Exercise(position, variants.find((each) => each === variant) ?? variants[0]);
  let exercise = begin(first);
  function next() {
    const position = rest.shift();
    if (!position) return close();
    exercise = begin(position);
    exercise.surface.focusRack(0);
  }
  const close = openDialog({
    title: () => t(`strategy.${id}`),
    draw: () => exercise.view(rest.length ? [t("strategy.next"), icon("next")] : t("understood"), next),
    full: true,
    onEscape: () => exercise.letGo(),
  });
}
