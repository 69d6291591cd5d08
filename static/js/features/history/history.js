// Looking back: the turns so far, and the pieces that have not shown up yet.
import { COLOURS, SHAPES, namedPiece, pieceImage } from "../../board/pieces.js";
import { hasSecretHands } from "../../play/hand.js";
import { describe } from "../../room/sentences.js";
import { avatar, dots } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { t } from "../../ui/words.js";
import { undoneEntries, unseenCount } from "./counting.js";

/** @param {Wire.HistoryEntry[]} entries */
const lastNumber = (entries) => entries[entries.length - 1]?.number ?? 0;

export class History {
  /** @type {Wire.History | null} */
  #history = null;
  #room;

  /** It keeps the whole list current while that is on show.
   * @param {import("../../net/session.js").Session} room @param {() => boolean} isShown */
  constructor(room, isShown) {
    this.#room = room;
    room.follow((_, before) => before && isShown() && this.load());
  }

  async load() {
    const { game, history } = this.#room.view;
    if (this.#history?.game === game && lastNumber(this.#history.entries) >= lastNumber(history)) return;
    this.#history = await this.#room.api("/history").catch(() => ({ game, entries: history }));
    redraw();
  }

  /** @type {(lit: Cell[] | undefined, light: (cells: Cell[]) => void) => VNode} */
  view(lit, light) {
    const { view } = this.#room;
    if (this.#history?.game !== view.game) return dots();
    const { entries } = this.#history;
    if (!entries.length) return h("p.event", null, t("history.empty"));
    const undone = undoneEntries(entries);
    const lying = new Map(view.board.map(([x, y, piece]) => [String([x, y]), piece]));
    /** @param {Wire.HistoryEntry} entry */
    function row(entry) {
      const cells = undone.has(entry) ? undefined : entry.cells;
      const pieces = cells?.map((cell) => pieceImage(lying.get(String(cell)) ?? null, view.variant));
      const text = h(
        undone.has(entry) ? "s" : "span",
        null,
        describe(view, entry),
        pieces && h("span.sampler", null, pieces),
      );
      const content = [avatar(view.seats[entry.seat]), text];
      const props = cells && { "aria-pressed": String(cells) === String(lit), onclick: () => light(cells) };
      return h("li", { key: entry.number }, h(cells ? "button.turn" : "div.turn", props, content));
    }
    return h("ol.scroll", { tabindex: 0, "aria-label": t("history") }, entries.map(row).reverse());
  }
}

/** `rack` is what this screen shows of a secret hand. @type {(view: Wire.View, rack: Slot[]) => VNode} */
export function unseenView(view, rack) {
  const hands = hasSecretHands(view) ? rack.map((slot) => slot.piece) : view.seats.flatMap((seat) => seat.hand ?? []);
  const seen = [...hands, ...view.board.map((placement) => placement[2])];
  /** @type {(kind: string, image: VNode) => VNode} */
  function item(kind, image) {
    const count = unseenCount(kind, seen, view.copies);
    return h("li", { class: { none: !count } }, image, h("b", null, count));
  }
  const items = COLOURS.map((colour) =>
    view.traits.material === "cubes"
      ? item(colour, pieceImage(`${colour} square`, view.variant, { alt: t(`colour.${colour}`, { form: "other" }) }))
      : SHAPES.map((shape) => item(`${colour} ${shape}`, namedPiece(`${colour} ${shape}`, view.variant))),
  );
  const note = hasSecretHands(view) ? "unseen.secret" : "unseen.open";
  return h(
    "div.scroll",
    { tabindex: 0, role: "group", "aria-label": t("unseen") },
    h("p.event", null, t(note)),
    h(`ul.unseen-grid`, null, items),
  );
}
