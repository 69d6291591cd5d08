// What the others do at the table just now: the draft of the player on turn, and who points where.
import { pieceImage } from "../../board/pieces.js";
import { cellKey } from "../../board/scene.js";
import { memberOf } from "../../room/members.js";
import { avatar, button } from "../../ui/controls.js";
import { announce, create, h, render } from "../../ui/dom.js";
import { keepDrawn } from "../../ui/frames.js";
import { prefs } from "../../ui/preferences.js";
import { nameOf, pieceName, t } from "../../ui/words.js";
import { Finger } from "./finger.js";
import { describeCell, positionOf } from "./places.js";

/** A pointing face never looks smaller than it does beside a cell of so many pixels. */
const LEGIBLE = 44;
/** Where a face can stand beside its cell, and the angle of its pin there. */
const SIDES = [[0, -1, 0], [0, 1, 180], [1, 0, 90], [-1, 0, 270]]; // prettier-ignore

export class Signs {
  #layer = create("div.signs");
  /** @type {Wire.Pointing[]} */
  #announced = [];
  #room;
  #turn;
  #board;

  /** @param {import("../../net/session.js").Session} room @param {import("../../play/turn.js").Turn} turn
   * @param {import("../../play/surface.js").Surface} surface */
  constructor(room, turn, surface) {
    this.#room = room;
    this.#turn = turn;
    this.#board = surface.board;
    this.finger = new Finger(room, surface);
    this.#board.world.append(this.#layer);
    keepDrawn(() => {
      this.#board.element.classList.toggle("pointing", Boolean(this.finger.stop));
      render(this.#layer, [this.#draftView(), this.#pointsView(), this.finger.view()]);
    });
  }

  /** For whenever the room's signs have changed. */
  follow() {
    const { view } = this.#room;
    for (const { member, at, cell, person } of this.#points) {
      if (this.#announced.some((old) => old.member === member && old.at === at)) continue;
      const what = describeCell(cell, view.board);
      announce(member === view.me ? t("point.own", { what }) : t("point.other", { name: nameOf(person), what }));
    }
    this.#announced = this.#points;
    this.#board.follow();
  }

  /** The words under the board. @returns {Child} */
  tip() {
    const laying = !this.#turn.draft.isBegun && this.#laying;
    if (this.finger.tip || !laying) return this.finger.tip;
    const piece = pieceImage(null, this.#room.view.variant);
    return h("span.laying", null, avatar(laying.player), piece, t("laying", { name: nameOf(laying.player) }));
  }

  /** The camera keeps the others' draft in sight, except for someone who has pieces of their own in hand.
   * @returns {Partial<import("../../board/scene.js").Scene>} */
  scenery() {
    const { tv } = this.#room;
    const draft = this.#turn.draft.isBegun && !tv ? [] : (this.#laying?.placements ?? []);
    if (prefs.simple && !tv) return draft.length ? { closeTo: draft } : {};
    const points = tv ? this.#points.map(({ cell }) => /** @type {Placement} */ ([...cell, ""])) : [];
    return this.#board.viewpoint.mode === "fit" ? { inSight: [...draft, ...points] } : {};
  }

  /** Somebody's pointing never moves a player's camera, which could make them miss their cell. They are offered it. */
  lookButton() {
    const hidden = this.#points.filter(({ cell }) => !this.#board.viewpoint.shows([cell], -0.3)).pop();
    if (!hidden || this.#room.tv) return null;
    const label = [avatar(hidden.person), t("point.look")];
    return button(label, () => this.#board.reveal([hidden.cell], 2), ".small.look-there", { key: "look" });
  }

  /** A view comes a moment before the signs that it ends. A player's second page shows its own draft. */
  get #laying() {
    const { view, signs, tv } = this.#room;
    if (!view.turn || signs.laying?.turn !== view.turn.number || (this.#turn.isMine && !tv)) return null;
    return { player: view.seats[view.turn.seat], placements: signs.laying.placements };
  }

  get #points() {
    const { view, signs } = this.#room;
    return signs.pointing.flatMap((point) => {
      const person = memberOf(view, point.member);
      return person ? { ...point, person } : [];
    });
  }

  #draftView() {
    const { player, placements } = this.#laying ?? {};
    return placements?.map(([x, y, piece]) => {
      const what = `${pieceName(piece)}; ${t("board.place", { x, y })}`;
      const alt = player && t("laying.piece", { name: nameOf(player), what });
      const props = { key: `${x},${y}`, style: positionOf([x, y]), "data-colour": player?.look?.colour };
      return h("div.spot.tried", props, pieceImage(piece, this.#room.view.variant, { alt }));
    });
  }

  #pointsView() {
    const [{ camera }, points] = [this.#board.viewpoint, this.#points];
    return points.map(({ member, at, cell, person }, index) => {
      const earlier = points.slice(0, index).filter((other) => String(other.cell) === String(cell)).length;
      const angle = this.#anglesAt(cell)[earlier % SIDES.length];
      const style = { ...positionOf(cell), "--angle": `${angle}deg`, "--grow": Math.max(1, LEGIBLE / camera.size) };
      const props = { key: `${member} ${at}`, style, "data-colour": person.look?.colour };
      return h("div.spot.point", props, h("span.pin", null, avatar(person)));
    });
  }

  /** The best first: on the screen, and over as few pieces as can be. @param {Cell} cell */
  #anglesAt([x, y]) {
    const taken = new Set(this.#room.view.board.map(cellKey));
    /** @param {number[]} side */
    const harm = ([dx, dy]) => {
      const beneath = [1, 2].map((step) => /** @type {Cell} */ ([x + step * dx, y + step * dy]));
      const covered = beneath.filter((cell) => taken.has(cellKey(cell))).length;
      return this.#board.viewpoint.shows(beneath, -0.5) ? covered : beneath.length + 1;
    };
    return [...SIDES].sort((a, b) => harm(a) - harm(b)).map(([, , angle]) => angle);
  }
}
