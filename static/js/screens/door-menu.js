// The door's menu: what few people at a door need.
import { openSettings } from "../features/settings/settings.js";
import { menuItem, openDialog } from "../ui/dialog.js";
import { t } from "../ui/words.js";
import { askForCode } from "./ways-on.js";

/** @param {false | (() => unknown)} beTelevision */
export function openMenu(beTelevision) {
  /** @param {() => void} close */
  const draw = (close) => [
    beTelevision && menuItem(close, "door.tv", beTelevision),
    menuItem(close, "home.code", askForCode),
    menuItem(close, "settings", () => openSettings()),
  ];
  openDialog({ title: () => t("menu"), draw });
}
