// After "That's me": the wait until somebody lets this browser in.
import { api, errorOf, isPassing } from "../net/api.js";
import { confirmSecret, secret } from "../net/person.js";
import { picturesView } from "../room/admissions.js";
import { nameBox } from "../room/me.js";
import { button, dots, problem } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw, show } from "../ui/frames.js";
import { closeLayers } from "../ui/layers.js";
import { sleep } from "../ui/retry.js";
import { keep, recall } from "../ui/storage.js";
import { explain, listOf, nameOf, t } from "../ui/words.js";
import { frame } from "./frame.js";
import { haveCode } from "./ways-on.js";

/** What is kept under `asking:PATH`. Only a request at a door has a member.
 * @typedef {{request: Wire.OwnRequest, member?: number, lost?: boolean}} Asked */

const LOOK_AGAIN = 1000;
/** From then on the other ways back are named, and the page asks less often. */
const LONG_WAIT = 45000;

class Wait {
  #since = Date.now();
  /** @type {"waiting" | "refused" | "lapsed" | "over"} */
  #state = "waiting";
  /** @type {Wire.Error | null} */
  #trouble = null;
  #isChanging = false;
  #path;
  #asked;
  #done;

  /** @param {string} path @param {(isIn: boolean) => void} done */
  constructor(path, done) {
    this.#path = path;
    this.#done = done;
    this.#asked = recall(`asking:${path}`, /** @type {Asked} */ ({}));
    this.#asked.request.here ??= []; // It may have been kept before an upgrade.
  }

  get #isLong() {
    return Date.now() - this.#since > LONG_WAIT;
  }

  /** @param {boolean} isInside */
  async follow(isInside) {
    await this.#look();
    if (isInside && this.#state !== "over") {
      this.#end("over"); // They came in by another way, such as a recovery link.
      this.#done(true);
    }
    while (this.#state === "waiting") {
      await sleep(this.#isLong ? 3 * LOOK_AGAIN : LOOK_AGAIN);
      if (!document.hidden && !this.#isChanging) await this.#look();
    }
  }

  async #look() {
    const asked = this.#asked;
    try {
      const request = await api(`requests/${asked.request.id}`, { token: secret() });
      if (asked !== this.#asked || this.#state !== "waiting") return;
      [asked.request, this.#trouble] = [request, null];
      if (request.outcome === "refused") this.#end("refused");
      else if (request.outcome) this.#goIn(request);
    } catch (thrown) {
      if (asked !== this.#asked || this.#state !== "waiting") return;
      if (isPassing(errorOf(thrown))) this.#trouble = errorOf(thrown);
      else this.#end("lapsed");
    }
    redraw();
  }

  /** @param {"refused" | "lapsed" | "over"} state */
  #end(state) {
    [this.#state, this.#trouble] = [state, null];
    keep(`asking:${this.#path}`, null);
  }

  /** @param {Wire.OwnRequest} request */
  async #goIn(request) {
    this.#end("over");
    keep("admitted", { request, at: Date.now(), door: location.href, formerName: nameBox.text });
    nameBox.set(request.name);
    closeLayers();
    await confirmSecret(secret());
    this.#done(true);
  }

  /** A look that is under way is about the request as it was, so its answer is dropped.
   * @param {(asked: Asked) => Promise<unknown>} change */
  async #change(change) {
    if (this.#isChanging) return;
    [this.#asked, this.#isChanging] = [{ ...this.#asked }, true];
    await change(this.#asked).catch((thrown) => (this.#trouble = errorOf(thrown)));
    this.#isChanging = false;
    redraw();
  }

  #takeBack() {
    return this.#change(async ({ request }) => {
      await api(`requests/${request.id}`, { token: secret(), method: "DELETE" });
      this.#end("over");
      this.#done(false);
    });
  }

  #sayLost() {
    return this.#change(async ({ member }) => {
      const request = await api(`${this.#path}/requests`, { token: secret(), body: { member, lost: true } });
      keep(`asking:${this.#path}`, (this.#asked = { request, member, lost: true }));
    });
  }

  /** @param {Variant} variant */
  view(variant) {
    const { request, member, lost } = this.#asked;
    const [name, names] = [nameOf(request), listOf(request.here.map((name) => nameOf({ name })))];
    const otherWays = [h("p.caution", null, t("asking.other_ways")), haveCode()];
    if (this.#state === "refused" || this.#state === "lapsed") {
      const why = t(`asking.${this.#state}.note`, {
        name,
        by: request.by ? nameOf({ name: request.by }) : t("asking.owner"),
      });
      const back = button(t("asking.back"), () => this.#done(false), ".primary.big");
      return frame(
        variant,
        t(`asking.${this.#state}`),
        why,
        h("section.card.asking", { role: "alert" }, back, otherWays),
      );
    }
    const [count, isUpToThem] = [request.here.length, request.approvers.length === 0];
    const who = t(count ? "asking.who" : isUpToThem ? "asking.yourself" : "asking.nobody", { names, count });
    const card = h(
      "section.card.asking",
      null,
      picturesView(request),
      h("p", { role: "status" }, h("b", null, who), h("small", null, t("asking.pictures"))),
      dots(),
      lost && h("p", null, t("asking.lost.note")),
      problem(this.#trouble ? explain(this.#trouble) : ""),
      button(t("asking.take_back", { name }), () => this.#takeBack()),
      member !== undefined && !lost && button(t("asking.lost"), () => this.#sayLost(), ".plain.small"),
      this.#isLong && h("p", { role: "status" }, t("asking.long")),
      (this.#isLong || (isUpToThem && member !== undefined)) && otherWays,
    );
    return frame(variant, t("asking", { name }), t("asking.note"), h("div.door", null, card));
  }
}

/** Resolves to whether this browser was let in. @type {(path: string, variant: Variant, isInside?: boolean) => Promise<boolean>} */
export const waitForAnswer = (path, variant, isInside = false) =>
  new Promise((done) => {
    const wait = new Wait(path, done);
    show(() => wait.view(variant));
    wait.follow(isInside);
  });
