// The dialog for each player's own choices.
import { choice, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { reloadWhenReachable } from "../../ui/lazy.js";
import { reply } from "../../ui/notices.js";
import { prefer, prefs } from "../../ui/preferences.js";
import { LANGUAGES, language, loadWords, t } from "../../ui/words.js";

/** @param {string} tag */
async function speak(tag) {
  try {
    await loadWords([], tag);
    prefer({ language: tag });
  } catch {
    reply(t("link.offline"), true);
    reloadWhenReachable();
  }
}

/** @param {"simple" | "marks" | "cells" | "preview" | "unseen" | "motion" | "sound" | "vibrate" | "title"} name */
export const preference = (name) => toggle(t(`pref.${name}`), prefs[name], (on) => prefer({ [name]: on }));

/** @type {(name: string, ...rest: [string, string[][], (value: string) => unknown]) => VNode} */
const picker = (name, ...rest) => h("div.setting", null, h("span", null, t(name)), choice(t(name), ...rest));

/** `more` draws what only a room has. @param {(close: () => void) => Child} [more] */
export function openSettings(more) {
  const themes = () => ["auto", "light", "dark"].map((theme) => [theme, t(`pref.theme.${theme}`)]);
  const draw = (/** @type {() => void} */ close) =>
    h(
      "div.settings",
      null,
      picker("pref.language", language(), Object.entries(LANGUAGES), speak),
      picker("pref.theme", prefs.theme, themes(), (theme) => prefer({ theme })),
      preference("sound"),
      preference("simple"),
      preference("marks"),
      preference("motion"),
      more?.(close),
      h("h3", null, t("pref.help")),
      preference("cells"),
      preference("preview"),
      preference("unseen"),
      h("h3", null, t("pref.signals")),
      preference("title"),
      "vibrate" in navigator && preference("vibrate"),
      h("small", null, t("pref.signals.note")),
      h("h3", null, t("keys")),
      h("small", null, t("keys.note")),
    );
  openDialog({ title: () => t("settings"), draw });
}
