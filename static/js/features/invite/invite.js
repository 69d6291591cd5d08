// The ways to hand a room on: its link, its QR code and its four words.
import { ROOT, roomUrl } from "../../net/api.js";
import { dots } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { linkView } from "../../ui/link.js";
import { t } from "../../ui/words.js";

export class Invite {
  /** @type {Wire.Invite | null} */
  #invite = null;
  #asked = false;
  #room;

  /** @param {import("../../net/session.js").Session} room */
  constructor(room) {
    this.#room = room;
  }

  get url() {
    return this.#invite?.url ?? roomUrl(this.#room.code);
  }

  async load() {
    if (this.#asked) return;
    this.#asked = true;
    this.#invite = await this.#room.api(`/invite?page=${encodeURIComponent(ROOT)}`).catch(() => null);
    this.#asked = Boolean(this.#invite);
    redraw();
  }

  codeView() {
    const words = this.#room.code.replace(/(\w+)-(\w+)-(\w+)-/, "$1 $2\n$3 ");
    return h(
      "div.invite",
      null,
      h("div.qr", null, this.#invite ? h("img", { src: this.#invite.qr, alt: t("invite.qr") }) : dots()),
      h("p", null, h("small", null, t("invite.code")), h("b.code", { lang: "en", translate: "no" }, words)),
    );
  }

  view() {
    const [{ me, host }, reach] = [this.#room.view, this.#invite?.reach ?? "world"];
    return [
      this.codeView(),
      linkView(t("invite.link"), this.url),
      me === host && reach !== "world" && h("p.caution", null, t(`invite.reach.${reach}`)),
    ];
  }
}
