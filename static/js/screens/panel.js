// Chat, the turns and the unseen pieces. On a laptop they stand beside the board; elsewhere they are a layer over it.
import { Chat } from "../features/chat/chat.js";
import { History, unseenView } from "../features/history/history.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { afterDraw, redraw } from "../ui/frames.js";
import { openLayer } from "../ui/layers.js";
import { isLaptop, prefs } from "../ui/preferences.js";
import { t } from "../ui/words.js";
import * as parts from "./parts.js";

/** @typedef {"chat" | "history" | "unseen"} Tab */

export class Panel {
  /** What was opened as a layer. @type {Tab | null} */
  #opened = null;
  #close = () => {};
  /** @type {HTMLElement | undefined} */
  #element;
  #table;
  #history;

  /** @param {import("./table.js").Table} table @param {import("../features/signals/signals.js").Signals} signals
   * @param {Wire.MessageView[]} old the messages that were there when the page opened */
  constructor(table, signals, old) {
    const { room, turn } = (this.#table = table);
    const onNudge = (/** @type {string} */ text) => void (turn.isMine && signals.call(text));
    this.chat = new Chat(room, old, { isShown: () => this.tab === "chat", onNudge });
    this.#history = new History(room, () => this.tab === "history");
    room.follow((view, before) => {
      const keptOpen = this.#opened === "chat" && this.chat.isBeingTyped && !this.#standsBeside;
      if (before && view.phase !== before.phase && !keptOpen) this.#close();
    });
    table.onPick = () => this.#makeWay();
  }

  get #standsBeside() {
    const { room } = this.#table;
    return isLaptop() && room.view.phase !== "lobby" && !room.tv && !prefs.simple;
  }

  get tab() {
    return this.#opened ?? (this.#standsBeside ? "chat" : null);
  }

  /** @param {Tab} tab */
  open(tab) {
    if (tab === "chat" && this.#standsBeside) {
      this.#close();
      this.chat.focus();
    } else {
      if (!this.#opened) {
        this.#close = openLayer({ onClose: () => (this.#opened = null) });
        afterDraw(() => this.#element?.focus());
      }
      this.#opened = tab;
    }
    if (tab === "chat") this.chat.open();
    if (tab === "history") this.#history.load();
    redraw();
  }

  /** @param {Tab} tab */
  toggle(tab) {
    if (this.#opened === tab) this.#close();
    else this.open(tab);
  }

  view() {
    const [{ tab }, { view }] = [this, this.#table.room];
    if (!tab) return null;
    const tabButton = (/** @type {Tab} */ name) =>
      button(t(`tab.${name}`), () => this.open(name), ".tab", { key: name, "aria-pressed": name === tab });
    const ref = (/** @type {HTMLElement} */ element) => (this.#element = element);
    return h(
      "section.panel",
      { tabindex: -1, "aria-label": t(`tab.${tab}`), style: { "--strip": `${this.#table.stripHeight}px` }, ref },
      h(
        "div.tabs",
        null,
        tab !== "chat" || !this.#standsBeside ? tabButton("chat") : h("h2", null, t("tab.chat")),
        view.phase !== "lobby" && tabButton("history"),
        view.turn && prefs.unseen && tabButton("unseen"),
        this.#opened && iconButton("close", t("close"), this.#close),
      ),
      tab === "chat" && parts.call.loaded?.roomCall(this.#table.room),
      h("div.panel-body", { key: tab }, this.#bodyView(tab)),
    );
  }

  #makeWay() {
    if (!this.#standsBeside) this.#close();
  }

  /** @param {Tab} tab */
  #bodyView(tab) {
    const { room, turn, spotlight } = this.#table;
    if (tab === "chat") return this.chat.view(this.#standsBeside, () => this.#makeWay());
    if (tab === "unseen") return unseenView(room.view, turn.isHidden ? [] : turn.draft.rack);
    return this.#history.view(spotlight?.cells, (cells) => {
      this.#makeWay();
      this.#table.light(cells);
    });
  }
}
