// "Your server": the owner's page.
import { ROOT } from "../../net/api.js";
import { homeFeed } from "../../net/home.js";
import { button, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { cautionView } from "../../ui/link.js";
import { t } from "../../ui/words.js";
import { backupView } from "./backup.js";
import { qrAndLinkView } from "./links.js";
import { openDuplicates } from "./merging.js";
import { openPeople } from "./people.js";
import { Remote, act, openLive, serverApi } from "./remote.js";
import { openRooms } from "./rooms.js";

/** @param {Wire.ServerView} server */
function addressView({ link, tunnel }) {
  if (tunnel === "renewing") return cautionView(t("server.tunnel.renewing"));
  const label = t("server.link");
  if (link.reach !== "world") return [qrAndLinkView(link, label, label), cautionView(t(`server.reach.${link.reach}`))];
  const lasting = t(link.lasting ? "server.lasting" : "server.temporary");
  return qrAndLinkView(link, label, tunnel === "open" ? `${t("server.tunnel.open")} ${lasting}` : lasting);
}

/** @param {Wire.ServerView} server */
function switchView({ open_to_all, has_password, link, tunnel }) {
  const isPublic = link.reach === "world" || tunnel !== "none";
  const state = !isPublic ? "local" : `${open_to_all ? "on" : "off"}${has_password ? ".password" : ""}`;
  const change = (/** @type {boolean} */ open_to_all) => act("", { body: { open_to_all } });
  return toggle(t("server.open"), open_to_all, change, t(`server.open.${state}`));
}

/** @type {(key: string, count: number, open: () => void, kind?: string) => VNode} */
const listButton = (key, count, open, kind) => button(`${t(key)} (${count})`, () => open(), kind);

/** @param {Wire.ServerView} server */
const serverView = (server) => [
  addressView(server),
  h(
    "div.menu",
    null,
    listButton("server.people", server.people, openPeople),
    listButton("server.rooms", server.rooms, openRooms),
  ),
  listButton("server.duplicates", server.duplicates, openDuplicates, server.duplicates ? ".primary" : ""),
  switchView(server),
  backupView(server),
];

export function openServer() {
  /** @type {Remote<Wire.ServerView>} */
  const server = new Remote(() => serverApi(`?page=${encodeURIComponent(ROOT)}`));
  const stop = homeFeed.follow((message) => message.type === "address" && server.load());
  openLive(
    () => t("server"),
    [server],
    () => server.view(serverView),
    stop,
  );
}
