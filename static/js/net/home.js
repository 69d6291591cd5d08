// The person's games and devices, kept live by one socket for as long as something shows them.
import { redraw } from "../ui/frames.js";
import { keep, recall } from "../ui/storage.js";
import { isPassing } from "./api.js";
import { withChanges } from "./changes.js";
import { Feed } from "./feed.js";
import { confirmSecret, forgetSecret, hasWorked, secret } from "./person.js";

/** @typedef {Extract<Wire.Protocol["home"], {type: string}>} Message */

/** A server that doesn't know the secret counts each try as a guess. */
const ASK_AGAIN = 20000;

/** What an earlier release kept has too little to be drawn. */
function keptHome() {
  const home = recall("home", /** @type {Wire.Home | null} */ (null));
  return home?.removals ? home : null;
}

/** @extends {Feed<Message>} */
class HomeFeed extends Feed {
  /** The last that was heard, so that no failure hides the list. @type {Wire.Home | null} */
  home = keptHome();
  /** @type {Wire.Error | null} */
  trouble = null;
  /** @type {Set<(message: Message) => void>} */
  #followers = new Set();
  #timer = 0;

  constructor() {
    super({
      path: () => "me/socket?changes",
      token: secret,
      onMessage: (message) => this.#receive(message),
      onLink: () =>
        this.link === "offline" && this.#complain({ code: this.isLongGone ? "long_gone" : "network", message: "" }),
    });
    addEventListener("pageshow", (event) => event.persisted && this.reconnect());
  }

  /** Returns the way to stop. @param {(message: Message) => void} [follower] */
  follow(follower = () => {}) {
    if (this.#followers.add(follower).size === 1) this.reconnect();
    return () => {
      this.#followers.delete(follower);
      if (!this.#followers.size) this.listen(false);
    };
  }

  /** With the secret as it is now. */
  reconnect() {
    this.listen(false);
    this.home = keptHome();
    this.listen(Boolean(secret()) && this.#followers.size > 0);
    redraw();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "home_changes" && this.home) {
      message = { ...message, type: "home", home: withChanges(this.home, message.changes), build: "" };
    }
    if (message.type === "error") this.#onError(message.error);
    if (message.type === "home") {
      if (!hasWorked()) confirmSecret(secret());
      [this.home, this.trouble] = [message.home, null];
      keep("home", message.home);
      redraw();
    }
    for (const follower of this.#followers) follower(message);
  }

  /** @param {Wire.Error} error */
  #onError(error) {
    if (!isPassing(error)) this.park();
    if (error.code === "signed_out") {
      this.home = null;
      this.listen(false);
      forgetSecret();
    } else if (!isPassing(error) && error.code !== "too_many_sockets") {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => document.hidden || this.wake(), ASK_AGAIN);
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
