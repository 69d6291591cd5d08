// The home page's menu. Someone who is nobody yet has only settings.
import { prepare, switchView } from "../features/push/push.js";
import { openSettings } from "../features/settings/settings.js";
import { homeFeed } from "../net/home.js";
import { hasWorked } from "../net/person.js";
import { menuItem, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import * as parts from "./parts.js";

export function openMenu() {
  if (!hasWorked()) return openSettings();
  prepare();
  /** @param {() => void} close */
  const draw = (close) => [
    h(
      "div.menu",
      null,
      menuItem(close, "device.add", () => parts.devices.use((devices) => devices.addDevice())),
      menuItem(close, "devices", () => parts.devices.use((devices) => devices.openDevices())),
      homeFeed.home?.me.owner && menuItem(close, "server", () => parts.server.use((server) => server.openServer())),
      menuItem(close, "settings", () => openSettings()),
    ),
    h("div.settings", null, switchView()),
  ];
  openDialog({ title: () => t("menu"), draw });
}
