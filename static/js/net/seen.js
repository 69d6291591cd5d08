// How far this person has followed a room. The page works with a copy in its storage, which the server keeps in step.
import { redraw } from "../ui/frames.js";
import { dropNotices } from "../ui/notices.js";
import { keep, recall } from "../ui/storage.js";
import { isLooking, watchAttention } from "./attention.js";

/** The turns of a live game are reported together, or each would be a write for everyone who looks. */
const LIVE_DELAY = 30000;

export class Seen {
  /** @type {{type: "seen", seen: Wire.Seen, version: number} | null} */
  #owed = null;
  #gist = "";
  #timer = 0;
  #room;

  /** @param {import("./session.js").Session} room */
  constructor(room) {
    this.#room = room;
    // A page that comes into sight first shows its news.
    watchAttention(() => (isLooking() ? setTimeout(() => this.note(true)) : this.#send()));
    addEventListener("pagehide", () => this.#send());
  }

  /** @returns {Wire.Seen} */
  get marks() {
    const { code } = this.#room;
    const [game, entry] = recall(`seen:${code}`, [0, 0]);
    return { game, entry, told: recall(`told:${code}`, 0), read: recall(`read:${code}`, 0) };
  }

  /** From the server, and so perhaps from another device. @param {Wire.Seen} seen */
  hear({ game, entry, told, read }) {
    const [own, { code }] = [this.marks, this.#room];
    const isAhead = (game - own.game || entry - own.entry) > 0;
    if (isAhead) keep(`seen:${code}`, [game, entry]);
    if (told > own.told) keep(`told:${code}`, told);
    if (read > own.read) keep(`read:${code}`, read);
    if (document.hidden && (isAhead || told > own.told)) dropNotices();
    redraw();
  }

  /** After anything was shown. A page that nobody looks at speaks for nobody. */
  note(atOnce = false) {
    const [{ view }, seen] = [this.#room, this.marks];
    if (!view || !isLooking()) return;
    const gist = [view.phase, seen.told, seen.read, view.pace === "days" && view.version].join();
    this.#owed = { type: "seen", seen, version: view.version };
    if (atOnce || gist !== this.#gist) this.#send();
    else this.#timer ||= setTimeout(() => this.#send(), LIVE_DELAY);
    this.#gist = gist;
  }

  #send() {
    clearTimeout(this.#timer);
    if (this.#owed) this.#room.transmit(this.#owed);
    [this.#owed, this.#timer] = [null, 0];
  }
}
