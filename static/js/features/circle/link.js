// The circle's link, to hand on.
import { ROOT, circleUrl } from "../../net/api.js";
import { dots } from "../../ui/controls.js";
import { redraw } from "../../ui/frames.js";
import { cautionView, linkView, wordsView } from "../../ui/link.js";
import { t } from "../../ui/words.js";

export class CircleLink {
  /** @type {Wire.Invite | null} */
  #invite = null;
  /** Only the answer to the latest request counts. @type {Promise<Wire.Invite | null> | null} */
  #request = null;
  #code = "";
  #circle;

  /** @param {import("../../net/circle.js").CircleFeed} circle */
  constructor(circle) {
    this.#circle = circle;
  }

  /** @param {boolean} [moved] the server has said that its address is another */
  async refresh(moved = false) {
    if (!moved && this.#code === this.#circle.view.code) return;
    [this.#code, this.#invite] = [this.#circle.view.code, null];
    const request = (this.#request = this.#circle.api(`/invite?page=${encodeURIComponent(ROOT)}`).catch(() => null));
    const invite = await request;
    if (request !== this.#request) return;
    this.#invite = invite;
    if (!invite) this.#code = "";
    redraw();
  }

  codeView() {
    return wordsView(this.#circle.view.code, this.#invite);
  }

  view() {
    const caution = this.#caution();
    return [
      this.codeView(),
      this.#invite?.renewing
        ? dots()
        : linkView(t("circle.link"), this.#invite?.url ?? circleUrl(this.#circle.view.code)),
      caution && cautionView(t(caution)),
    ];
  }

  #caution() {
    const invite = this.#invite;
    if (this.#circle.view.locked) return "refusal.circle_locked";
    if (invite?.renewing) return "invite.renewing";
    if (invite && invite.reach !== "world") return this.#circle.me.keeper && `invite.reach.${invite.reach}`;
    return invite && !invite.lasting && "circle.link.temporary";
  }
}
