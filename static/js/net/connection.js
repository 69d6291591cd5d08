// A socket that notices silence by itself, and comes back.
import { backOff } from "../ui/retry.js";

/** "parked" waits for wake(). @typedef {"connecting" | "online" | "offline" | "parked"} Link */

/** The silence after which a ping is sent. With the wait for its answer, it stays under ten seconds. */
const BEAT = 6000;
/** Where nothing is urgent. It is just short enough to spare the server pings of its own. */
const SLOW_BEAT = 18000;
const PATIENCE = 3500;
const HANDSHAKE = 10000;
/** A server that has taken the call is there, and busy. To ring again would only add to its work. */
const WELCOME = 30000;

/** @template {{type: string}} Message */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #relaxed = false;
  #online = false;
  #options;

  /** @param {{open: () => WebSocket, token: () => string, onLink: (link: Link) => void,
   *   onMessage: (message: Message) => void, isUrgent?: () => boolean}} options */
  constructor(options) {
    this.#options = options;
  }

  /** Connects now, or makes sure that the line is still alive. */
  wake() {
    if (this.#online) this.#ping(PATIENCE / 2);
    else this.#connect();
  }

  park() {
    this.#hangUp();
    this.#options.onLink("parked");
  }

  /** What is sent while offline is dropped. @param {Command | Wire.Protocol["question"]} message */
  send(message) {
    if (!this.#online) return;
    if (this.#relaxed) this.#pingAfterSilence(false);
    this.#socket?.send(JSON.stringify(message));
  }

  #connect() {
    this.#hangUp();
    const socket = (this.#socket = this.#options.open());
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "hello", token: this.#options.token() }));
      this.#after(WELCOME, () => this.#retry());
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    this.#after(HANDSHAKE, () => this.#retry());
  }

  /** @param {Message} message */
  #receive(message) {
    if (!this.#online && message.type !== "error") {
      this.#online = true;
      this.#failures = 0;
      this.#options.onLink("online");
    }
    try {
      this.#options.onMessage(message);
    } finally {
      if (this.#online) this.#pingAfterSilence(!this.#options.isUrgent?.());
    }
  }

  /** @param {boolean} relaxed */
  #pingAfterSilence(relaxed) {
    this.#relaxed = relaxed;
    this.#after(relaxed ? SLOW_BEAT : BEAT, () => this.#ping(PATIENCE));
  }

  /** @param {number} patience */
  #ping(patience) {
    this.#relaxed = false;
    this.#after(patience, () => this.#retry());
    this.send({ type: "ping" });
  }

  #retry() {
    this.#hangUp();
    this.#after(backOff(this.#failures++), () => this.#connect());
    this.#options.onLink("offline");
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#online = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @type {(delay: number, act: () => void) => void} */
  #after(delay, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}
