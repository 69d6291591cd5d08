// This device's part in a live game: whose rack it shows, the draft that it keeps, and sending the move. No DOM.
import { keep, recall } from "../ui/storage.js";
import { Draft } from "./draft.js";
import { hasSecretHands, laidAt, placementsOf, refill, seatInHand, surviving } from "./hand.js";

/** @import { Session } from "../net/session.js" */

/** `collided` counts the draft's cells that someone's play took. @typedef {{rack: Slot[], draft: Laid[], collided?: number}} Kept */

export class Turn {
  /** The seat whose rack is shown. @type {number | null} */
  seat = null;
  /** The rack lies face down, for the next player on a shared device. */
  curtain = false;
  collided = 0;
  /** The game and member that the rack belongs to. */
  #owner = "";
  /** The slots last traded or rolled. @type {number[]} */
  #exchanged = [];
  #room;
  #changed;

  /** `changed` is told whether the player has handled a piece. @param {Session} room @param {(byPlayer?: boolean) => void} changed */
  constructor(room, changed) {
    this.#room = room;
    this.#changed = changed;
    this.draft = new Draft(
      ({ placements }) => room.judge(Number(this.seat), placements),
      (byPlayer) => {
        if (byPlayer) this.#keepDraft();
        changed(byPlayer);
      },
    );
  }

  get isMine() {
    return this.seat !== null && this.#room.view.turn?.seat === this.seat;
  }

  get isSending() {
    return this.#room.isPending("play", "trade", "reroll");
  }

  /** Whether the rack and the draft are kept from whoever looks at this screen. */
  get isHidden() {
    return this.seat === null || this.curtain || this.#room.tv;
  }

  get isShared() {
    return this.#room.view.yours.length > 1 && hasSecretHands(this.#room.view);
  }

  /** Takes in a view, disturbing as little as it can. The browser's storage has the last word on rack and draft, so
   * that another tab can't undo them. @type {(view: Wire.View, before?: Wire.View) => void} */
  follow(view, before) {
    const { draft } = this;
    if (this.seat !== null && view.game === before?.game && this.seat !== seatInHand(view))
      this.#update(view, this.seat);
    const seat = (this.seat = view.turn ? seatInHand(view) : null);
    const owner = seat === null ? "" : this.#ownerOf(view, seat);
    if (owner !== this.#owner) [this.curtain, draft.selected] = [this.isShared, null];
    if (before && (view.turn?.number !== before.turn?.number || view.turn?.rerolled)) draft.exchange = null;
    this.#owner = owner;
    this.#show(view, seat === null ? { rack: [], draft: [] } : this.#update(view, seat));
    if (!this.isSending) this.#exchanged = [];
  }

  /** @param {boolean} drawn */
  drawCurtain(drawn) {
    this.curtain = drawn;
    this.draft.letGo();
    this.#changed();
  }

  acceptCollision() {
    this.#keepDraft();
    this.#changed();
  }

  /** Shows what another tab has kept, unless that tab is a view ahead or behind. */
  catchUp() {
    const [kept, { draft }] = [this.#kept()[this.#owner], this];
    const piecesOf = (/** @type {Slot[]} */ rack) => String(rack.map((slot) => slot.piece).sort());
    if (!kept || piecesOf(kept.rack) !== piecesOf(draft.rack)) return;
    this.#show(this.#room.view, kept);
  }

  play() {
    const { turn } = this.#room.view;
    if (this.isSending || !turn) return;
    this.draft.letGo();
    this.acceptCollision();
    this.#room.send({ type: "play", turn: turn.number, placements: placementsOf(this.draft.laid) });
  }

  /** Gives up the pieces that were picked. */
  exchange() {
    const [{ turn, traits }, { rack, exchange }] = [this.#room.view, this.draft];
    if (this.isSending || !turn || !exchange) return;
    this.#exchanged = exchange;
    const pieces = rack.filter((slot) => exchange.includes(slot.id)).map((slot) => slot.piece);
    this.#room.send({ type: traits.exchange, turn: turn.number, pieces });
  }

  /** @type {(view: Wire.View, kept: Kept) => void} */
  #show({ board, turn }, { rack, draft, collided = 0 }) {
    this.collided = collided;
    this.draft.setPosition({ board, rack, laid: draft, context: [this.#owner, turn?.number] });
  }

  #keepDraft() {
    this.collided = 0;
    this.#save(this.#owner, { rack: this.draft.rack, draft: this.draft.laid });
  }

  /** @type {(view: Wire.View, seat: number) => string} */
  #ownerOf(view, seat) {
    return `${view.game}:${view.seats[seat].member}`;
  }

  /** Brings what is kept for a seat in line with the view. @type {(view: Wire.View, seat: number) => Kept} */
  #update(view, seat) {
    const [owner, { hand, last_play }] = [this.#ownerOf(view, seat), view.seats[seat]];
    const old = this.#kept()[owner] ?? { rack: [], draft: [] };
    const covered = view.board.flatMap(([x, y]) => laidAt(old.draft, [x, y]) ?? []);
    const played = last_play.some((cell) => laidAt(covered, cell));
    const rack = refill(old.rack, hand ?? [], [...covered.map((laid) => laid.id), ...this.#exchanged]);
    const collided = played ? 0 : (old.collided ?? 0) + covered.length;
    const kept = { rack, draft: surviving(old.draft, rack, view.board), collided };
    this.#save(owner, kept);
    return kept;
  }

  /** @returns {Record<string, Kept | undefined>} */
  #kept() {
    return recall(`hands:${this.#room.code}`, {});
  }

  /** @type {(owner: string, kept: Kept) => void} */
  #save(owner, kept) {
    const thisGame = Object.entries(this.#kept()).filter(([key]) => key.startsWith(`${this.#room.view.game}:`));
    keep(`hands:${this.#room.code}`, { ...Object.fromEntries(thisGame), [owner]: kept });
  }
}
