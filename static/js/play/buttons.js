// The two buttons of a move, for the table and for lessons.
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { reply } from "../ui/notices.js";
import { t } from "../ui/words.js";

/** @import { Surface } from "./surface.js" */

/** The first tap starts picking pieces, and the second gives them up.
 * @type {(surface: Surface, kind: Wire.Traits["exchange"], state: {possible: boolean, spent: boolean, pointed: boolean}, giveUp: () => void) => VNode} */
export function exchangeButton(surface, kind, { possible, spent, pointed }, giveUp) {
  const { draft } = surface;
  const { exchange } = draft;
  /** @param {MouseEvent} event */
  function press({ detail }) {
    if (!possible) return;
    if (!exchange) draft.beginExchange();
    else if (exchange.length) giveUp();
    else reply(t("refusal.nothing_chosen"));
    if (!detail) surface.focusRack(draft.rack[0].id);
  }
  const label = [
    h("span", null, t(`exchange.${kind}`), exchange?.length ? ` ${exchange.length}` : ""),
    " ",
    h("small", null, t(`exchange.${spent ? "spent" : "cost"}.${kind}`)),
  ];
  const primary = possible && (exchange ? exchange.length > 0 : draft.hasNoPlay);
  const meaning = String([possible, exchange?.length]);
  return button(label, press, ".exchange", {
    "aria-disabled": !possible,
    "data-meaning": meaning,
    class: { primary, pointed },
  });
}

/** How to begin a move. @type {(draft: Surface["draft"], kind: Wire.Traits["exchange"]) => string} */
export const firstStep = (draft, kind) => t(draft.hasNoPlay ? `exchange.must.${kind}` : "turn.how");

/** @param {number | false | null | undefined} score */
export const playLabel = (score) => (score ? `${t("turn.play")} ${score}` : t("turn.play"));
