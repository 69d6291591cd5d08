// Motion that explains. None of it is needed to follow the game, and all of it yields to reduced motion.
import { create } from "../ui/dom.js";
import { moving } from "../ui/preferences.js";
import { t } from "../ui/words.js";
import { boundsOf } from "./camera.js";
import { COLOURS, SHAPES, pieceUrl } from "./pieces.js";

const easing = "cubic-bezier(.2,.8,.3,1)";

/** A piece travels to its place. @type {(image: HTMLElement | undefined, from: DOMRect | undefined, delay?: number) => void} */
export function fly(image, from, delay = 0) {
  if (!image || !from || !moving()) return;
  const to = image.getBoundingClientRect();
  const scale = to.width / image.offsetWidth;
  const dx = (from.x + from.width / 2 - to.x - to.width / 2) / scale;
  const dy = (from.y + from.height / 2 - to.y - to.height / 2) / scale;
  const frames = { transform: [`translate(${dx}px, ${dy}px) scale(1.2)`, "none"] };
  image.animate(frames, { duration: delay ? 420 : 220, delay, easing, fill: "backwards" });
}

/** @type {(parent: Element, element: HTMLElement, lifetime: number) => void} */
function flash(parent, element, lifetime) {
  element.setAttribute("aria-hidden", "true");
  parent.append(element);
  setTimeout(() => element.remove(), lifetime);
}

/** A score rises from its play. @type {(board: import("./board.js").Board, cells: Cell[], score: number) => void} */
export function raiseScore(board, cells, score) {
  if (!moving()) return;
  const { left, top, right } = boundsOf(cells);
  const label = Object.assign(create("div.spot.rising"), { textContent: `+${score}` });
  label.style.setProperty("--x", String((left + right) / 2));
  label.style.setProperty("--y", String(top));
  flash(board.world, label, 1700);
}

/** A burst of pieces, with a word if there is one. @type {(parent: Element, variant: Variant, word?: string) => void} */
export function celebrate(parent, variant, word = t("qwirkle")) {
  const party = create("div.party");
  for (let index = 0; moving() && index < 24; index++) {
    const src = pieceUrl(`${COLOURS[index % 6]} ${SHAPES[(index + (index >> 2)) % 6]}`, variant);
    const image = party.appendChild(Object.assign(create("img.piece"), { src, alt: "" }));
    const [angle, reach] = [index * 2.4, 110 + Math.random() * 170];
    const far = `translate(${Math.cos(angle) * reach}px, ${Math.sin(angle) * reach}px) rotate(${reach * 2}deg)`;
    image.animate({ transform: ["scale(0)", far], opacity: [1, 1, 1, 0] }, { duration: 1700, easing, fill: "both" });
  }
  if (word) party.append(Object.assign(create("strong"), { textContent: word }));
  flash(parent, party, 1800);
}
