// The side panel. On a phone it lies over the board, and never over the rack.
import { button, iconButton } from "../core/controls.js";
import { all, h } from "../core/dom.js";
import { state, update } from "../core/state.js";
import { t } from "../core/words.js";
import { chatView, loadEarlier, markRead } from "./chat.js";
import { followHistory, historyView, unseenView } from "./history.js";

/** @typedef {NonNullable<typeof state.panel>} Tab */
const VIEWS = { chat: chatView, history: historyView, unseen: unseenView };

/** @param {Tab} panel */
export function openPanel(panel) {
  const wasClosed = !state.panel;
  update({ panel, toast: null });
  if (wasClosed) all(".panel")[0].focus();
  if (state.view) followHistory(state.view);
  if (panel !== "chat") return;
  markRead();
  if (all(".messages p").length < 20) loadEarlier();
}

function close() {
  update({ panel: null, spotlight: [] });
  all(".bar [aria-expanded]")[0].focus();
}

/** @param {Tab} panel */
export const togglePanel = (panel) => (state.panel === panel ? close() : openPanel(panel));

/** @param {Wire.View} view */
export function panelView(view) {
  const current = state.panel ?? "chat";
  const tab = (/** @type {Tab} */ name) =>
    button(t(`tab.${name}`), () => openPanel(name), ".tab", { key: name, "aria-pressed": name === current });
  return h(
    "section.panel",
    {
      tabindex: -1,
      "aria-label": t(`tab.${current}`),
      onkeydown: (/** @type {KeyboardEvent} */ { key }) => void (key === "Escape" && close()),
    },
    h(
      "div.tabs",
      null,
      tab("chat"),
      view.phase !== "lobby" && tab("history"),
      view.turn && state.prefs.unseen && tab("unseen"),
      iconButton("close", t("close"), close),
    ),
    h("div.panel-body", { key: current }, VIEWS[current](view)),
  );
}
