// One's own face as a button, alone or beside the name box. A tap opens the dialog that changes name and look.
import { avatar, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Part } from "../ui/lazy.js";
import { t } from "../ui/words.js";
import { chosenName, isRenamed, knownMe, nameBox } from "./me.js";

/** @import { Profile } from "./me.js" */

export const profile = new Part(() => import("./profile.js"), {
  styles: ["dialog", "profile"],
  words: ["refusals", "profile"],
});

/** @type {(person: Profile, label: string, open: () => unknown) => VNode} */
export const faceButton = (person, label, open) =>
  button(avatar(person), open, ".own-face", { "aria-label": label, title: label });

/** One's own face, outside a room. A tap changes it. @param {Profile} me */
export const ownFace = (me) => faceButton(me, t("me.change"), () => profile.use((dialog) => dialog.openOwn(me)));

export function nameField() {
  const box = nameBox.view(t("name"), { autocomplete: "nickname", maxlength: 80, enterkeyhint: "go" });
  const me = knownMe();
  const former = chosenName(me?.name ?? "");
  return [
    h("div.row.ends", null, box, me && former && ownFace(me)),
    former && isRenamed() && h("small", { key: "renamed" }, t("name.changes", { name: former })),
  ];
}
