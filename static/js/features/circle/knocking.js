// For someone who has only a table's link: asking its circle's members to be let in.
// The borrower of a member's seat asks for that member's place, or the circle would have them twice.
import { api, errorOf, isPassing } from "../../net/api.js";
import { complain } from "../../net/circle.js";
import { button } from "../../ui/controls.js";
import { redraw } from "../../ui/frames.js";
import { listOf, t } from "../../ui/words.js";

/** @import { Session } from "../../net/session.js" */

const LOOK_AGAIN = 3000;

export class Knock {
  /** @type {Wire.RoomCircle["knock"]} */
  state;
  /** @type {number | undefined} */
  #timer;
  #hasAsked = false;
  #hasMembersSeat = false;
  /** @type {Wire.OwnRequest | undefined} */
  #request;
  #room;
  #onLetIn;

  /** @param {Session} room @param {(door: Wire.CircleDoor, isNew: boolean) => unknown} onLetIn */
  constructor(room, onLetIn) {
    this.#room = room;
    this.#onLetIn = onLetIn;
  }

  /** @param {Wire.RoomCircle} answer */
  hear({ circle, knock, members_seat }) {
    if (circle && this.state) this.#onLetIn(circle, !this.#request);
    if (circle) this.#request = undefined;
    this.#hasMembersSeat = Boolean(members_seat);
    this.state = this.#request ? (this.#request.outcome === "refused" ? "refused" : "waiting") : knock;
    clearTimeout(this.#timer);
    if (this.state === "waiting") this.#timer = setTimeout(() => this.#look(), LOOK_AGAIN);
    redraw();
  }

  get text() {
    const animals = this.state === "waiting" && this.#request?.pictures.map((animal) => t(`animal.${animal}`));
    if (animals) return t("circle.knock.member", { animals: listOf(animals) });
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
    if (this.#hasMembersSeat) this.#request = await this.#room.api("/circle/requests", { body: {} });
    const answer = this.#request
      ? { circle: null, members_seat: true }
      : await this.#room.api(`/circle/knock?screen=${this.#room.tv}`, { body: {} });
    this.state = "waiting";
    this.hear(answer);
  }

  async #look() {
    if (this.#room.ended) return;
    const asked = this.#request;
    const unlessLapsed = (/** @type {unknown} */ thrown) => (isPassing(errorOf(thrown)) ? asked : undefined);
    if (asked) this.#request = await api(`requests/${asked.id}`, { token: this.#room.token }).catch(unlessLapsed);
    const unchanged = () => ({ knock: this.state, members_seat: this.#hasMembersSeat });
    this.hear(await this.#room.api("/circle").catch(unchanged));
  }
}
