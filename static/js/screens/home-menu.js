// The home page's menu. Someone who is nobody yet has only settings.
import { openSettings } from "../features/settings/settings.js";
import { hasWorked } from "../net/person.js";
import { menuItem, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import * as parts from "./parts.js";

export function openMenu() {
  if (!hasWorked()) return openSettings();
  /** @param {() => void} close */
  const draw = (close) =>
    h(
      "div.menu",
      null,
      menuItem(close, "device.add", () => parts.devices.use((devices) => devices.addDevice())),
      menuItem(close, "devices", () => parts.devices.use((devices) => devices.openDevices())),
      menuItem(close, "settings", () => openSettings()),
    );
  openDialog({ title: () => t("menu"), draw });
}
