// The dialog in which someone chooses their name, their animal and their colour.
import { errorOf } from "../net/api.js";
import { myApi, secret } from "../net/person.js";
import { TextBox, avatar, form, problem } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/frames.js";
import { keep } from "../ui/storage.js";
import { explain, nameOf, t } from "../ui/words.js";
import { chosenName, hearOfMe, nameBox } from "./me.js";

/** @import { Profile } from "./me.js" */

/** @type {Wire.ChosenLook["animal"][]} */
const ANIMALS = ["fox", "frog", "owl", "pig", "panda", "lion", "rabbit", "penguin", "cat", "elephant", "dog", "crab"];
/** @type {Wire.Look["colour"][]} */
const COLOURS = ["sky", "mint", "lime", "sand", "peach", "rose", "lilac", "slate"];

/** @type {(part: "animal" | "colour", value: string, look: Wire.Look, picture: VNode) => VNode} */
function optionView(part, value, look, picture) {
  const onchange = () => (Object.assign(look, { [part]: value }), redraw());
  const label = t(part === "animal" ? `animal.${value}` : `paint.${value}`);
  const input = h("input", { type: "radio", name: part, checked: look[part] === value, "aria-label": label, onchange });
  return h("label", { title: label }, input, picture);
}

/** @param {Wire.Look} look */
function lookView(look) {
  const animals = ANIMALS.map((animal) => optionView("animal", animal, look, avatar({ look: { ...look, animal } })));
  const colours = COLOURS.map((colour) =>
    optionView("colour", colour, look, h("span.avatar", { "data-colour": colour })),
  );
  return [
    h("fieldset.looks", null, h("legend.spoken", null, t("profile.animal")), animals),
    h("fieldset.looks.paints", null, h("legend.spoken", null, t("profile.colour")), colours),
  ];
}

/**
 * @typedef {object} Subject
 * @property {() => string} title
 * @property {Profile} person
 * @property {(chosen: Profile) => Promise<boolean>} save
 * @property {() => (Profile & {bot?: string | null})[]} [others] those at the same table
 */

/** @param {Subject} subject */
function open({ title, person, save, others = () => [] }) {
  const [box, look] = [new TextBox(), { ...person.look }];
  box.set(chosenName(person.name));
  /** @type {Wire.Error | null} */
  let trouble = null;
  let busy = false;

  async function submit() {
    if (busy) return;
    [busy, trouble] = [true, null];
    redraw();
    if (await save({ name: box.text || person.name, look }).catch((thrown) => void (trouble = errorOf(thrown))))
      close();
    busy = false;
    redraw();
  }

  function draw() {
    const rival = others().find((other) => !other.bot && other.look.colour === look.colour);
    return form(
      submit,
      h(
        "div.row.ends.portrait",
        null,
        avatar({ look }),
        box.view(t("profile.name"), { autocomplete: "off", maxlength: 80 }),
      ),
      lookView(look),
      h("small", { role: "status" }, rival && t("profile.clash", { name: nameOf(rival) })),
      problem(trouble ? explain(trouble) : ""),
      h("button.button.primary", { class: { busy } }, t("profile.save")),
    );
  }
  const close = openDialog({ title, draw });
}

/** @param {Profile} chosen */
async function saveOwn(chosen) {
  await myApi("/name", { body: chosen });
  nameBox.set(chosenName(chosen.name));
  hearOfMe(chosen);
  return true;
}

/** @param {Profile} person */
export const openOwn = (person) => open({ title: () => t("me.change"), person, save: saveOwn });

/** For oneself, or a guest. A borrowed seat and a television are changed in this room only.
 * @type {(room: import("../net/session.js").Session, member: import("./members.js").Member) => Promise<void>} */
export async function openInRoom(room, { member, name, look }) {
  const isMe = member === room.view.me;
  const isWhole = isMe && room.view.loan !== "borrowed" && !room.tv && room.token === secret();
  // The table may show a borrowed colour, which must not become their own by a change of name.
  const own = isWhole
    ? await myApi("").then(
        ({ me }) => me.look,
        () => look,
      )
    : look;
  open({
    title: () => (isMe ? t("me.change") : t("guest.change", { name: nameOf({ name }) })),
    person: { name, look: own },
    others: () => (room.view.you === null && isMe ? [] : room.view.seats.filter((seat) => seat.member !== member)),
    async save(chosen) {
      if (isWhole) await saveOwn(chosen);
      if (!isMe) keep(`guest:${chosen.name}`, chosen.look);
      // Also for a room that ended so long ago that it no longer follows its people.
      return room.sendOnce({ type: "rename", member, .../** @type {Pick<Wire.Rename, "name" | "look">} */ (chosen) });
    },
  });
}
