// This page's stay in one room: what it knows of the room, and its way of asking for things.
import { keep, recall } from "../ui/storage.js";
import { ROOT, Refused, api, isPassing } from "./api.js";
import { upgrade } from "./builds.js";
import { isLooking, watchAttention } from "./attention.js";
import { Connection, backOff } from "./connection.js";
import { Outbox } from "./outbox.js";

/** `fresh` marks the first view of a connection.
 * @typedef {(view: Wire.View, before: Wire.View | undefined, fresh: boolean) => void} Follower */

/**
 * @typedef {object} Handlers
 * @property {() => void} changed
 * @property {(error: Wire.Error, command?: Command) => void} onRefusal with no command, it will be tried again
 * @property {(error: Wire.Error) => void} onShutOut
 */

const LONG_GONE = 45000;
const OFFLINE = { code: "network", message: "" };

export class Session {
  /** Nothing reads it before the first follower is called. @type {Wire.View} */
  view = /** @type {any} */ (undefined);
  /** @type {import("./connection.js").Link} */
  link = "connecting";
  /** Commands whose effect is not in the view yet. @type {Command[]} */
  pending = [];
  ended = false;
  /** The server's clock less this device's, in seconds. */
  #skew = 0;
  /** @type {number | null} */
  #lostAt = null;
  #fresh = true;
  #questions = 0;
  /** @type {Follower[]} */
  #followers = [];
  /** @type {(() => void)[]} */
  #addressFollowers = [];
  /** @type {Map<string, (accepted: boolean) => void>} */
  #promised = new Map();
  /** @type {Map<string, {resolve: (verdict: Wire.Verdict) => void, reject: (refused: Refused) => void}>} */
  #asked = new Map();
  #on;
  /** @type {Connection<Wire.Protocol["message"]>} */
  #connection;
  #outbox;

  /** @param {string} code @param {string} token @param {Handlers} handlers */
  constructor(code, token, handlers) {
    this.code = code;
    this.token = token;
    /** This screen is for everyone to look at. */
    this.tv = recall(`tv:${code}`, false);
    this.#on = handlers;
    this.#outbox = new Outbox(`outbox:${code}`, (command) => this.#connection.send(command));
    this.#connection = new Connection({
      open: () => new WebSocket(`${ROOT.replace("http", "ws")}api/rooms/${code}/socket`),
      token,
      onLink: (link) => this.#onLink(link),
      onMessage: (message) => this.#receive(message),
      isUrgent: () =>
        this.pending.length > 0 || (!document.hidden && this.view?.phase === "playing" && this.view.pace === "now"),
    });
    const wakeIfSeen = () => document.hidden || this.wake();
    addEventListener("online", () => this.link === "parked" || this.wake());
    addEventListener("pageshow", (event) => event.persisted && wakeIfSeen());
    document.addEventListener("visibilitychange", wakeIfSeen);
    watchAttention(() => this.#sayIfLooking());
    this.wake();
  }

  wake() {
    if (!this.ended) this.#connection.wake();
  }

  get isLongGone() {
    return this.#lostAt !== null && Date.now() - this.#lostAt > LONG_GONE;
  }

  /** By the server's clock. */
  now() {
    return Date.now() / 1000 + this.#skew;
  }

  /** It is called with the present view, if there is one, and with each later one. @param {Follower} follower */
  follow(follower) {
    this.#followers.push(follower);
    if (this.view) follower(this.view, undefined, true);
  }

  /** It is called when links to this site have changed. @param {() => void} follower */
  followAddress(follower) {
    this.#addressFollowers.push(follower);
  }

  /** @param {boolean} tv */
  beTelevision(tv) {
    this.tv = tv;
    keep(`tv:${this.code}`, tv || null);
    this.#on.changed();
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
    this.#connection.send({ type: "draft", id, seat, placements });
    return new Promise((resolve, reject) => this.#asked.set(id, { resolve, reject }));
  }

  /** @type {(path: string, options?: {method?: string, body?: unknown}) => Promise<any>} */
  api(path, options) {
    return api(`rooms/${this.code}${path}`, { token: this.token, ...options });
  }

  #sayIfLooking() {
    this.#connection.send({ type: "looking", looking: isLooking() });
  }

  #notePending() {
    this.pending = this.#outbox.pending(this.view?.version ?? 0);
    this.#on.changed();
  }

  /** @param {import("./connection.js").Link} link */
  #onLink(link) {
    this.link = link;
    this.#lostAt = link === "offline" ? (this.#lostAt ?? Date.now()) : null;
    this.#fresh = true;
    for (const { reject } of this.#asked.values()) reject(new Refused(OFFLINE));
    this.#asked.clear();
    this.#outbox.flush();
    if (!isLooking()) this.#sayIfLooking();
    this.#on.changed();
  }

  /** @param {Wire.Protocol["message"]} message */
  #receive(message) {
    if (message.type === "view") this.#onView(message);
    else if (message.type === "address") this.#addressFollowers.forEach((follower) => follower());
    else if (message.type === "verdict") this.#question(message.id)?.resolve(message);
    else if (message.type === "error") this.#onError(message.id, message.error);
    else if (message.type === "ack" && this.#outbox.awaits(message.id)) this.#settle(message.id, message.version);
  }

  /** @param {Wire.ViewMessage} message */
  #onView({ view, now, build }) {
    const [before, fresh] = [this.view, this.#fresh];
    upgrade(build);
    this.view = view;
    this.#skew = now - Date.now() / 1000;
    this.#fresh = false;
    this.#notePending();
    for (const follower of [...this.#followers]) follower(view, before, fresh);
  }

  /** @param {string | null} id @param {Wire.Error} error */
  #onError(id, error) {
    this.#question(id)?.reject(new Refused(error));
    if (/^(bad_token|not_in_room|signed_out|room_not_found)$/.test(error.code)) {
      this.ended = true;
      this.#connection.park();
      this.#on.onShutOut(error);
    } else if (error.code === "too_many_sockets") {
      this.#connection.park();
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
