// Where an invite link leads someone who has no seat yet.
import { ROOT, api, errorOf, isPassing } from "../net/api.js";
import { enrol } from "../net/seats.js";
import { button, form, problem } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw, show } from "../ui/frames.js";
import { keep } from "../ui/storage.js";
import { explain, t } from "../ui/words.js";
import { frame, learnButtons, nameBox, nameField } from "./frame.js";

const LOOK_AGAIN = 5000;

/** Resolves to the newcomer's token, and fails if the room goes. @type {(door: Wire.Door) => Promise<string>} */
export function showDoor(door) {
  let timer = 0;
  /** @type {Promise<string>} */
  const passed = new Promise((resolve, reject) => {
    let busy = false;
    let trouble = "";
    const isSeatFree = () => door.phase === "lobby" && door.free_seats > 0;

    async function look() {
      if (document.hidden) return;
      try {
        door = await api(`rooms/${door.code}/door`);
        redraw();
      } catch (thrown) {
        if (!isPassing(errorOf(thrown))) reject(thrown);
      }
    }

    /** @type {(name: string, tv: boolean) => Promise<void>} */
    async function join(name, tv) {
      if (busy) return;
      [busy, trouble] = [Boolean(name), name ? "" : t("name.missing")];
      redraw();
      if (!name) return nameBox.focus();
      keep(`tv:${door.code}`, tv || null);
      try {
        resolve((await enrol(`rooms/${door.code}/join`, { name, watch: tv || !isSeatFree() })).token);
      } catch (thrown) {
        const error = errorOf(thrown);
        // What the door says next explains these.
        [busy, trouble] = [false, /^(room_full|already_started|room_locked)$/.test(error.code) ? "" : explain(error)];
        redraw();
        look();
      }
    }

    const lockedView = () =>
      frame(door.variant, t("door.locked"), t("door.locked.note"), h("a.button", { href: ROOT }, t("home")));

    function openView() {
      const free = isSeatFree();
      const lead = t(free ? "door.invited" : door.phase === "lobby" ? "door.full" : `door.${door.phase}`);
      const enter = h("button.button.primary.big", { class: { busy } }, t(free ? "door.join" : "door.watch"));
      return frame(door.variant, t(`variant.${door.variant}`), lead, [
        h(
          "section.card",
          null,
          form(() => join(nameBox.text, false), nameField(), problem(trouble), enter),
          !free && h("p.small-print", null, t("door.return")),
        ),
        learnButtons(door.variant),
        button(t("door.tv"), () => join(t("door.screen"), true), ".plain.small"),
      ]);
    }

    timer = setInterval(look, LOOK_AGAIN);
    show(() => (door.locked ? lockedView() : openView()));
  });
  return passed.finally(() => clearInterval(timer));
}
