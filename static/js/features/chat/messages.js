// The messages that this page has met, and how far they have been read. No DOM.
import { keep, recall } from "../../ui/storage.js";

export class Messages {
  /** @type {Map<number, Wire.MessageView>} */
  #byNumber = new Map();
  #newest = 0;
  #loading = false;
  #room;
  #changed;

  /** @param {import("../../net/session.js").Session} room @param {() => void} changed */
  constructor(room, changed) {
    this.#room = room;
    this.#changed = changed;
  }

  /** The number of the last one that was read, here or on another device. */
  get read() {
    return recall(`read:${this.#room.code}`, 0);
  }

  /** The unbroken run that ends with the newest. */
  get latest() {
    const run = [];
    for (let number = this.#newest, message; (message = this.#byNumber.get(number)); number--) run.push(message);
    return run.reverse();
  }

  get hasUnread() {
    const [{ me }, { read }] = [this.#room.view, this];
    return [...this.#byNumber.values()].some(
      ({ number, kind, member }) => number > read && kind === "text" && member !== me,
    );
  }

  /** A view has only the last few, so an unread one may lie before them. @param {Wire.MessageView[]} messages */
  take(messages) {
    for (const message of messages) this.#byNumber.set(message.number, message);
    this.#newest = Math.max(this.#newest, ...messages.map((message) => message.number));
    this.#changed();
    if (!this.hasUnread && this.latest[0]?.number > this.read + 1) this.loadEarlier();
  }

  markRead() {
    if (this.read >= this.#newest) return;
    keep(`read:${this.#room.code}`, this.#newest);
    this.#room.seen.note();
    this.#changed();
  }

  async loadEarlier() {
    const [first] = this.latest;
    if (this.#loading || !first || first.number === 1) return;
    this.#loading = true;
    /** @type {Wire.Chat | null} */
    const page = await this.#room.api(`/chat?before=${first.number}`).catch(() => null);
    this.#loading = false;
    if (page?.messages.length) this.take(page.messages);
  }
}
