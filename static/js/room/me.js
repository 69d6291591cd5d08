// This browser's person: their one name and their look.
import { myApi } from "../net/person.js";
import { TextBox } from "../ui/controls.js";
import { t } from "../ui/words.js";

/** @typedef {{name: string, look: Wire.Look}} Profile */

export const nameBox = new TextBox("name");

/** As the server last told it. @type {Profile | null} */
let known = null;
export const knownMe = () => known;
/** What the name box holds while nobody has typed in it. */
let offered = nameBox.text;

/** A television, and someone who only played a bot, were given a name that is not theirs. @param {string} name */
export const chosenName = (name) => (name === t("home.me") || name === t("door.screen") ? "" : name);

/** The name box follows the server, since the name may have changed on another device. @param {Profile | null} me */
export function hearOfMe(me) {
  if (me?.name === known?.name && me?.look.animal === known?.look.animal && me?.look.colour === known?.look.colour)
    return;
  known = me;
  const name = chosenName(me?.name ?? "");
  if (!name) return;
  if (nameBox.text === offered) nameBox.set(name);
  offered = name;
}

export const isRenamed = () => Boolean(known?.name && nameBox.text && nameBox.text !== known.name);

/** Once the name in the box has been used, it is their name everywhere. A failure must not keep them from the game. */
export async function keepName() {
  if (isRenamed()) await myApi("/name", { body: { name: nameBox.text } }).catch(() => {});
}

/** For a television at which somebody sits down. Whoever has a name of their own keeps it. @param {string} name */
export const takeFirstName = (name) =>
  myApi("")
    .then(({ me }) => chosenName(me.name) || myApi("/name", { body: { name } }))
    .catch(() => {});
