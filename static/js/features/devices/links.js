// The two ways to bring a person's games to another device: a code for now, and a link to keep.
import { ROOT, errorOf } from "../../net/api.js";
import { homeFeed } from "../../net/home.js";
import { myApi } from "../../net/person.js";
import { button, dots, problem } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { cautionView, linkView } from "../../ui/link.js";
import { explain, t } from "../../ui/words.js";

const CODE_SECONDS = 600;

/** @template {Wire.Link} Link */
class Request {
  /** @type {Link | null} */
  link = null;
  /** @type {Wire.Error | null} */
  #trouble = null;
  #path;

  /** @param {string} path */
  constructor(path) {
    this.#path = path;
    this.make();
  }

  async make() {
    this.link = this.#trouble = null;
    redraw();
    try {
      this.link = await myApi(this.#path, { body: { page: ROOT } });
    } catch (thrown) {
      this.#trouble = errorOf(thrown);
    }
    redraw();
  }

  /** @param {(link: Link) => Child} linkView */
  view(linkView) {
    if (this.#trouble) return [problem(explain(this.#trouble)), button(t("again"), () => this.make())];
    if (!this.link) return dots();
    return [linkView(this.link), this.link.reach !== "world" && cautionView(t(`device.reach.${this.link.reach}`))];
  }
}

/** @param {Wire.DeviceCode} code */
const codeView = ({ url, qr, code }) => [
  h("p", null, t("device.add.note")),
  h(
    "div.invite",
    { "data-device-link": url },
    h("div.qr", null, h("img", { src: qr, alt: t("device.qr") })),
    h("p", null, h("small", null, t("device.type")), h("b.code", null, code)),
  ),
  linkView(t("device.link"), url),
  h("p.caution", null, t("device.caution")),
];

/** For another browser on this device, where nothing can be scanned. @param {Wire.DeviceCode} code */
const pasteView = ({ url }) => [
  h("p", null, t("real_browser.note")),
  linkView(t("device.link"), url),
  h("p.caution", null, t("device.caution")),
];

/** @param {() => void} openDevices */
export const openAddDevice = (openDevices) =>
  openCode("device.add", codeView, () => button(t("devices"), openDevices, ".plain"));

export const openRealBrowser = () => openCode("real_browser", pasteView);

/** @type {(title: string, view: (code: Wire.DeviceCode) => Child, foot?: () => Child) => void} */
function openCode(title, view, foot) {
  /** @type {Request<Wire.DeviceCode>} */
  const request = new Request("/codes");
  let isUsed = false;
  const stop = homeFeed.follow((message) => {
    if (message.type === "address") request.make();
    if (message.type === "home") isUsed ||= message.home.me.joins.some((join) => join.asked);
  });
  const clock = setInterval(redraw, 5000);

  function again() {
    isUsed = false;
    request.make();
  }

  function draw() {
    const end = request.link?.expires_at ?? Infinity;
    const expired = end < homeFeed.now();
    const added = homeFeed.home?.me.devices.some((device) => device.added_at >= end - CODE_SECONDS);
    const outcome = (added && "device.added") || (isUsed && "device.used") || (expired && "device.expired");
    const body = outcome
      ? [h("p", { role: "status" }, t(outcome)), button(t("device.another"), again)]
      : request.view(view);
    return [body, foot?.()];
  }

  function onClose() {
    stop();
    clearInterval(clock);
  }
  openDialog({ title: () => t(title), draw, onClose });
}

/** It can be shown only once, so it stays at hand until the page closes. @type {Request<Wire.Link> | undefined} */
let recovery;

/** @param {Wire.Link} link */
const recoveryView = ({ url, lasting }) => [
  h("p", null, t("recovery.note"), " ", !lasting && t("recovery.paste")),
  linkView(t("recovery"), url),
  h("p.caution", null, t("device.caution")),
];

const showRecovery = () => openDialog({ title: () => t("recovery"), draw: () => recovery?.view(recoveryView) });

function makeRecovery() {
  recovery = new Request("/recovery");
  showRecovery();
}

/** @param {string} why */
export const replaceRecovery = (why) => confirm(t("recovery.replace"), t(why), makeRecovery);

export function openRecovery() {
  if (recovery?.link) showRecovery();
  else if (homeFeed.home?.me.recovery_at) replaceRecovery("recovery.replace.note");
  else makeRecovery();
}
