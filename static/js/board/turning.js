// When a board turns a quarter by itself: once in a game, never in the player's turn, and never against their choice.
import { keep, recall } from "../ui/storage.js";

/** With fewer pieces, a board's shape says little about the one it will have. */
const SETTLED = 36;

export class Turning {
  #key;
  #layout = "";

  /** @param {string} code the room's */
  constructor(code) {
    this.#key = `turned:${code}`;
  }

  /** `layout` names the game and the way up of the screen, each of which has a choice of its own.
   * @type {(board: Pick<import("./board.js").Board, "viewpoint" | "turn">, layout: string, isBusy: boolean) => void} */
  consider(board, layout, isBusy) {
    const { viewpoint } = board;
    const worthIt = () =>
      viewpoint.mode === "fit" && viewpoint.count >= SETTLED && viewpoint.isCramped && viewpoint.gainsByTurning;
    if (layout === this.#layout) {
      if (isBusy || viewpoint.turned || !worthIt() || this.#choices()[layout] !== null) return;
      board.turn(true);
      return this.choose(layout, true);
    }
    this.#layout = layout;
    const chosen = this.#choices()[layout];
    if (viewpoint.turned !== Boolean(chosen)) board.turn(Boolean(chosen), false);
    if (chosen !== undefined) return;
    // Nobody has seen this board yet, so nobody sees it turn.
    if (worthIt()) board.turn(true, false);
    this.choose(layout, viewpoint.turned || null);
  }

  /** Null leaves it open. @type {(layout: string, turned: boolean | null) => void} */
  choose(layout, turned) {
    const others = Object.entries(this.#choices()).slice(-3);
    keep(this.#key, { ...Object.fromEntries(others), [layout]: turned });
  }

  /** @returns {Record<string, boolean | null | undefined>} */
  #choices() {
    return recall(this.#key, {});
  }
}
