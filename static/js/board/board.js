// A board on the screen: put draw() in a sized parent, and call follow() whenever the scene has changed.
import { button, icon, iconButton } from "../ui/controls.js";
import { all, create, h, memo, render } from "../ui/dom.js";
import { drawSoon, redraw } from "../ui/frames.js";
import { isFree, isShortcut } from "../ui/keys.js";
import { prefs } from "../ui/preferences.js";
import { language, t } from "../ui/words.js";
import { isSure } from "./aim.js";
import { boundsOf, pan, zoom } from "./camera.js";
import { ARROWS, isPressed, panAndPinch, pointOf, stepFocus } from "./gestures.js";
import { cellKey, draftView, marksView, piecesView } from "./scene.js";
import { LARGE, Viewpoint } from "./viewpoint.js";

/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Options
 * @property {() => Scene} scene
 * @property {(cell: Cell, byKeyboard: boolean) => void} [onTap]
 * @property {(cell: Cell, event: PointerEvent) => void} [onGrab] a press on a draft piece
 * @property {() => void} [onSettled] the camera has followed the scene or the frame
 * @property {(zoom: Child) => Child} [tools] the buttons in its corner, given the board's own
 * @property {() => number} [spare] pixels at the bottom that a fit leaves free
 */

/** A cell's size before the camera scales it, as in board.css. */
const UNIT = 64;
const STEP = 1.4;
const MIDDLE = { x: 0, y: 0 };

/** @type {(event: Event) => Cell | undefined} */
function cellUnder(event) {
  const spot = /** @type {Element} */ (event.target).closest("button[data-at]");
  return /** @type {Cell | undefined} */ (spot?.getAttribute("data-at")?.split(",").map(Number));
}

/** What each board does with a key that was pressed elsewhere. @type {WeakMap<Element, (event: KeyboardEvent) => void>} */
const listeners = new WeakMap();

// The board in sight gets the keys that nothing else wants. A dialog keeps its arrows, to scroll or to step.
addEventListener("keydown", (event) => {
  if (!isFree(event)) return;
  const [board] = all(".board", document).filter((each) => each.offsetParent && !each.closest("[inert]"));
  if (board && !(ARROWS[event.key] && board.closest(".dialog"))) listeners.get(board)?.(event);
});

export class Board {
  viewpoint = new Viewpoint();
  element = create("div.board");
  /** Moves with the camera; effects may add to it. */
  world = create("div.world");
  #layers = create("div");
  #hover = create("div.spot.hover");
  #tools = create("div.board-tools");
  #pieces = memo();
  #marks = memo();
  #label = memo();
  #glide = false;
  #timer = 0;
  /** @type {{width: number, height: number} | undefined} */
  #size;
  /** Where the latest press began, if on the board itself. @type {Point | undefined} */
  #down;
  /** @type {Cell[]} */
  #pointedAt = [];
  #on;

  /** @param {Options} options */
  constructor(options) {
    const { element, viewpoint } = this;
    this.#on = options;
    element.tabIndex = 0;
    element.setAttribute("role", "group");
    this.hover(null);
    this.world.append(this.#layers, this.#hover);
    element.append(this.world, this.#tools);
    const grip = panAndPinch((from, to, factor) => {
      this.#steer(zoom(pan(viewpoint.camera, to.x - from.x, to.y - from.y), factor, this.#fromMiddle(to)), false);
    });
    element.onpointerdown = (event) => {
      this.#down = pointOf(event);
      const cell = this.cellAt(this.#down);
      const { draft = [], targets = [] } = options.scene();
      const onDraft = draft.some((laid) => cellKey(laid) === cellKey(cell));
      if (onDraft && (!targets.length || this.#isSure(this.#down))) options.onGrab?.(cell, event);
      else if (!event.button) grip(event);
    };
    this.#tools.onclick = this.#tools.onpointerdown = (event) => {
      event.stopPropagation();
      this.#down = undefined;
    };
    // A tapped cell is about to go, and moving the focus off it again would cost a layout.
    element.onmousedown = (event) => void (cellUnder(event) && event.preventDefault());
    element.onclick = (event) => {
      // By where the finger came down: a phone moves a click to whichever button is near.
      const cell = event.detail ? this.#down && this.aim(this.#down) : cellUnder(event);
      if (cell) options.onTap?.(cell, !event.detail);
    };
    element.onwheel = (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
      const panned = pan(viewpoint.camera, -event.deltaX, 0);
      this.#steer(zoom(panned, 2 ** (-pixels / 400), this.#fromMiddle(pointOf(event))), false);
    };
    element.onkeydown = (event) => this.#onKey(event);
    listeners.set(element, (event) => this.#onKey(event));
    element.onscroll = () => element.scrollTo(0, 0);
    element.addEventListener("focusin", (event) => {
      const cell = cellUnder(event);
      if (cell && !isPressed() && !viewpoint.shows([cell])) this.reveal([cell], 0);
    });
    new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      this.#size = { width: contentRect.width, height: contentRect.height - (options.spare?.() ?? 0) };
      this.follow();
    }).observe(element);
  }

  draw() {
    const scene = this.#on.scene();
    const { variant, pieces, marks = [], spotlight, awaited, draft, targets, imagined } = scene;
    const plays = marks.map(({ cells, label }) => [cells, label]);
    const looks = JSON.stringify([variant, plays, spotlight, awaited, prefs.marks, language()]);
    const busy = draft?.length ? "draft" : Boolean(targets?.length);
    render(this.#layers, [
      this.#pieces([pieces, looks], () => piecesView(scene)),
      this.#marks([pieces, looks, scene.marks, busy, imagined], () => h("div", null, marksView(scene))),
      draftView(scene),
    ]);
    this.#label([pieces, looks], () => this.element.setAttribute("aria-label", t("board", { count: pieces.length })));
    render(this.#tools, this.#toolsView(!targets?.length && !scene.closeTo));
    return this.element;
  }

  /** Brings the camera up to date with the scene and the frame, but never under a finger. */
  follow() {
    const { viewpoint } = this;
    clearTimeout(this.#timer);
    if (isPressed() && viewpoint.frame.width) return void (this.#timer = setTimeout(() => this.follow(), 150));
    const [{ pieces, draft = [], targets = [], closeTo, inSight = [] }, { camera, frame }] = [
      this.#on.scene(),
      viewpoint,
    ];
    viewpoint.follow(pieces, [...draft, ...inSight]);
    if (this.#size && JSON.stringify(this.#size) !== JSON.stringify(frame)) viewpoint.resize(this.#size);
    const lostSight = targets.length && !targets.some((cell) => viewpoint.shows([cell]));
    if (viewpoint.frame.width) viewpoint.keepCloseTo(closeTo ?? []);
    if (!closeTo && lostSight && viewpoint.mode === "closer") viewpoint.fit();
    if (camera !== viewpoint.camera) this.#moved(frame.width === viewpoint.frame.width);
    if (viewpoint.frame.width) this.#on.onSettled?.();
  }

  fit() {
    this.viewpoint.fit();
    this.#moved();
  }

  /** Back to the scene's `closeTo`, after a look around. */
  comeClose() {
    this.viewpoint.keepCloseTo([]);
    this.follow();
  }

  /** @param {(Cell | Placement)[]} cells */
  reveal(cells, margin = 1) {
    this.viewpoint.reveal(cells, margin);
    this.#moved();
  }

  /** @type {(move: Cell[], evidence: Cell[]) => void} */
  attendTo(move, evidence) {
    this.viewpoint.attendTo(move, evidence);
    this.#moved();
  }

  /** Goes close to some of the lit cells, and the next time to others. */
  visitTargets() {
    const { targets = [], closeTo } = this.#on.scene();
    this.viewpoint.visit(targets, closeTo && LARGE);
    this.#moved();
  }

  /** An arrow points to these cells until they have been in sight. @param {Cell[]} cells */
  pointTo(cells) {
    this.#pointedAt = this.viewpoint.shows(cells, -0.3) ? [] : cells;
    redraw();
  }

  /** The cell that a finger meant. Where small cells leave that in doubt there is none, and the camera goes closer.
   * @type {(point: Point) => Cell | undefined} */
  aim(point) {
    if (this.#isSure(point)) return this.cellAt(point);
    this.viewpoint.lookCloserAt(this.#fromMiddle(point));
    this.#moved();
    return undefined;
  }

  /** @type {(point: Point) => Cell} */
  cellAt(point) {
    const { x, y } = this.#inCells(point);
    return [Math.floor(x + 0.5), Math.floor(y + 0.5)];
  }

  /** By where the world is drawn now, which in a glide is not yet where the camera is. @param {Point} point */
  #inCells({ x, y }) {
    const { left, top, width } = this.world.getBoundingClientRect();
    return { x: (x - left) / width - 0.5, y: (y - top) / width - 0.5 };
  }

  /** @param {Point} point */
  #isSure(point) {
    const { targets = [], draft = [] } = this.#on.scene();
    return isSure(this.#inCells(point), this.viewpoint.camera.size, [...targets, ...draft]);
  }

  /** Shows where a dragged piece would land. @param {Cell | null} cell */
  hover(cell) {
    this.#hover.hidden = !cell;
    if (!cell) return;
    const [x, y] = cell;
    this.#hover.style.transform = `translate(${x * UNIT}px, ${y * UNIT}px)`;
  }

  /** @param {Cell} cell */
  imageAt(cell) {
    return all(`[data-at="${cellKey(cell)}"] > img`, this.world)[0];
  }

  focusTargets() {
    all(".target", this.world)[0]?.focus({ preventScroll: true });
  }

  /** A pan or a pinch draws nothing but the camera, unless a button has to change.
   * @param {import("./camera.js").Camera} camera */
  #steer(camera, glide = true) {
    const { viewpoint } = this;
    const [mode, cramped] = [viewpoint.mode, viewpoint.isCramped];
    viewpoint.steer(camera);
    this.#moved(glide, mode !== viewpoint.mode || cramped !== viewpoint.isCramped || this.#pointedAt.length > 0);
  }

  #moved(glide = true, andTheRest = true) {
    this.#glide = glide;
    if (this.viewpoint.shows(this.#pointedAt, -0.3)) this.#pointedAt = [];
    drawSoon(this.#drawCamera);
    if (andTheRest) redraw();
  }

  #drawCamera = () => {
    const [{ x, y, size }, { width, height }] = [this.viewpoint.camera, this.viewpoint.frame];
    this.world.classList.toggle("glide", this.#glide);
    this.world.classList.toggle("held", !this.#glide && isPressed());
    this.world.classList.toggle("far", this.viewpoint.isCramped);
    this.world.style.transform = `translate(${width / 2 - x * size}px, ${height / 2 - y * size}px) scale(${size / UNIT})`;
    this.element.dataset.meaning = String([x, y, size]);
  };

  /** No arrow where it might cover a lit cell, or where the camera goes to a play by itself. @param {boolean} mayPoint */
  #toolsView(mayPoint) {
    const own = [
      this.viewpoint.mode !== "fit" && iconButton("fit", t("board.fit"), () => this.fit()),
      iconButton("minus", t("board.out"), () => this.#zoom(1 / STEP)),
      iconButton("plus", t("board.in"), () => this.#zoom(STEP)),
    ];
    return [mayPoint && this.#pointedAt.length > 0 && this.#pointerView(), this.#on.tools ? this.#on.tools(own) : own];
  }

  #pointerView() {
    const [{ viewpoint }, cells] = [this, this.#pointedAt];
    const { left, top, right, bottom } = boundsOf(cells);
    const turn = Math.atan2((top + bottom) / 2 - viewpoint.camera.y, (left + right) / 2 - viewpoint.camera.x);
    const style = { "--turn": `${turn}rad`, left: `${50 + 40 * Math.cos(turn)}%`, top: `${50 + 40 * Math.sin(turn)}%` };
    const go = () => (viewpoint.mode === "fit" ? this.fit() : this.reveal(cells));
    return button(icon("next"), go, ".round.pointer", { "aria-label": t("board.pointer"), style });
  }

  /** @param {number} factor */
  #zoom(factor) {
    this.#steer(zoom(this.viewpoint.camera, factor, MIDDLE));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (isShortcut(event)) return;
    const arrow = ARROWS[event.key];
    const factor = { "+": STEP, "=": STEP, "-": 1 / STEP }[event.key];
    // A board that is only looked at, and is all in sight, has no use for the arrows.
    const pans = this.#on.onTap || !this.viewpoint.shows(this.#on.scene().pieces);
    if (factor) this.#zoom(factor);
    else if (event.key === "0") this.fit();
    else if (cellUnder(event)) return stepFocus(event, all("button", this.world));
    else if (arrow && pans) this.#steer(pan(this.viewpoint.camera, -arrow[0] * UNIT, -arrow[1] * UNIT));
    else return;
    event.preventDefault();
  }

  /** @param {Point} point */
  #fromMiddle({ x, y }) {
    const [{ left, top }, { width, height }] = [this.element.getBoundingClientRect(), this.viewpoint.frame];
    return { x: x - left - width / 2, y: y - top - height / 2 };
  }
}
