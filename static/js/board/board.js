// A board with its camera, for the table and for anything else: put `element` in a sized parent, and call show().
import { icon, iconButton, button } from "../core/controls.js";
import { all, create, h, render } from "../core/dom.js";
import { state } from "../core/state.js";
import { language, t } from "../core/words.js";
import { TAPPABLE, boundsOf, fit, nearest, pan, reveal, tether, zoom } from "./camera.js";
import { ARROWS, panAndPinch, pointOf, pressed, stepFocus } from "./gestures.js";
import { cellKey, drawDraft, drawPieces } from "./scene.js";

/** @import { Camera } from "./camera.js" */
/** @import { Scene } from "./scene.js" */

/** A cell's size before the camera scales it, as in board.css. */
const UNIT = 64;
const SNAP_PIXELS = 26;
const MIDDLE = { x: 0, y: 0 };

/** @type {(event: Event) => Cell | undefined} */
function cellUnder(event) {
  const spot = /** @type {Element} */ (event.target).closest("button[data-at]");
  return /** @type {Cell | undefined} */ (spot?.getAttribute("data-at")?.split(",").map(Number));
}

export class Board {
  element = create("div.board");
  /** Moves with the camera; effects may add to it. */
  world = create("div.world");
  #pieces = create("div");
  #draft = create("div");
  #hover = create("div.spot.hover");
  #tools = create("div.board-tools");
  /** @type {Scene} */
  #scene = { variant: "classic", pieces: [] };
  #drawn = "";
  #camera = { x: 0, y: 0, size: UNIT };
  #frame = { width: 0, height: 0 };
  #automatic = true;
  #fitted = "";
  #timer = 0;
  /** @type {Cell[]} */
  #pointedAt = [];

  /** `onGrab` is a press on a draft piece.
   * @param {{onTap?: (cell: Cell, event: MouseEvent) => void, onGrab?: (cell: Cell, event: PointerEvent) => void}} [on] */
  constructor({ onTap, onGrab } = {}) {
    const { element } = this;
    element.tabIndex = 0;
    element.setAttribute("role", "group");
    this.hover(null);
    this.world.append(this.#pieces, this.#draft, this.#hover);
    element.append(this.world, this.#tools);
    const grip = panAndPinch((from, to, factor) => {
      this.#steer(zoom(pan(this.#camera, to.x - from.x, to.y - from.y), factor, this.#fromMiddle(to)), false);
    });
    element.onpointerdown = (event) => {
      const cell = cellUnder(event);
      if (cell && onGrab && this.#scene.draft?.some((laid) => cellKey(laid) === cellKey(cell))) onGrab(cell, event);
      else if (!event.button) grip(event);
    };
    this.#tools.onclick = this.#tools.onpointerdown = (event) => event.stopPropagation();
    element.onclick = (event) => {
      const point = pointOf(event);
      const cell = cellUnder(event) ?? this.snap(point);
      if (cell || this.#camera.size >= TAPPABLE) onTap?.(cell ?? this.cellAt(point), event);
      else this.#steer(zoom(this.#camera, (1.4 * TAPPABLE) / this.#camera.size, this.#fromMiddle(point)));
    };
    element.onwheel = (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
      this.#steer(
        zoom(pan(this.#camera, -event.deltaX, 0), 2 ** (-pixels / 400), this.#fromMiddle(pointOf(event))),
        false,
      );
    };
    element.onkeydown = (event) => this.#onKey(event);
    element.onscroll = () => element.scrollTo(0, 0);
    element.addEventListener("focusin", (event) => {
      const cell = cellUnder(event);
      if (cell && !pressed.size) this.reveal([cell], 0);
    });
    new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      this.#frame = { width: contentRect.width, height: contentRect.height };
      this.#move(this.#automatic ? fit(this.#bounds(), this.#frame) : this.#camera, false);
    }).observe(element);
  }

  /** @param {Scene} scene */
  show(scene) {
    const grown = (scene.draft?.length ?? 0) > (this.#scene.draft?.length ?? 0);
    this.#scene = scene;
    const drawn = JSON.stringify([
      scene.variant,
      scene.pieces,
      scene.marks,
      scene.spotlight,
      state.prefs.marks,
      language(),
    ]);
    if (drawn !== this.#drawn) render(this.#pieces, drawPieces(scene));
    this.#drawn = drawn;
    render(this.#draft, drawDraft(scene));
    this.world.classList.toggle("drafting", Boolean(scene.draft?.length));
    this.element.setAttribute("aria-label", t("board", { count: scene.pieces.length }));
    this.#follow(grown);
    this.#drawTools();
  }

  fit() {
    this.#automatic = true;
    this.#pointedAt = [];
    this.#move(fit(this.#bounds(), this.#frame));
  }

  /** Pans just enough to show these cells. @param {(Cell | Placement)[]} cells */
  reveal(cells, margin = 1) {
    this.#move(reveal(this.#camera, boundsOf(cells), this.#frame, margin));
  }

  /** An arrow points to these cells until they have been in sight. @param {Cell[]} cells */
  pointTo(cells) {
    this.#pointedAt = cells;
    this.#drawTools();
  }

  /** @type {(point: Point) => Cell} */
  cellAt(point) {
    const { x, y } = this.#locate(point);
    return [Math.round(x) + 0, Math.round(y) + 0];
  }

  /** The lit cell that a finger on small cells must have meant. @type {(point: Point) => Cell | undefined} */
  snap(point) {
    const { targets = [], unlit } = this.#scene;
    const { size } = this.#camera;
    const target = size < TAPPABLE && !unlit && nearest(targets, this.#locate(point), SNAP_PIXELS / size);
    return target ? [target[0], target[1]] : undefined;
  }

  /** Shows where a dragged piece would land. @param {Cell | null} cell */
  hover(cell) {
    this.#hover.hidden = !cell;
    if (cell) this.#hover.style.transform = `translate(${cell[0] * UNIT}px, ${cell[1] * UNIT}px)`;
  }

  /** @param {Cell} cell */
  imageAt(cell) {
    return all(`[data-at="${cellKey(cell)}"] > img`, this.world)[0];
  }

  focusTargets() {
    all(".target", this.world)[0]?.focus({ preventScroll: true });
  }

  #bounds() {
    return boundsOf([...this.#scene.pieces, ...(this.#scene.draft ?? [])]);
  }

  /** Keeps the board in the frame, but never moves under a finger, nor away from a draft. @param {boolean} grown */
  #follow(grown) {
    clearTimeout(this.#timer);
    const { pieces, draft = [] } = this.#scene;
    if (!this.#frame.width) return;
    if (pressed.size) {
      this.#timer = setTimeout(() => this.#follow(grown), 150);
    } else if (grown && reveal(this.#camera, boundsOf(draft), this.#frame, 1) !== this.#camera) {
      if (this.#automatic) this.fit();
      else this.reveal(draft);
      this.#fitted = "";
    } else if (!draft.length && (this.#automatic || !pieces.length) && this.#fitted !== String(pieces)) {
      this.#fitted = String(pieces);
      this.fit();
    }
  }

  /** The player's own move of the camera. @param {Camera} camera */
  #steer(camera, glide = true) {
    this.#automatic = false;
    this.#move(tether(camera, this.#bounds()), glide);
  }

  /** @param {Camera} camera */
  #move(camera, glide = true) {
    const { x, y, size } = (this.#camera = camera);
    this.world.classList.toggle("glide", glide);
    this.world.classList.toggle("held", !glide && pressed.size > 0);
    this.world.style.transform = `translate(${-x * size}px, ${-y * size}px) scale(${size / UNIT})`;
    this.#drawTools();
  }

  #drawTools() {
    const camera = this.#camera;
    const cells = this.#pointedAt;
    const wanted = reveal(camera, boundsOf(cells), this.#frame, -0.3);
    if (wanted === camera) this.#pointedAt = [];
    const turn = Math.atan2(wanted.y - camera.y, wanted.x - camera.x);
    const style = { "--turn": `${turn}rad`, left: `${50 + 40 * Math.cos(turn)}%`, top: `${50 + 40 * Math.sin(turn)}%` };
    const go = () => (this.#automatic ? this.fit() : this.reveal(cells));
    render(this.#tools, [
      this.#pointedAt.length > 0 &&
        button(icon("next"), go, ".round.primary.pointer", { "aria-label": t("board.pointer"), style }),
      !this.#automatic && button([icon("fit"), t("board.fit")], () => this.fit(), ".small"),
      h(
        "div.zoom",
        null,
        iconButton("minus", t("board.out"), () => this.#steer(zoom(this.#camera, 1 / 1.4, MIDDLE))),
        iconButton("plus", t("board.in"), () => this.#steer(zoom(this.#camera, 1.4, MIDDLE))),
      ),
    ]);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const factor = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 }[event.key];
    if (factor) this.#steer(zoom(this.#camera, factor, MIDDLE));
    else if (event.key === "0") this.fit();
    else if (cellUnder(event)) stepFocus(event, all("button", this.world));
    else if (arrow) {
      event.preventDefault();
      this.#steer(pan(this.#camera, -arrow[0] * UNIT, -arrow[1] * UNIT));
    }
  }

  /** In cells, by where the world is drawn now, which in a glide is not yet where the camera is. @param {Point} point */
  #locate({ x, y }) {
    const { left, top, width } = this.world.getBoundingClientRect();
    return { x: (x - left) / width - 0.5, y: (y - top) / width - 0.5 };
  }

  /** @param {Point} point */
  #fromMiddle({ x, y }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return { x: x - left - width / 2, y: y - top - height / 2 };
  }
}
