// The person's games and devices, kept live by one socket for as long as something shows them.
import { redraw } from "../ui/frames.js";
import { keep, recall } from "../ui/storage.js";
import { ROOT, isPassing } from "./api.js";
import { upgrade } from "./builds.js";
import { Connection } from "./connection.js";
import { confirmSecret, forgetSecret, hasWorked, secret } from "./person.js";

/** @typedef {Extract<Wire.Protocol["home"], {type: string}>} Message */

/** A server that doesn't know the secret counts each try as a guess. */
const ASK_AGAIN = 20000;

class HomeFeed {
  /** The last that was heard, so that no failure hides the list. @type {Wire.Home | null} */
  home = recall("home", null);
  /** @type {Wire.Error | null} */
  trouble = null;
  /** @type {Set<(message: Message) => void>} */
  #followers = new Set();
  /** @type {Connection<Message> | undefined} */
  #connection;
  #skew = 0;
  #timer = 0;

  constructor() {
    const wake = () => document.hidden || this.#connection?.wake();
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && this.reconnect());
    addEventListener("online", wake);
  }

  /** By the server's clock. */
  now() {
    return Date.now() / 1000 + this.#skew;
  }

  /** Returns the way to stop. @param {(message: Message) => void} [follower] */
  follow(follower = () => {}) {
    if (this.#followers.add(follower).size === 1) this.reconnect();
    return () => {
      this.#followers.delete(follower);
      if (!this.#followers.size) this.#hangUp();
    };
  }

  /** With the secret as it is now. */
  reconnect() {
    this.#hangUp();
    this.home = recall("home", null);
    redraw();
    if (!secret() || !this.#followers.size) return;
    this.#connection = new Connection({
      open: () => new WebSocket(`${ROOT.replace("http", "ws")}api/me/socket`),
      token: secret(),
      onMessage: (message) => this.#receive(message),
      onLink: (link) => link === "offline" && this.#complain({ code: "network", message: "" }),
    });
    this.#connection.wake();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#connection?.park();
    this.#connection = undefined;
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "error") this.#onError(message.error);
    if (message.type === "home") {
      upgrade(message.build);
      if (!hasWorked()) confirmSecret(secret());
      [this.home, this.trouble, this.#skew] = [message.home, null, message.now - Date.now() / 1000];
      keep("home", message.home);
      redraw();
    }
    for (const follower of this.#followers) follower(message);
  }

  /** @param {Wire.Error} error */
  #onError(error) {
    if (!isPassing(error)) this.#connection?.park();
    if (error.code === "signed_out") {
      this.home = null;
      this.#hangUp();
      forgetSecret();
    } else if (!isPassing(error) && error.code !== "too_many_sockets") {
      this.#timer = setTimeout(() => document.hidden || this.#connection?.wake(), ASK_AGAIN);
    }
    if (error.code !== "unknown_device" || hasWorked()) this.#complain(error);
  }

  /** @param {Wire.Error} error */
  #complain(error) {
    this.trouble = error;
    redraw();
  }
}

export const homeFeed = new HomeFeed();
