// Finds what can't be read on the screen as it is now: text and controls that are cut, spill, overlap or have no room.

/** For screen readers alone, for a moment only, or on the board, which is panned. */
const UNSEEN = ".spoken, .party, .world, .avatar *, option";
const CONTROLS = "button, a.button, input, select, textarea";
/** But for those that are there to be written on. */
const PICTURES = ":is(img, .avatar, .icon):not(.unseen-grid *, .curtain *)";
/** They lie over the screen on purpose, until they are closed. So does whatever is fixed or sticky. */
const SHEETS = ".panel";
/** People choose their own names, so one may end in "…", if this many letters' widths are left. */
const [NAME, LEAST_NAME] = [".name", 2.5];
/** These must be seen at a glance, so they may scroll only when the text is enlarged. */
const AT_A_GLANCE = ".players, .circle-tv";
const [BOARD, LEAST_BOARD] = [".board", 64];
/** A word that is wider than this share of the screen has to break in any layout. */
const LONG_WORD = 0.6;
const SLACK = 1.5;

const pen = document.createElement("canvas").getContext("2d");
const range = document.createRange();

const box = (left, top, right, bottom) => ({ left, top, right, bottom });
const common = (a, b) =>
  box(Math.max(a.left, b.left), Math.max(a.top, b.top), Math.min(a.right, b.right), Math.min(a.bottom, b.bottom));
const isRoomy = ({ left, top, right, bottom }) => right - left > SLACK && bottom - top > SLACK;
const isWithin = (a, b) => Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) <= SLACK;
const hasFace = (style) => style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.borderLeftStyle !== "none";

function pathOf(element) {
  const names = [];
  for (let each = element; each && names.length < 2; each = each.parentElement)
    if (each === element || each.classList.length) names.unshift([each.localName, ...each.classList].join("."));
  return names.join(" ");
}

function rectsOf(node, start = 0, end = node.length) {
  range.setStart(node, start);
  range.setEnd(node, end);
  // One for each line. A line that ends in "…" has a second, for the part that shows.
  const rects = [...range.getClientRects()].filter(({ width }) => width > 0);
  return rects.filter(
    (rect) =>
      !rects.some((other) => other.top === rect.top && other.width > rect.width && isRoomy(common(rect, other))),
  );
}

class Survey {
  flaws = [];
  /** What must not overlap. */
  things = [];

  /** A place has `reach`, to where one can scroll; `sight`, which shows now; and `face`, the box that it is drawn on. */
  constructor() {
    const { clientWidth, clientHeight, scrollHeight } = document.documentElement;
    const screen = box(0, 0, clientWidth, clientHeight);
    const page = box(0, -scrollY, clientWidth, scrollHeight - scrollY);
    this.screen = { reach: screen, sight: screen, height: clientHeight };
    this.page = { reach: page, sight: page, height: clientHeight };
    this.isEnlarged = parseFloat(getComputedStyle(document.documentElement).fontSize) > 16;
  }

  note(kind, element, text = element.textContent || element.ariaLabel || "") {
    this.flaws.push({ kind, where: pathOf(element), text: text.trim().slice(0, 50) });
  }

  /** `anchor` is the place of whatever is positioned absolutely. */
  visit(element, place, anchor) {
    const style = getComputedStyle(element);
    if (element.matches(UNSEEN) || style.opacity === "0" || style.visibility === "hidden") return;
    if (style.display !== "contents" && !element.checkVisibility()) return;
    const rect = element.getBoundingClientRect();
    if (style.position === "fixed") place = { ...this.screen, layer: element };
    if (style.position === "absolute") place = { ...anchor, face: null, layer: place.layer };
    if (style.position === "sticky" || element.matches(SHEETS)) place = { ...place, layer: element };
    if (style.position === "sticky" && rect.height > 0.7 * place.height) this.note("hides the rest", element);
    if (element.matches(BOARD) && Math.min(rect.width, rect.height) < LEAST_BOARD) this.note("no room", element, "");
    const isBlank = !element.hasChildNodes() && !hasFace(style); // It only takes the taps on what lies under it.
    if (element.matches(CONTROLS) && !isBlank) this.place(element, rect, place, "control");
    else if (element.matches(PICTURES)) this.place(element, rect, place, "picture");
    if (element.matches("select, input[placeholder]")) this.readField(element, style);

    const inside = this.enter(element, style, rect, place);
    for (const child of element.childNodes) {
      if (child instanceof Element) this.visit(child, inside, style.position === "static" ? anchor : inside);
      else if (child.nodeValue.trim() && !element.matches("details:not([open])")) this.read(child, style, inside);
    }
  }

  /** The place of an element's children. */
  enter(element, style, rect, outside) {
    const place = hasFace(style) && style.display !== "inline" ? { ...outside, face: rect } : outside;
    if (style.overflowY === "visible" || style.display === "inline") return place;
    const [left, top] = [rect.left + element.clientLeft, rect.top + element.clientTop];
    const port = box(left, top, left + element.clientWidth, top + element.clientHeight);
    const sight = common(port, place.sight);
    const scrolls = /auto|scroll/.test(style.overflowY) && (this.isEnlarged || !element.closest(AT_A_GLANCE));
    const scrollsSideways = /auto|scroll/.test(style.overflowX) && style.overflowY === "hidden";
    if (!scrolls && !scrollsSideways) {
      const shortens = element.matches(NAME) && element.clientWidth >= LEAST_NAME * parseFloat(style.fontSize);
      return { ...place, sight, reach: common(port, place.reach), shortened: shortens && port };
    }
    const reach = { ...port };
    if (style.flexDirection === "column-reverse") reach.top -= element.scrollHeight - element.clientHeight;
    if (scrolls) reach.bottom = (reach.top -= element.scrollTop) + element.scrollHeight;
    else reach.right = (reach.left -= element.scrollLeft) + element.scrollWidth;
    const isFull = element.scrollHeight > element.clientHeight + SLACK;
    if (isFull && element.clientHeight < 1.5 * parseFloat(style.fontSize)) this.note("no room", element);
    if (isRoomy(port) && !isWithin(port, place.reach)) this.note("cut", element);
    return { ...place, sight, reach, face: null, scroller: element, height: element.clientHeight };
  }

  place(element, rect, { reach, sight, face, layer, scroller }, kind, text) {
    if (!isRoomy(rect)) return;
    if (!isWithin(rect, reach)) this.note("cut", element, text);
    else if (face && kind !== "picture" && !isWithin(rect, face)) this.note("spills", element, text);
    this.things.push({ element, kind, text, layer, scroller, whole: common(rect, reach), seen: common(rect, sight) });
  }

  read(node, style, place) {
    const [element, text, lines] = [node.parentElement, node.nodeValue, rectsOf(node)];
    for (const { left, top, right, bottom, height } of lines) {
      const ink = box(left, top + height / 8, right, bottom - height / 8);
      if (place.shortened) ink.right = Math.min(right, place.shortened.right);
      this.place(element, ink, place, "text", text);
    }
    if (lines.length < 2) return;
    const fewestLetters = Math.max(...lines.map(({ width }) => width)) / parseFloat(style.fontSize);
    for (const { 0: word, index } of text.matchAll(/[\p{L}\p{N}]+/gu)) {
      const parts = word.length < fewestLetters ? [] : rectsOf(node, index, index + word.length);
      const width = parts.reduce((sum, part) => sum + part.width, 0);
      if (parts.at(-1)?.top > parts[0]?.top && width < LONG_WORD * innerWidth) this.note("broken", element, word);
    }
  }

  /** A field draws its own text. */
  readField(field, style) {
    const text = field.selectedOptions?.[0]?.text ?? (field.value ? "" : field.placeholder);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const { width } = pen.measureText(text);
    if (width > room + SLACK && width < innerWidth * (this.isEnlarged ? LONG_WORD : 1)) this.note("cut", field, text);
  }

  findOverlaps() {
    const things = this.things.filter(({ whole }) => isRoomy(whole));
    things.forEach((a, index) => {
      for (const b of things.slice(index + 1)) {
        if (a.layer !== b.layer) continue;
        if (!isRoomy(a.scroller === b.scroller ? common(a.whole, b.whole) : common(a.seen, b.seen))) continue;
        const kinds = [a.kind, b.kind];
        const holds = (outer, inner) => outer.kind !== "text" && outer.element.contains(inner.element);
        if (holds(a, b) || holds(b, a) || (kinds.includes("picture") && !kinds.includes("text"))) continue;
        this.note(`overlaps ${pathOf(b.element)}`, a.element, a.text);
      }
    });
  }
}

export function flawsOf(root) {
  const survey = new Survey();
  survey.visit(root, survey.page, survey.page);
  survey.findOverlaps();
  return survey.flaws;
}
