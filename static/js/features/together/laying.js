// Tells the others that this device's player is laying pieces. No DOM.
import { hasSecretHands, placementsOf } from "../../play/hand.js";

export class Laying {
  /** The turn in which a piece was last picked up. @type {number | undefined} */
  #begunIn;
  #told = "";
  #room;
  #turn;

  /** @param {import("../../net/session.js").Session} room @param {import("../../play/turn.js").Turn} turn */
  constructor(room, turn) {
    this.#room = room;
    this.#turn = turn;
  }

  /** For whenever the draft, the view or the connection has changed. @param {boolean} isLooking */
  tell(isLooking) {
    const [room, { isMine, draft }] = [this.#room, this.#turn];
    const turn = room.view.turn?.number ?? 0;
    if (isMine && draft.selected !== null) this.#begunIn = turn;
    const shows = isMine && isLooking && !room.tv && !draft.exchange && room.link === "online";
    const placements = shows ? this.#placements(turn) : null;
    const told = placements ? JSON.stringify([turn, placements]) : "";
    if (told !== this.#told) room.transmit({ type: "lay", turn, placements });
    this.#told = told;
  }

  /** With secret hands it doesn't go by the draft at all. To be seen laying no more when a piece has come back, or
   * when an opponent has taken a planned cell, would say something about the hand. @param {number} turn */
  #placements(turn) {
    const { draft } = this.#turn;
    if (hasSecretHands(this.#room.view)) return this.#begunIn === turn ? [] : null;
    return draft.isBegun ? placementsOf(draft.laid) : null;
  }
}
