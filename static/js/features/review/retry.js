// Try again: a player's own idea, laid on the real position and judged by the server. The answer comes only when asked for.
import { errorOf } from "../../net/api.js";
import { exchangeButton, firstStep } from "../../play/buttons.js";
import { Draft } from "../../play/draft.js";
import { placementsOf } from "../../play/hand.js";
import { Surface } from "../../play/surface.js";
import { remarkText } from "../../room/remarks.js";
import { button, iconButton, nameTag } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { reply } from "../../ui/notices.js";
import { sound } from "../../ui/sounds.js";
import { explain, pieceName, t } from "../../ui/words.js";
import { boardBefore, isMistake, playsSince, scoresAt } from "./positions.js";
import { coloursOf, markOf } from "./stage.js";
import { moveText, piecesView, stepTitle } from "./turn.js";

/** The reasons that speak only of the move that was tried, and so don't give the answer away. */
const OWN_FAULTS = /^left_qwirkle_(held|unseen)$/;

export class Retry {
  /** The server's word on what is laid out just now. @type {Wire.ReviewedTurn | null} */
  #appraisal = null;
  #judging = false;
  #hasLooked = false;
  #review;
  #index;
  #post;

  /** @param {Wire.Review} review @param {number} index @param {(route: string, body: unknown) => Promise<any>} post */
  constructor(review, index, post) {
    this.#review = review;
    this.#index = index;
    this.#post = post;
    this.turn = review.turns[index];
    this.draft = new Draft(
      ({ placements }) => post("draft", { placements }),
      (byPlayer) => this.#changed(byPlayer),
    );
    const marks = playsSince(review, index).map(({ seat, made }) => markOf(review, seat, made.placements));
    this.surface = new Surface(this.draft, {
      scenery: () => ({ variant: review.variant, marks, imagined: this.#evidence() }),
      board: { onSettled: () => this.#comeClose() },
      isLocked: () => this.#judging,
      onSetback: (error) => reply(explain(error), true),
      onNowhere: () => reply(t("turn.nowhere")),
    });
    const rack = this.turn.hands[this.turn.seat].map((piece, id) => ({ id, piece }));
    this.draft.setPosition({ board: boardBefore(review, index), rack });
  }

  /** Better than what was played, and no mistake. */
  get isSolved() {
    const appraisal = this.#appraisal;
    return Boolean(appraisal && !isMistake(appraisal) && (!appraisal.best || appraisal.loss < this.turn.loss));
  }

  /** @param {Child} ways to the answer, and onwards */
  view(ways) {
    const { surface, draft } = this;
    return h(
      "div.review.retry",
      { style: coloursOf(this.#review) },
      h("div.review-board", null, surface.board.draw(), surface.closerButton()),
      h(
        "div.review-side",
        null,
        this.#seatsView(),
        h("div.retry-words", { role: "status", class: { solved: this.isSolved } }, this.#wordsView()),
        surface.drawRack({}),
        h(
          "div.retry-buttons",
          null,
          this.#exchangeButton(),
          iconButton(draft.exchange ? "close" : "undo", t(draft.exchange ? "cancel" : "turn.recall"), () =>
            this.#clear(),
          ),
          button(t("retry.check"), () => this.#check(), ".wide", {
            class: { primary: !this.#appraisal, busy: this.#judging },
          }),
        ),
        ways,
      ),
    );
  }

  /** On a small screen it starts close enough to play: beside the move that was made, or else the latest piece. */
  #comeClose() {
    const [{ board }, pieces] = [this.surface, this.draft.board];
    if (this.#hasLooked) return;
    this.#hasLooked = true;
    if (!board.viewpoint.isCramped || !pieces.length) return;
    const [x, y] = this.turn.made.placements[0] ?? pieces[pieces.length - 1];
    const distance = (/** @type {Placement} */ piece) => Math.hypot(piece[0] - x, piece[1] - y);
    const [nearest] = [...pieces].sort((a, b) => distance(a) - distance(b));
    board.attendTo([[nearest[0], nearest[1]]], []);
  }

  /** What the player could see of the table: every score, the bag, and the hands if they were open. */
  #seatsView() {
    const [review, { seat: own, hands, bag, resigned }] = [this.#review, this.turn];
    const scores = scoresAt(review, this.#index);
    /** @param {number} seat */
    function handView(seat) {
      if (resigned.includes(seat)) return h("small", null, t("player.resigned"));
      if (review.open_hands) return piecesView(hands[seat], review.variant);
      return h("small", null, t("retry.held", { count: hands[seat].length }));
    }
    const seats = review.players.map((_, step) => (own + step) % hands.length);
    return h(
      "ul.retry-seats",
      { "aria-label": t("retry.seats") },
      seats.map((seat) =>
        h(
          "li",
          null,
          seat === own ? h("h3", null, stepTitle(review, this.#index + 1)) : nameTag(review.players[seat]),
          h("b", null, scores[seat]),
          seat === own ? h("small", null, `${t("bag")} ${bag}`) : handView(seat),
        ),
      ),
    );
  }

  #wordsView() {
    const [appraisal, { made }, { trouble, fault }] = [this.#appraisal, this.turn, this.draft];
    const error = fault ?? trouble;
    if (error) return h("p", null, explain(error));
    if (!appraisal) {
      const played = [t("retry.played", { what: moveText(made) }), piecesView(made.pieces, this.#review.variant)];
      return [h("p", null, played), h("p", null, t(this.turn.best ? "retry.task" : "retry.free"))];
    }
    const key = !appraisal.best
      ? "right"
      : this.isSolved
        ? "nearly"
        : appraisal.loss < this.turn.loss
          ? "better"
          : "wrong";
    const isTold = !appraisal.best || OWN_FAULTS.test(appraisal.reason.code);
    return [
      h("p", null, h("b", null, t(`retry.${key}`, { count: Math.round(appraisal.loss) }))),
      isTold && h("p", null, remarkText(appraisal.reason)),
    ];
  }

  #evidence() {
    const { code = "", shown = [] } = this.#appraisal?.reason ?? {};
    const threats = OWN_FAULTS.test(code) ? shown : [];
    return threats.map((piece) => ({
      piece,
      kind: "threat",
      label: t("review.threat", { piece: pieceName(piece[2]) }),
    }));
  }

  #exchangeButton() {
    const [{ traits, turns }, { number, bag }] = [this.#review, this.turn];
    const spent = traits.exchange === "reroll" ? turns[this.#index - 1]?.number === number : !bag;
    const state = { possible: !spent && !this.#judging && this.draft.board.length > 0, spent, pointed: false };
    return exchangeButton(this.surface, traits.exchange, state, () => this.#check());
  }

  #clear() {
    if (this.#judging) return;
    if (this.draft.exchange) this.draft.letGo();
    else this.draft.pickAllUp();
  }

  /** @param {boolean} byPlayer */
  #changed(byPlayer) {
    if (byPlayer) this.#appraisal = null;
    this.surface.board.follow();
    redraw();
  }

  async #check() {
    const { exchange, rack, laid } = this.draft;
    if (this.#judging || this.#appraisal) return;
    if (!exchange && !laid.length) return reply(firstStep(this.draft, this.#review.traits.exchange));
    const pieces = rack.filter(({ id }) => exchange?.includes(id)).map(({ piece }) => piece);
    const attempt = exchange
      ? { type: this.#review.traits.exchange, pieces }
      : { type: "play", placements: placementsOf(laid) };
    this.#judging = true;
    redraw();
    try {
      const appraisal = await this.#post("attempt", attempt);
      if (this.draft.laid === laid && this.draft.exchange === exchange) this.#appraisal = appraisal;
      if (this.isSolved) sound("cheer");
    } catch (thrown) {
      reply(explain(errorOf(thrown)), true);
    }
    this.#judging = false;
    redraw();
  }
}
