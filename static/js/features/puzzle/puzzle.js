// Today's puzzle on the screen: three tries, then the answer on the board and a result to share.
import { celebrate } from "../../board/effects.js";
import { pieceImage } from "../../board/pieces.js";
import { ROOT, api, errorOf } from "../../net/api.js";
import { playLabel } from "../../play/buttons.js";
import { Draft } from "../../play/draft.js";
import { placementsOf } from "../../play/hand.js";
import { Surface } from "../../play/surface.js";
import { button, dots, icon, iconButton, problem } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { linkView } from "../../ui/link.js";
import { reply } from "../../ui/notices.js";
import { sound } from "../../ui/sounds.js";
import { explain, language, listOf, nameOf, pieceName, t } from "../../ui/words.js";
import { PUZZLE_HASH } from "./card.js";
import { attempt, fetchToday } from "./day.js";

/** @param {Wire.DailyPuzzle} puzzle */
const isSolved = ({ tries }) => tries.some((each) => each.solved);

/** The day is the server's, wherever the reader is. @param {Wire.DailyPuzzle} puzzle */
const dayOf = ({ date }) =>
  new Date(date).toLocaleDateString(language(), { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" });

/** @param {Wire.DailyPuzzle} puzzle */
function sentenceOf(puzzle) {
  const { goal, tries, tries_left, answer } = puzzle;
  if (answer) {
    const why = t(`puzzle.${goal}.answer`, { count: answer.gain ?? answer.score });
    return `${t(isSolved(puzzle) ? "puzzle.solved" : "puzzle.unsolved")} ${why}`;
  }
  const last = tries[tries.length - 1];
  const words = t(`puzzle.${goal}${last ? ".missed" : ""}`, { count: last?.score });
  return `${words}\n${t("puzzle.left", { count: tries_left })}`;
}

/** It names no piece, place or score. @param {Wire.DailyPuzzle} puzzle */
function share(puzzle) {
  const marks = puzzle.tries.map((each) => (each.solved ? "🟩" : "⬜")).join("");
  const result = t(`puzzle.shared.${isSolved(puzzle) ? "solved" : "unsolved"}`, { count: puzzle.tries.length });
  const words = `${t("puzzle.shared", { day: dayOf(puzzle) })} ${marks} ${result}`;
  openDialog({
    title: () => t("puzzle.share"),
    draw: () => [h("p", null, words), linkView(t("puzzle.share"), ROOT + PUZZLE_HASH, words)],
  });
}

class Table {
  #sending = false;
  #mustLook = false;
  #puzzle;

  /** @param {Wire.DailyPuzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.draft = new Draft(
      ({ placements }) => api("puzzle/draft", { body: { date: puzzle.date, placements } }),
      () => this.#changed(),
    );
    this.surface = new Surface(this.draft, {
      // Scores on the lit cells would do the player's work.
      scenery: () => ({ variant: puzzle.variant, scores: false, imagined: this.#laterTurns() }),
      isLocked: () => this.#sending || Boolean(this.#puzzle.answer),
      onNowhere: () => reply(t("turn.nowhere")),
      board: { onSettled: () => this.#look() },
    });
    this.draft.setPosition({ board: puzzle.board, rack: puzzle.hand.map((piece, id) => ({ id, piece })) });
    this.#showAnswer();
  }

  view() {
    const [{ draft, surface }, puzzle] = [this, this.#puzzle];
    const { answer, rival_hand, solvers, variant } = puzzle;
    const reason = draft.setback?.error ?? draft.fault ?? draft.trouble;
    const theirs = rival_hand?.map((piece) => pieceImage(piece, variant, { alt: pieceName(piece) }));
    const names = listOf(solvers.map(nameOf));
    const label = answer ? [icon("link"), t("puzzle.share")] : playLabel(draft.verdict?.score);
    return h(
      "div.lesson.exercise.puzzle",
      { class: { solved: isSolved(puzzle) } },
      h(
        "div.lesson-words",
        null,
        h("p", { role: "status" }, sentenceOf(puzzle)),
        theirs && h("small.puzzle-rival", null, t("puzzle.rival"), theirs),
        names && h("small", null, t("puzzle.solvers", { names })),
      ),
      h("div.lesson-rack", null, surface.drawRack({})),
      h(
        "div.lesson-buttons",
        null,
        !answer && iconButton("undo", t("turn.recall"), () => this.#sending || draft.pickAllUp()),
        surface.closerButton(),
        button(label, () => (answer ? share(puzzle) : this.#play()), ".primary.lesson-go", {
          key: "go",
          class: { busy: this.#sending },
          "aria-disabled": !answer && !draft.isPlayable,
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
    return this.surface.letGo();
  }

  #laterTurns() {
    return (this.#puzzle.answer?.then ?? []).flatMap((turn, index) => {
      const [kind, key] = index % 2 ? ["hope", "puzzle.then.own"] : ["threat", "puzzle.then.rival"];
      return turn.map((piece) => ({ piece, kind, label: t(key, { piece: pieceName(piece[2]) }) }));
    });
  }

  #changed() {
    this.surface.board.follow();
    redraw();
  }

  #showAnswer() {
    if (!this.#puzzle.answer) return;
    this.#mustLook = true;
    this.draft.layOut(this.#puzzle.answer.placements);
  }

  #look() {
    const { answer } = this.#puzzle;
    if (!answer || !this.#mustLook) return;
    this.#mustLook = false;
    const cellsOf = (/** @type {Placement[]} */ laid) => laid.map(([x, y]) => /** @type {Cell} */ ([x, y]));
    this.surface.board.attendTo(cellsOf(answer.placements), cellsOf(answer.then.flat()));
  }

  async #play() {
    const [{ draft, surface }, before] = [this, this.#puzzle];
    if (this.#sending) return;
    if (!draft.isPlayable) return draft.laid.length ? draft.askJudge() : reply(t("turn.how"));
    this.#sending = true;
    redraw();
    try {
      this.#puzzle = await attempt(before, placementsOf(draft.laid));
      if (this.#puzzle.tries.length === before.tries.length) reply(t("puzzle.repeated"));
      sound(isSolved(this.#puzzle) ? "cheer" : "play");
      if (isSolved(this.#puzzle)) celebrate(surface.board.element, before.variant, "");
      draft.pickAllUp();
      this.#showAnswer();
    } catch (thrown) {
      reply(explain(errorOf(thrown)), true);
    }
    this.#sending = false;
    redraw();
  }
}

export function openPuzzle() {
  /** @type {Table | undefined} */
  let table;
  /** @type {Wire.Error | null} */
  let trouble = null;
  async function load() {
    trouble = null;
    redraw();
    try {
      table = new Table(await fetchToday());
    } catch (thrown) {
      trouble = errorOf(thrown);
    }
    redraw();
  }
  openDialog({
    title: () => t("puzzle"),
    draw: () => table?.view() ?? (trouble ? [problem(explain(trouble)), button(t("again"), load)] : dots()),
    full: true,
    onEscape: () => Boolean(table?.letGo()),
  });
  load();
}
