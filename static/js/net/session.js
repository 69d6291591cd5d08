// This page's stay in one room: what it knows of the room, and its way of asking for things.
import { redraw } from "../ui/frames.js";
import { leavePage } from "../ui/layers.js";
import { insist } from "../ui/notices.js";
import { backOff } from "../ui/retry.js";
import { keep, keysOf, recall } from "../ui/storage.js";
import { explain } from "../ui/words.js";
import { Refused, api, isPassing } from "./api.js";
import { isLooking, watchAttention } from "./attention.js";
import { Feed } from "./feed.js";
import { Outbox } from "./outbox.js";
import { Seen } from "./seen.js";

/** `fresh` marks the first view of a connection.
 * @typedef {(view: Wire.View, before: Wire.View | undefined, fresh: boolean) => void} Follower */

/**
 * @typedef {object} Handlers
 * @property {(error: Wire.Error, command?: Command) => void} onRefusal with no command, it will be tried again
 * @property {(error: Wire.Error) => void} onShutOut
 */

const OFFLINE = { code: "network", message: "" };
/** @type {Wire.SignsMessage} */
const NO_SIGNS = { type: "signs", laying: null, pointing: [] };
/** Of what the browser keeps for a room, these don't speak of the room's past. */
const TIMELESS = /^(tv|visited|typing|invited|seat|adopted):/;

/** @extends {Feed<Wire.Protocol["message"]>} */
export class Session extends Feed {
  /** Nothing reads it before the first follower is called. @type {Wire.View} */
  view = /** @type {any} */ (undefined);
  /** Commands whose effect is not in the view yet. @type {Command[]} */
  pending = [];
  ended = false;
  /** The others' live draft, and who points where. */
  signs = NO_SIGNS;
  onSigns = () => {};
  /** Of the last view, even one from before a reload. */
  #mark = "";
  #fresh = true;
  #questions = 0;
  /** @type {Follower[]} */
  #followers = [];
  /** @type {Map<string, (accepted: boolean) => void>} */
  #promised = new Map();
  /** @type {Map<string, {resolve: (verdict: Wire.Verdict) => void, reject: (refused: Refused) => void}>} */
  #asked = new Map();
  #on;
  #outbox;

  /** @param {string} code @param {string} token @param {Handlers} handlers */
  constructor(code, token, handlers) {
    super({
      path: () => `rooms/${code}/socket?since=${this.#mark}`,
      token: () => token,
      onLink: () => this.#onLink(),
      onMessage: (message) => this.#receive(message),
      isUrgent: () =>
        this.pending.length > 0 || (!document.hidden && this.view?.phase === "playing" && this.view.pace === "now"),
    });
    this.code = code;
    this.token = token;
    this.#mark = recall(`mark:${code}`, "");
    /** This screen is for everyone to look at. */
    this.tv = recall(`tv:${code}`, false);
    this.#on = handlers;
    this.#outbox = new Outbox(`outbox:${code}`, (command) => this.transmit(command));
    watchAttention(() => this.#sayIfLooking());
    this.seen = new Seen(this);
    this.listen(true);
  }

  /** It is called with the present view, if there is one, and with each later one. @param {Follower} follower */
  follow(follower) {
    this.#followers.push(follower);
    if (this.view) follower(this.view, undefined, true);
  }

  /** @param {boolean} tv */
  beTelevision(tv) {
    this.tv = tv;
    keep(`tv:${this.code}`, tv || null);
    redraw();
  }

  /** Resolves to whether the server accepted it. @type {(wish: Wish) => Promise<boolean>} */
  send(wish) {
    const id = this.#outbox.add(wish);
    this.#notePending();
    return new Promise((resolve) => this.#promised.set(id, resolve));
  }

  /** For a button that must not count again while it waits for the server. @param {Wish} wish */
  async sendOnce(wish) {
    const isRepeat = this.pending.some((each) => JSON.stringify(each) === JSON.stringify({ ...wish, id: each.id }));
    return !isRepeat && this.send(wish);
  }

  /** @param {Wish["type"][]} types */
  isPending(...types) {
    return this.pending.some((command) => types.includes(command.type));
  }

  /** @type {(seat: number, placements: Placement[]) => Promise<Wire.Verdict>} */
  judge(seat, placements) {
    if (this.link !== "online") return Promise.reject(new Refused(OFFLINE));
    const id = `draft${++this.#questions}`;
    this.transmit({ type: "draft", id, seat, placements });
    return new Promise((resolve, reject) => this.#asked.set(id, { resolve, reject }));
  }

  /** @type {(path: string, options?: {method?: string, body?: unknown}) => Promise<any>} */
  api(path, options) {
    return api(`rooms/${this.code}${path}`, { token: this.token, ...options });
  }

  #sayIfLooking() {
    this.transmit({ type: "looking", looking: isLooking() });
  }

  #notePending() {
    this.pending = this.#outbox.pending(this.view?.version ?? 0);
    redraw();
  }

  #onLink() {
    this.#fresh = true;
    for (const { reject } of this.#asked.values()) reject(new Refused(OFFLINE));
    this.#asked.clear();
    this.#outbox.flush();
    if (!isLooking()) this.#sayIfLooking();
    this.#showSigns(NO_SIGNS);
  }

  /** @param {Wire.SignsMessage} signs */
  #showSigns(signs) {
    this.signs = signs;
    this.onSigns();
  }

  /** A backup was restored. Turns and messages are numbered again from there, so nothing that is kept can be trusted:
   * least of all a move that still waits to be sent. @param {Wire.Error} error */
  #startOver(error) {
    this.listen(false);
    for (const key of keysOf("")) if (key.endsWith(`:${this.code}`) && !TIMELESS.test(key)) keep(key, null);
    keep(`untold:${this.code}`, error);
    leavePage();
  }

  /** @param {Wire.Protocol["message"]} message */
  #receive(message) {
    if (message.type === "view") this.#onView(message);
    else if (message.type === "signs") this.#showSigns(message);
    else if (message.type === "seen") this.seen.hear(message.seen);
    else if (message.type === "verdict") this.#question(message.id)?.resolve(message);
    else if (message.type === "error") this.#onError(message.id, message.error);
    else if (message.type === "ack" && this.#outbox.awaits(message.id)) this.#settle(message.id, message.version);
  }

  /** @param {Wire.ViewMessage} message */
  #onView({ view, mark }) {
    if (mark !== this.#mark) keep(`mark:${this.code}`, (this.#mark = mark));
    const untold = !this.view && recall(`untold:${this.code}`, /** @type {Wire.Error | null} */ (null));
    if (untold) {
      keep(`untold:${this.code}`, null);
      insist(() => explain(untold));
    }
    const [before, fresh] = [this.view, this.#fresh];
    this.view = view;
    this.#fresh = false;
    this.#notePending();
    for (const follower of [...this.#followers]) follower(view, before, fresh);
    this.seen.note(fresh);
  }

  /** @param {string | null} id @param {Wire.Error} error */
  #onError(id, error) {
    this.#question(id)?.reject(new Refused(error));
    if (/^(bad_token|not_in_room|signed_out|replaced|room_not_found)$/.test(error.code)) {
      this.ended = true;
      this.listen(false);
      this.#on.onShutOut(error);
    } else if (error.code === "set_back") {
      this.#startOver(error);
    } else if (error.code === "too_many_sockets") {
      this.park();
    } else if (isPassing(error)) {
      setTimeout(() => this.#outbox.flush(), backOff(2));
      if (error.code !== "too_fast") this.#on.onRefusal(error);
    } else if (id && this.#outbox.awaits(id)) {
      this.#on.onRefusal(error, this.#settle(id));
    }
  }

  /** Takes it off the list of open ones. @param {string | null} id */
  #question(id) {
    const question = this.#asked.get(String(id));
    this.#asked.delete(String(id));
    return question;
  }

  /** @param {string} id @param {number} [version] */
  #settle(id, version) {
    const command = this.#outbox.settle(version);
    this.#notePending();
    this.#promised.get(id)?.(version !== undefined);
    this.#promised.delete(id);
    return command;
  }
}
