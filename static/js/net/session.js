// This page's stay in one room: what it knows of the room, and its way of asking for things.
import { redraw } from "../ui/frames.js";
import { backOff } from "../ui/retry.js";
import { keep, recall } from "../ui/storage.js";
import { Refused, api, isPassing } from "./api.js";
import { isLooking, watchAttention } from "./attention.js";
import { Feed } from "./feed.js";
import { Outbox } from "./outbox.js";

/** `fresh` marks the first view of a connection.
 * @typedef {(view: Wire.View, before: Wire.View | undefined, fresh: boolean) => void} Follower */

/**
 * @typedef {object} Handlers
 * @property {(error: Wire.Error, command?: Command) => void} onRefusal with no command, it will be tried again
 * @property {(error: Wire.Error) => void} onShutOut
 */

const OFFLINE = { code: "network", message: "" };

/** @extends {Feed<Wire.Protocol["message"]>} */
export class Session extends Feed {
  /** Nothing reads it before the first follower is called. @type {Wire.View} */
  view = /** @type {any} */ (undefined);
  /** Commands whose effect is not in the view yet. @type {Command[]} */
  pending = [];
  ended = false;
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
      path: () => `rooms/${code}/socket`,
      token: () => token,
      onLink: () => this.#onLink(),
      onMessage: (message) => this.#receive(message),
      isUrgent: () =>
        this.pending.length > 0 || (!document.hidden && this.view?.phase === "playing" && this.view.pace === "now"),
    });
    this.code = code;
    this.token = token;
    /** This screen is for everyone to look at. */
    this.tv = recall(`tv:${code}`, false);
    this.#on = handlers;
    this.#outbox = new Outbox(`outbox:${code}`, (command) => this.transmit(command));
    watchAttention(() => this.#sayIfLooking());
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
    return !this.isPending(wish.type) && this.send(wish);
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
  }

  /** @param {Wire.Protocol["message"]} message */
  #receive(message) {
    if (message.type === "view") this.#onView(message.view);
    else if (message.type === "verdict") this.#question(message.id)?.resolve(message);
    else if (message.type === "error") this.#onError(message.id, message.error);
    else if (message.type === "ack" && this.#outbox.awaits(message.id)) this.#settle(message.id, message.version);
  }

  /** @param {Wire.View} view */
  #onView(view) {
    const [before, fresh] = [this.view, this.#fresh];
    this.view = view;
    this.#fresh = false;
    this.#notePending();
    for (const follower of [...this.#followers]) follower(view, before, fresh);
  }

  /** @param {string | null} id @param {Wire.Error} error */
  #onError(id, error) {
    this.#question(id)?.reject(new Refused(error));
    if (/^(bad_token|not_in_room|signed_out|replaced|room_not_found)$/.test(error.code)) {
      this.ended = true;
      this.listen(false);
      this.#on.onShutOut(error);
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
