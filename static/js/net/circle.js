// A circle, kept live by a socket, and the way of asking things of it.
import { redraw } from "../ui/frames.js";
import { leavePage } from "../ui/layers.js";
import { reply } from "../ui/notices.js";
import { retry } from "../ui/retry.js";
import { keep, randomId, recall } from "../ui/storage.js";
import { explain } from "../ui/words.js";
import { api, errorOf, isPassing } from "./api.js";
import { Feed } from "./feed.js";
import { secret } from "./person.js";

/** @typedef {Extract<Wire.Protocol["home"], {type: string}>} Message */
/** @typedef {WithoutId<Wire.Protocol["circle_command"]>} CircleWish */

/** How long a phone stays awake for the others after anything last happened, in seconds. */
export const WAKEFUL = 30 * 60;
const TRIES = 4;
/** The view that shows a command's effect comes a moment after its answer. */
const SETTLING = 400;

/** So a member's own link keeps working after a keeper has replaced it. @param {{id: string, code: string}} circle */
export const rememberLink = ({ id, code }) => keep(`circle:${code}`, id);

/** @param {string} code */
export const circleAt = (code) => recall(`circle:${code}`, "");

/** @param {unknown} thrown */
export const complain = (thrown) => reply(explain(errorOf(thrown)), true);

/** @extends {Feed<Message>} */
export class CircleFeed extends Feed {
  /** Nothing reads it before `onView` is called. @type {Wire.CircleView} */
  view = /** @type {any} */ (undefined);
  /** @type {CircleWish[]} */
  pending = [];
  #on;

  /** @param {string} id
   * @param {{onView?: (view: Wire.CircleView) => void, onShutOut?: (error: Wire.Error) => void}} [on] */
  constructor(id, on = {}) {
    super({
      path: () => `me/socket?circle=${id}${this.tv ? "&screen" : ""}`,
      token: secret,
      onMessage: (message) => this.#receive(message),
      isUrgent: () => !document.hidden,
    });
    this.id = id;
    this.#on = on;
    /** This screen is for everyone to look at, so it doesn't make its person present. */
    this.tv = recall(`tv:${id}`, false);
  }

  /** @param {boolean} tv */
  beTelevision(tv) {
    this.tv = tv;
    keep(`tv:${this.id}`, tv || null);
    this.listen(false);
    this.listen(true);
  }

  /** @param {number | null} member */
  member(member) {
    return this.view.members.find((each) => each.member === member);
  }

  /** @param {number[]} members */
  among(members) {
    return members.flatMap((member) => this.member(member) ?? []);
  }

  /** Whether this person has a keeper's commands. */
  get keeps() {
    return this.me.keeper && !this.view.only_plays;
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
    if (JSON.stringify(this.pending[this.pending.length - 1]) === JSON.stringify(wish)) return null;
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
  #post(body) {
    return retry(
      () => this.api("/commands", { body }),
      (thrown, failures) => failures < TRIES && isPassing(errorOf(thrown)),
    );
  }

  /** @param {Message} message */
  #receive(message) {
    // Only a restored backup has fewer games. What was fetched beside the view is then void.
    if (message.type === "circle" && message.circle.games < this.view?.games) leavePage();
    else if (message.type === "circle") {
      this.view = message.circle;
      rememberLink(this.view);
      this.#on.onView?.(this.view);
      redraw();
    } else if (message.type === "error" && !isPassing(message.error)) {
      this.listen(false);
      this.#on.onShutOut?.(message.error);
    }
  }
}
