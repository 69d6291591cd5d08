// The ways to hand a room on: its link, its QR code and its four words.
import { ROOT, roomUrl } from "../../net/api.js";
import { redraw } from "../../ui/frames.js";
import { cautionView, linkView, wordsView } from "../../ui/link.js";
import { insist, tell } from "../../ui/notices.js";
import { keep, recall } from "../../ui/storage.js";
import { t } from "../../ui/words.js";

export class Invite {
  /** @type {Wire.Invite | null} */
  #invite = null;
  /** Only the answer to the latest request counts. @type {Promise<Wire.Invite | null> | null} */
  #request = null;
  /** Friends hold a link that no longer works. */
  #isReplaced = false;
  #room;

  /** @param {import("../../net/session.js").Session} room */
  constructor(room) {
    this.#room = room;
    room.followAddress(() => this.#fetch(true));
    // The server may have been started again, at another address.
    room.follow((_, before, fresh) => fresh && before && this.#invite && this.#fetch());
    if (recall(`invited:${room.code}`, "")) this.load();
  }

  get url() {
    return this.#invite?.url ?? roomUrl(this.#room.code);
  }

  load() {
    if (!this.#request) this.#fetch();
  }

  codeView() {
    return wordsView(this.#room.code, this.#invite);
  }

  view() {
    if (this.#invite?.renewing) return [this.codeView(), cautionView(t("invite.renewing"))];
    const caution = this.#caution();
    return [this.codeView(), linkView(t("invite.link"), this.url), caution && cautionView(t(caution))];
  }

  #caution() {
    const { me, host } = this.#room.view;
    if (!this.#invite) return null;
    if (this.#invite.reach !== "world") return me === host && `invite.reach.${this.#invite.reach}`;
    if (this.#isReplaced) return "invite.replaced";
    return !this.#invite.lasting && "invite.temporary";
  }

  /** @param {boolean} [announced] the server has said that its address is another */
  async #fetch(announced = false) {
    const request = (this.#request = this.#room.api(`/invite?page=${encodeURIComponent(ROOT)}`).catch(() => null));
    const invite = await request;
    if (request !== this.#request) return;
    if (!invite) return void (this.#request = null);
    // A link that won't last is remembered, so that next week its sender is told to send the new one.
    const key = `invited:${this.#room.code}`;
    const before = this.#invite?.url ?? recall(key, "");
    const isNew = before ? before !== invite.url : announced;
    if (invite.reach === "world" && !invite.renewing) keep(key, invite.lasting ? null : invite.url);
    this.#invite = invite;
    if (isNew && invite.reach === "world" && !invite.renewing) {
      this.#isReplaced = true;
      if (this.#room.view.phase === "lobby") tell(t("invite.moved"));
      else insist(t("invite.moved.table"));
    }
    redraw();
  }
}
