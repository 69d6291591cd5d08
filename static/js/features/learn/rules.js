// The illustrated rules of both games.
import { boundsOf } from "../../board/camera.js";
import { COLOURS, SHAPES, pieceImage } from "../../board/pieces.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { listOf, pieceName, t } from "../../ui/words.js";
import { FIGURES } from "./figures.js";
import { STRATEGY } from "./strategy-positions.js";

/** Apart from the figures, these are keys under `book.`.
 * @typedef {{name: string, rules: string[], rulings?: string[], figures?: string[]}} Chapter */

/** @type {Chapter[]} */
const LAYING = [
  { name: "lines", rules: ["lines.what", "lines.match"], figures: ["colour", "shape", "twins", "mixed"] },
  {
    name: "play",
    rules: ["play.line", "play.touch", "play.legal", "play.order", "play.draw"],
    figures: ["ends", "apart", "corner", "gap"],
  },
  {
    name: "score",
    rules: ["score.lines", "score.qwirkle"],
    rulings: ["score.lone"],
    figures: ["cross", "qwirkle", "double"],
  },
];

/** @type {Record<Variant, Chapter[]>} */
const CHAPTERS = {
  classic: [
    ...LAYING,
    { name: "start", rules: ["start.classic", "start.classic.tie"] },
    { name: "trade", rules: ["trade.how", "trade.cost", "trade.empty"], rulings: ["pass"] },
    { name: "end", rules: ["end.out", "end.win"], rulings: ["end.tie", "end.classic", "end.stalled"] },
  ],
  cubes: [
    ...LAYING,
    { name: "start", rules: ["start.cubes", "start.cubes.roll"], rulings: ["start.cubes.fixed"] },
    { name: "reroll", rules: ["reroll.how", "reroll.then"], rulings: ["reroll.must"] },
    { name: "stuck", rules: [], rulings: ["stuck.pass", "stuck.redraw"], figures: ["block"] },
    { name: "end", rules: ["end.out", "end.win"], rulings: ["end.tie", "end.cubes", "end.stalled"] },
  ],
};

const VARIANTS = /** @type {Variant[]} */ (Object.keys(CHAPTERS));
const HOUSE_RULES = ["open_hands", "free_opening", "short_game"];

/** @type {(variant: Variant, label: string, board: Placement[], play?: Placement[]) => VNode} */
function pictureView(variant, label, board, play = []) {
  const { left, top, right } = boundsOf([...board, ...play]);
  /** @type {(fresh: boolean) => (placement: Placement) => VNode} */
  const pieceView =
    (fresh) =>
    ([x, y, piece]) =>
      pieceImage(piece, variant, { class: { fresh }, style: { "grid-area": `${y - top + 1} / ${x - left + 1}` } });
  return h(
    "div.book-picture",
    { role: "img", "aria-label": label, style: { "--across": right - left + 1 } },
    board.map(pieceView(false)),
    play.map(pieceView(true)),
  );
}

/** @type {(variant: Variant, name: string) => VNode} */
function figureView(variant, name) {
  const { board, play, sum = [], refusal } = FIGURES[name];
  const names = (/** @type {Placement[]} */ placements) => listOf(placements.map(([, , piece]) => pieceName(piece)));
  const points = t("points", { count: sum.reduce((total, part) => total + part, 0) });
  const outcome = refusal ? t("book.refused") : sum.length > 1 ? `${sum.join(" + ")} = ${points}` : points;
  return h(
    "figure",
    { key: name, class: { refused: refusal, tall: name === "double" } },
    pictureView(variant, t("book.picture", { board: names(board), play: names(play) }), board, play),
    h("figcaption", null, h("b", null, outcome), " ", t(`book.figure.${name}`)),
  );
}

const rulingTag = () => h("b.tag.hot", null, t("book.ruling"));

/** @type {(variant: Variant, chapter: Chapter) => VNode} */
const chapterView = (variant, { name, rules, rulings = [], figures }) =>
  h(
    "section",
    { key: name },
    h("h3", null, t(`book.${name}`)),
    rules.map((key) => h("p", null, t(`book.${key}`))),
    rulings.map((key) => h("p.book-ruling", null, rulingTag(), " ", t(`book.${key}`))),
    figures &&
      h(
        "div.book-figures",
        null,
        figures.map((figure) => figureView(variant, figure)),
      ),
  );

/** @param {Variant} variant */
function piecesView(variant) {
  const everyPiece = COLOURS.flatMap((colour, y) =>
    SHAPES.map((shape, x) => /** @type {Placement} */ ([x, y, `${colour} ${shape}`])),
  );
  return h(
    "section",
    null,
    h("h3", null, t("book.pieces")),
    h("p", null, t("book.pieces.kinds")),
    pictureView(variant, t("book.pieces.picture"), everyPiece),
    h("p", null, t(`book.pieces.${variant}`)),
    h("p", null, t(`book.hands.${variant}`)),
  );
}

/** @typedef {(id: string, variant: Variant) => void} OpenLesson */

/** @type {(variant: Variant, openLesson: OpenLesson) => VNode} */
function strategyView(variant, openLesson) {
  const lessonView = (/** @type {string} */ id) =>
    h(
      "div.card.book-lesson",
      { key: id },
      h("h4", { id: `lesson-${id}` }, t(`strategy.${id}`)),
      h("p", null, t(`strategy.${id}.idea`)),
      button(t("strategy.try"), () => openLesson(id, variant), "", {
        "aria-describedby": `lesson-${id}`,
        "data-lesson": id,
      }),
    );
  const ids = Object.keys(STRATEGY).filter((id) => STRATEGY[id].variants.includes(variant));
  return h("section", null, h("h3", null, t("strategy")), h("div.book-figures", null, ids.map(lessonView)));
}

/** @type {(variant: Variant, choose: (variant: Variant) => void, openLesson: OpenLesson) => VNode} */
const bookView = (variant, choose, openLesson) =>
  h(
    "article.rulebook",
    { tabindex: -1 },
    h(
      "div.book-games",
      { role: "group", "aria-label": t("game") },
      VARIANTS.map((each) =>
        button(t(`variant.${each}`), () => choose(each), "", { "aria-pressed": each === variant }),
      ),
    ),
    h("p.book-lead", null, t("book.lead")),
    piecesView(variant),
    CHAPTERS[variant].map((chapter) => chapterView(variant, chapter)),
    strategyView(variant, openLesson),
    h(
      "section",
      null,
      h("h3", null, t("rules")),
      h("p", null, t("book.house")),
      HOUSE_RULES.map((rule) => h("p", null, h("b", null, t(`rule.${rule}`), ". "), t(`book.house.${rule}`))),
    ),
    h("p.book-ruling", null, rulingTag(), " ", t("book.ruling.note")),
    h("small", null, t("home.unofficial")),
  );

/** @type {(variant: Variant, openLesson: OpenLesson) => void} */
export function openRules(variant, openLesson) {
  /** @param {Variant} other */
  function choose(other) {
    variant = other;
    redraw();
  }
  // With the focus inside what scrolls, the arrow keys work at once.
  openDialog({
    title: () => t("learn.rules"),
    draw: () => bookView(variant, choose, openLesson),
    full: true,
    focus: ".rulebook",
  });
}
