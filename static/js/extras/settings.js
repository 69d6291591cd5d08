// Each player's own choices, kept in their browser.
import { choice, toast, toggle } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { whenLoaded } from "../core/lazy.js";
import { prefer, state } from "../core/state.js";
import { LANGUAGES, language, loadWords, t } from "../core/words.js";
import { ROOT } from "../net/api.js";

/* eslint-disable compat/compat -- notifications are offered only where the browser has them */
const canNotify = isSecureContext && "Notification" in window && "serviceWorker" in navigator;

/** @param {boolean} wanted */
async function allowNotifications(wanted) {
  const granted = wanted && (await Notification.requestPermission()) === "granted";
  if (wanted && !granted) toast([t("pref.notify.blocked")], true);
  prefer({ notify: granted });
}

/** @param {string} body */
export async function notify(body) {
  if (!canNotify || Notification.permission !== "granted") return;
  await navigator.serviceWorker.register(`${ROOT}sw.js`);
  const icon = new URL("../../icons/icon-192.png", import.meta.url).href;
  await (
    await navigator.serviceWorker.ready
  ).showNotification("Qwirkle", { body, icon, tag: state.code, data: location.href });
}
/* eslint-enable compat/compat */

/** @param {"marks" | "cells" | "preview" | "unseen" | "motion" | "sound" | "vibrate" | "title"} name */
export const preference = (name) => toggle(t(`pref.${name}`), state.prefs[name], (on) => prefer({ [name]: on }));

/** @type {(name: string, ...rest: [string, string[][], (value: string) => unknown]) => VNode} */
const picker = (name, ...rest) => h("div.setting", null, h("span", null, t(name)), choice(t(name), ...rest));

const languagePicker = () =>
  picker("pref.language", language(), Object.entries(LANGUAGES), (tongue) =>
    whenLoaded(loadWords([], tongue), () => prefer({ language: tongue })),
  );

const settingsView = () => [
  languagePicker(),
  picker(
    "pref.theme",
    state.prefs.theme,
    ["auto", "light", "dark"].map((theme) => [theme, t(`pref.theme.${theme}`)]),
    (theme) => prefer({ theme }),
  ),
  preference("marks"),
  preference("motion"),
  h("h3", null, t("pref.help")),
  preference("cells"),
  preference("preview"),
  preference("unseen"),
  h("h3", null, t("pref.signals")),
  preference("sound"),
  preference("title"),
  "vibrate" in navigator && preference("vibrate"),
  canNotify && toggle(t("pref.notify"), state.prefs.notify, allowNotifications),
  h("small", null, t("pref.signals.note")),
  h("h3", null, t("keys")),
  h("small", null, t("keys.note")),
];

export const openSettings = () =>
  openDialog({ title: () => t("settings"), draw: () => h("div.settings", null, settingsView()) });
