// The server's own link, and the sign-in links that its owner sends.
import { ROOT } from "../../net/api.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { cautionView, linkView } from "../../ui/link.js";
import { t } from "../../ui/words.js";
import { calledBy } from "./facts.js";
import { Remote, serverApi } from "./remote.js";

/** @type {(link: Wire.Link, label: string, note: string) => Child} */
export const qrAndLinkView = ({ qr, url }, label, note) => [
  h("div.invite", null, h("div.qr", null, h("img", { src: qr, alt: t("server.qr") })), h("p", null, note)),
  linkView(label, url),
];

/** @param {Wire.Link} link */
function caution({ renewing, reach, lasting }) {
  if (renewing) return "server.tunnel.renewing";
  return reach === "world" ? !lasting && "server.send.temporary" : `server.reach.${reach}`;
}

/** @param {string} path of a person or a room @param {{member?: number}} [seat] */
export function openWayBack(path, seat) {
  /** @type {Remote<Wire.WayBack>} */
  const made = new Remote(() => serverApi(`${path}/links`, { body: { page: ROOT, ...seat } }));
  made.load();
  /** @param {Wire.WayBack} link */
  function view(link) {
    const key = caution(link);
    const note = t("server.send.note", { name: calledBy(link) });
    return [qrAndLinkView(link, t("server.send.link"), note), key && cautionView(t(key))];
  }
  openDialog({ title: () => t("server.send"), draw: () => made.view(view) });
}
