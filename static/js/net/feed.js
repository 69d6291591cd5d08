// Follows a room, a home or a circle over a socket. A subclass says what the messages mean.
import { all } from "../ui/dom.js";
import { redraw } from "../ui/frames.js";
import { keep, recall } from "../ui/storage.js";
import { t } from "../ui/words.js";
import { ROOT } from "./api.js";
import { Connection } from "./connection.js";

const LONG_GONE = 45000;

/**
 * @template Message
 * @typedef {object} Subject
 * @property {() => string} path of its socket, below api/
 * @property {() => string} token
 * @property {(message: Message) => void} onMessage
 * @property {() => void} [onLink]
 * @property {() => boolean} [isUrgent] whether a dead line has to be noticed within seconds
 */

/** Reloads for a new build, but not over and over while old and new servers take turns. @param {string} build */
function upgrade(build) {
  if (build === all("meta[name=build]", document)[0].getAttribute("content")) return;
  const last = recall("upgrade", { build: "", at: 0 });
  if (last.build === build && Date.now() - last.at < 60000) return;
  keep("upgrade", { build, at: Date.now() });
  location.reload();
}

/** What each socket has last said of requests to be let in, the latest last. @type {Map<unknown, Wire.RequestView[]>} */
const requests = new Map();
let onRequests = () => {};

/** Those that this person can answer or undo. */
export const heardRequests = () => [...requests.values()].pop() ?? [];

/** @param {() => void} follower */
export const followRequests = (follower) => void (onRequests = follower);

/** @template {{type: string, build?: string, now?: number, requests?: Wire.RequestView[]}} Message */
export class Feed {
  /** @type {import("./connection.js").Link} */
  link = "parked";
  /** How often it has connected. Between two connections anything may have happened, even a restore. */
  connections = 0;
  #wanted = false;
  /** The server's clock less this device's, in seconds. */
  #skew = 0;
  /** @type {number | null} */
  #lostAt = null;
  /** @type {((isSure: boolean) => void)[]} */
  #addressFollowers = [];
  /** @type {Connection<Message>} */
  #connection;
  #subject;

  /** @param {Subject<Message>} subject */
  constructor(subject) {
    this.#subject = subject;
    this.#connection = new Connection({
      open: () => new WebSocket(`${ROOT.replace("http", "ws")}api/${subject.path()}`),
      token: subject.token,
      isUrgent: subject.isUrgent,
      onLink: (link) => this.#onLink(link),
      onMessage: (message) => this.#receive(message),
    });
    const wakeIfSeen = () => document.hidden || this.wake();
    document.addEventListener("visibilitychange", wakeIfSeen);
    addEventListener("pageshow", (event) => event.persisted && wakeIfSeen());
    addEventListener("online", () => this.link === "parked" || this.wake());
  }

  /** Starts or stops following. @param {boolean} wanted */
  listen(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (!wanted) return this.park();
    this.link = "connecting";
    this.wake();
  }

  /** Connects now, or makes sure that the line is still alive. */
  wake() {
    if (this.#wanted) this.#connection.wake();
  }

  /** Hangs up until it is woken, or the page is seen again. */
  park() {
    this.#connection.park();
  }

  /** What is sent while offline is dropped. @param {Command | Wire.Protocol["question"]} message */
  transmit(message) {
    this.#connection.send(message);
  }

  /** By the server's clock. */
  now() {
    return Date.now() / 1000 + this.#skew;
  }

  /** What to say while there is no connection. After a while that includes that the address may never work again. */
  get complaint() {
    return this.link === "offline" ? t(this.isLongGone ? "refusal.long_gone" : "link.offline") : "";
  }

  get isLongGone() {
    return this.#lostAt !== null && Date.now() - this.#lostAt > LONG_GONE;
  }

  /** It is called when the server says that its address has changed, and on each connection, since it may have.
   * @param {(isSure: boolean) => void} follower */
  followAddress(follower) {
    this.#addressFollowers.push(follower);
  }

  /** @param {import("./connection.js").Link} link */
  #onLink(link) {
    this.link = link;
    if (link === "online") this.connections++;
    requests.delete(this); // A new socket speaks of them only if there are any.
    this.#lostAt = link === "offline" ? (this.#lostAt ?? Date.now()) : null;
    if (link === "online") for (const follower of this.#addressFollowers) follower(false);
    this.#subject.onLink?.();
    redraw();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.build) upgrade(message.build);
    if (message.now) this.#skew = message.now - Date.now() / 1000;
    if (message.type === "address") for (const follower of this.#addressFollowers) follower(true);
    if (message.requests) {
      requests.delete(this);
      requests.set(this, message.requests);
      onRequests();
      redraw();
    }
    this.#subject.onMessage(message);
  }
}
