// This device's subscription to pushes, kept in step between the browser and the server.
/* eslint-disable compat/compat -- obstacle() says first whether the browser has these */
import { ROOT, errorOf, isPassing } from "../../net/api.js";
import { myApi } from "../../net/person.js";
import { redraw } from "../../ui/frames.js";
import { reply, tell } from "../../ui/notices.js";
import { askToNotify, canNotify } from "../../ui/notifications.js";
import { prefer, prefs } from "../../ui/preferences.js";
import { explain, language, t } from "../../ui/words.js";
import { worker } from "./worker.js";

/** @typedef {"insecure" | "install" | "browser" | "server" | "address"} Obstacle */

const PATIENCE = 20000;

const isAppleTouch = () => /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
const isInstalled = () => matchMedia("(display-mode: standalone)").matches;
const isAllowed = () => canNotify() && Notification.permission === "granted";

/** @param {string} key in base64url */
const bytesOf = (key) => Uint8Array.from(atob(key.replace(/-/g, "+").replace(/_/g, "/")), (each) => each.charCodeAt(0));

export class Subscription {
  busy = false;
  /** @type {Wire.PushStatus | null} */
  #status = null;
  /** @type {PushManager | undefined} */
  #manager;
  /** @type {Promise<void> | undefined} */
  #preparing;

  get isPrepared() {
    return this.#status !== null;
  }

  /** Why a closed page can't be reached here, as far as is known. @returns {Obstacle | null} */
  get obstacle() {
    if (!isSecureContext) return "insecure";
    if (this.#status && !this.#status.key) return "server";
    if (this.#status && !this.#status.lasting) return "address";
    if (canNotify() && "PushManager" in window) return null;
    return isAppleTouch() && !isInstalled() ? "install" : "browser";
  }

  /** Before the switch is touched, since Safari subscribes only within the tap. */
  prepare() {
    return (this.#preparing ??= this.#fetchStatus().catch(() => (this.#preparing = undefined)));
  }

  /** On each visit: browsers change a subscription without a word, and services forget them. */
  async renew() {
    if (!isAllowed()) {
      if (!prefs.push) return;
      tell(t("push.withdrawn"));
      return prefer({ push: false, notify: false });
    }
    await this.prepare();
    if (this.obstacle) return prefer({ push: false });
    const known = await this.#manager?.getSubscription();
    // The page's storage may have been erased, and the subscription not.
    if (!this.#status || !(prefs.push || (known && this.#status.state !== "off"))) return;
    const dropped = this.#status.state === "dropped";
    try {
      await this.#subscribe();
      if (dropped) tell(t("push.renewed"));
    } catch (thrown) {
      if (!dropped && known && isPassing(errorOf(thrown))) return;
      await this.turnOff();
      tell(t("push.withdrawn"));
    }
  }

  /** Where no push can come, a page that is still open notifies by itself. */
  async turnOn() {
    if (this.busy) return;
    this.#setBusy(true);
    const asking = isAllowed() || askToNotify();
    try {
      if (!this.#status) await this.prepare();
      const subscribing = !this.obstacle && isAppleTouch() && this.#manager?.subscribe(this.#options());
      const [allowed] = await Promise.all([asking, subscribing]);
      prefer({ notify: allowed });
      if (allowed && !this.obstacle) await this.#subscribe();
    } catch (thrown) {
      const error = errorOf(thrown);
      if (await asking) reply(error.code === "network" ? t("push.failed") : explain(error), true);
    }
    if (!(await asking)) reply(t("push.blocked"), true);
    this.#setBusy(false);
  }

  /** Either end is enough: a service that has forgotten the subscription says so to the server. */
  async turnOff() {
    prefer({ push: false, notify: false });
    const ours = this.#manager?.getSubscription().then((subscription) => subscription?.unsubscribe());
    await Promise.allSettled([ours, myApi("/push", { method: "DELETE" })]);
  }

  async sendTest() {
    if (this.busy) return;
    this.#setBusy(true);
    try {
      const { outcome } = await myApi("/push/test", { body: {} });
      if (outcome !== "gone" || (await this.#subscribeAgain()))
        reply(t(`push.test.${outcome}`), outcome !== "accepted");
    } catch (thrown) {
      reply(explain(errorOf(thrown)), true);
    }
    this.#setBusy(false);
  }

  /** If this fails, it is the browser's doing or its service's: the server has just answered. */
  async #subscribeAgain() {
    try {
      await this.#subscribe();
      return true;
    } catch {
      prefer({ push: false });
      reply(t("push.failed"), true);
      return false;
    }
  }

  async #fetchStatus() {
    this.#manager = (await worker())?.pushManager;
    this.#status = await myApi(`/push?page=${encodeURIComponent(ROOT)}`);
    redraw();
  }

  async #subscribe() {
    const known = await this.#manager?.getSubscription();
    const key = new Uint8Array(known?.options.applicationServerKey ?? []);
    if (known && `${key}` !== `${this.#options().applicationServerKey}`) await known.unsubscribe();
    let subscription = await this.#fromBrowser();
    if ((await this.#toServer(subscription)) === "dropped") {
      await subscription.unsubscribe();
      subscription = await this.#fromBrowser();
      if ((await this.#toServer(subscription)) === "dropped") throw new Error("The browser has no other subscription");
    }
    if (this.#status) this.#status.state = "on";
    prefer({ push: true, notify: true });
  }

  /** A browser that can't reach its push service may never answer. @returns {Promise<PushSubscription>} */
  #fromBrowser() {
    return new Promise((resolve, reject) => {
      setTimeout(reject, this.#manager ? PATIENCE : 0);
      this.#manager?.subscribe(this.#options()).then(resolve, reject);
    });
  }

  /** @param {PushSubscription} subscription */
  async #toServer(subscription) {
    const body = { ...subscription.toJSON(), language: language(), page: ROOT };
    return (await myApi("/push", { method: "PUT", body })).state;
  }

  #options() {
    return { userVisibleOnly: true, applicationServerKey: bytesOf(this.#status?.key ?? "") };
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.busy = busy;
    redraw();
  }
}
