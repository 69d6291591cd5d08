// For someone who has only a table's link: asking its circle's members to be let in.
import { complain } from "../../net/circle.js";
import { button } from "../../ui/controls.js";
import { redraw } from "../../ui/frames.js";
import { t } from "../../ui/words.js";

/** @import { Session } from "../../net/session.js" */

const LOOK_AGAIN = 3000;

export class Knock {
  /** @type {Wire.RoomCircle["knock"]} */
  state;
  /** @type {number | undefined} */
  #timer;
  #hasAsked = false;
  #room;
  #onLetIn;

  /** @param {Session} room @param {(door: Wire.CircleDoor) => unknown} onLetIn */
  constructor(room, onLetIn) {
    this.#room = room;
    this.#onLetIn = onLetIn;
  }

  /** @param {Wire.RoomCircle} answer */
  hear({ circle, knock }) {
    if (circle && this.state) this.#onLetIn(circle);
    this.state = knock;
    clearTimeout(this.#timer);
    if (knock === "waiting") this.#timer = setTimeout(() => this.#look(), LOOK_AGAIN);
    redraw();
  }

  get text() {
    return t(`circle.knock.${this.#room.tv && this.state === "waiting" ? "screen" : (this.state ?? "why")}`);
  }

  /** If that fails, the button is still there. */
  askOnce() {
    if (!this.state && !this.#hasAsked) this.#ask().catch(() => {});
  }

  /** @param {string} kind */
  button(kind) {
    return !this.state && button(t("circle.knock"), () => this.#ask().catch(complain), kind);
  }

  async #ask() {
    this.#hasAsked = true;
    const answer = await this.#room.api(`/circle/knock?screen=${this.#room.tv}`, { body: {} });
    this.state = "waiting";
    this.hear(answer);
  }

  async #look() {
    if (!this.#room.ended) this.hear(await this.#room.api("/circle").catch(() => ({ knock: this.state })));
  }
}
