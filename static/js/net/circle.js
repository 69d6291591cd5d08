// A circle, kept live by a socket, and the way of asking things of it.
import { redraw } from "../ui/frames.js";
import { reply } from "../ui/notices.js";
import { keep, randomId, recall } from "../ui/storage.js";
import { explain } from "../ui/words.js";
import { ROOT, api, errorOf, isPassing } from "./api.js";
import { upgrade } from "./builds.js";
import { Connection, backOff } from "./connection.js";
import { secret } from "./person.js";

/** @typedef {Extract<Wire.Protocol["home"], {type: string}>} Message */
/** @typedef {WithoutId<Wire.Protocol["circle_command"]>} CircleWish */

const TRIES = 4;
/** The view that shows a command's effect comes a moment after its answer. */
const SETTLING = 400;

/** So a member's own link keeps working after a keeper has replaced it. @param {{id: string, code: string}} circle */
export const rememberLink = ({ id, code }) => keep(`circle:${code}`, id);

/** @param {string} code */
export const circleAt = (code) => recall(`circle:${code}`, "");

/** @param {unknown} thrown */
export const complain = (thrown) => reply(explain(errorOf(thrown)), true);

export class CircleFeed {
  /** Nothing reads it before `onView` is called. @type {Wire.CircleView} */
  view = /** @type {any} */ (undefined);
  /** @type {import("./connection.js").Link} */
  link = "parked";
  /** @type {CircleWish[]} */
  pending = [];
  #wanted = false;
  #skew = 0;
  /** @type {Connection<Message>} */
  #connection;
  #on;

  /** @param {string} id
   * @param {{onView?: (view: Wire.CircleView) => void, onAddress?: () => void, onShutOut?: (error: Wire.Error) => void}} [on] */
  constructor(id, on = {}) {
    this.id = id;
    this.#on = on;
    /** This screen is for everyone to look at, so it doesn't make its person present. */
    this.tv = recall(`tv:${id}`, false);
    this.#connection = new Connection({
      open: () => new WebSocket(`${ROOT.replace("http", "ws")}api/me/socket?circle=${id}${this.tv ? "&screen" : ""}`),
      token: secret(),
      onMessage: (message) => this.#receive(message),
      onLink: (link) => {
        this.link = link;
        redraw();
      },
      isUrgent: () => !document.hidden,
    });
    const wake = () => this.#wanted && !document.hidden && this.#connection.wake();
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", wake);
    addEventListener("online", wake);
  }

  /** @param {boolean} wanted */
  listen(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (wanted) this.#connection.wake();
    else this.#connection.park();
  }

  /** @param {boolean} tv */
  beTelevision(tv) {
    this.tv = tv;
    keep(`tv:${this.id}`, tv || null);
    this.listen(false);
    this.listen(true);
  }

  /** By the server's clock. */
  now() {
    return Date.now() / 1000 + this.#skew;
  }

  /** @param {number} member */
  member(member) {
    return this.view.members.find((each) => each.member === member);
  }

  get me() {
    return /** @type {Wire.CircleMember} */ (this.member(this.view.me));
  }

  /** @type {(path: string, options?: {body?: unknown}) => Promise<any>} */
  api(path, options) {
    return api(`circles/${this.id}${path}`, { token: secret(), ...options });
  }

  /** @param {CircleWish["type"]} type */
  isPending(type) {
    return this.pending.some((wish) => wish.type === type);
  }

  /** Null if it was refused, which is told, or if the same is on its way already.
   * @type {(wish: CircleWish) => Promise<Wire.CircleAnswer | null>} */
  async send(wish) {
    if (this.pending.some((other) => JSON.stringify(other) === JSON.stringify(wish))) return null;
    this.pending = [...this.pending, wish];
    redraw();
    const answer = await this.#post({ ...wish, id: randomId() }).catch((thrown) => void complain(thrown));
    const settle = () => {
      this.pending = this.pending.filter((other) => other !== wish);
      redraw();
    };
    setTimeout(settle, answer ? SETTLING : 0);
    return answer ?? null;
  }

  /** Its id stays the same, so it counts once. @type {(body: Wire.Protocol["circle_command"]) => Promise<Wire.CircleAnswer>} */
  async #post(body) {
    for (let tried = 1; ; tried++) {
      try {
        return await this.api("/commands", { body });
      } catch (thrown) {
        if (tried === TRIES || !isPassing(errorOf(thrown))) throw thrown;
        await new Promise((resume) => setTimeout(resume, backOff(tried)));
      }
    }
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "circle") {
      upgrade(message.build);
      [this.view, this.#skew] = [message.circle, message.now - Date.now() / 1000];
      rememberLink(this.view);
      this.#on.onView?.(this.view);
      redraw();
    } else if (message.type === "address") this.#on.onAddress?.();
    else if (message.type === "error" && !isPassing(message.error)) {
      this.listen(false);
      this.#on.onShutOut?.(message.error);
    }
  }
}
