// The ways to hand a room or a circle on: its link, its QR code and its four words.
import { ROOT, address, circleUrl, roomUrl } from "../../net/api.js";
import { redraw } from "../../ui/frames.js";
import { cautionView, linkView, wordsView } from "../../ui/link.js";
import { insist, tell } from "../../ui/notices.js";
import { keep, recall } from "../../ui/storage.js";
import { t } from "../../ui/words.js";

/** @import { CircleFeed } from "../../net/circle.js" */
/** @import { Session } from "../../net/session.js" */

/**
 * What differs between a room and a circle. Texts are given by their keys.
 * @typedef {object} Kind
 * @property {(code: string) => string} url
 * @property {string} label
 * @property {string} temporary the caution for a link that won't last
 * @property {() => boolean} isInCharge whether this person could do something about the server's reach
 * @property {() => string | false} [shut] why the link lets nobody in
 * @property {() => void} [onReplaced]
 */

/** @param {Session} room */
export const roomInvite = (room) =>
  new Invite(room, {
    url: roomUrl,
    label: "invite.link",
    temporary: "invite.temporary",
    isInCharge: () => room.view.me === room.view.host,
    shut: () => room.view.locked && "invite.locked",
    onReplaced: () => (room.view.phase === "lobby" ? tell(t("invite.moved")) : insist(() => t("invite.moved.table"))),
  });

/** @param {CircleFeed} circle */
export const circleInvite = (circle) =>
  new Invite(circle, {
    url: circleUrl,
    label: "circle.link",
    temporary: "circle.link.temporary",
    isInCharge: () => circle.me.keeper,
    shut: () => circle.view.locked && "refusal.circle_locked",
  });

export class Invite {
  /** @type {Wire.Link | null} */
  #invite = null;
  /** Only the answer to the latest request counts. @type {Promise<Wire.Link | null> | null} */
  #request = null;
  /** Friends hold a link that no longer works. */
  #isReplaced = false;
  #code;
  #feed;
  #kind;

  /** @param {Session | CircleFeed} feed it has had its first view @param {Kind} kind */
  constructor(feed, kind) {
    this.#feed = feed;
    this.#kind = kind;
    this.#code = feed.view.code;
    feed.followAddress((isSure) => (isSure || this.#invite) && this.#fetch(isSure));
    if (recall(`invited:${this.#code}`, "")) this.load();
  }

  /** Fetches it if it is missing, or if the code is another by now. */
  load() {
    const { code } = this.#feed.view;
    if (code !== this.#code) [this.#code, this.#invite, this.#request] = [code, null, null];
    if (!this.#request) this.#fetch();
  }

  codeView() {
    return wordsView(this.#code, this.#invite);
  }

  view() {
    const [url, caution] = [this.#invite?.url ?? this.#kind.url(this.#code), this.#kind.shut?.() || this.#caution()];
    const link = !this.#invite?.renewing && linkView(t(this.#kind.label), url);
    return [link, this.codeView(), caution && cautionView(t(caution))];
  }

  #caution() {
    if (!this.#invite) return null;
    if (this.#invite.renewing) return "invite.renewing";
    if (this.#invite.reach !== "world") return this.#kind.isInCharge() && `invite.reach.${this.#invite.reach}`;
    if (this.#isReplaced) return "invite.replaced";
    return !this.#invite.lasting && this.#kind.temporary;
  }

  /** @param {boolean} [announced] the server has said that its address is another */
  async #fetch(announced = false) {
    const request = (this.#request = this.#feed.api(`/invite?page=${encodeURIComponent(ROOT)}`).catch(() => null));
    const invite = await request;
    if (request !== this.#request) return;
    if (!invite) return void (this.#request = null);
    // A link that won't last is remembered, so that next week its sender is told to send the new one.
    const key = `invited:${this.#code}`;
    const before = this.#invite?.url ?? recall(key, "");
    const isNew = before ? before !== invite.url : announced;
    const works = invite.reach === "world" && !invite.renewing;
    this.#invite = invite;
    address.isLasting = invite.lasting;
    if (works) keep(key, invite.lasting ? null : invite.url);
    if (works && isNew) {
      this.#isReplaced = true;
      this.#kind.onReplaced?.();
    }
    redraw();
  }
}
