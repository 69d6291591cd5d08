// Instagram, Facebook and Messenger open links in a browser of their own, whose storage the real browser never sees.
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/frames.js";
import { keep, recall } from "../ui/storage.js";
import { t } from "../ui/words.js";
import * as parts from "./parts.js";

const IS_IN_APP = /FBAN|FBAV|Instagram/.test(navigator.userAgent);

function decline() {
  keep("real-browser-declined", true);
  redraw();
}

export function realBrowserOffer() {
  if (!IS_IN_APP || recall("real-browser-declined", false)) return null;
  const accept = () => parts.devices.use((devices) => devices.openRealBrowser());
  return h(
    "div.row.ends.keepsake",
    { key: "real-browser" },
    button(t("real_browser"), accept, ".small"),
    iconButton("close", t("dismiss"), decline),
  );
}
