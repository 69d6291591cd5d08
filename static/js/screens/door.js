// Where an invite link leads someone who has no seat yet.
import { button, form } from "../core/controls.js";
import { all, h } from "../core/dom.js";
import { beTelevision, update } from "../core/state.js";
import { keep } from "../core/storage.js";
import { explain, t } from "../core/words.js";
import { enrol, errorOf } from "../net/api.js";
import { closed, frame, learnButtons, nameField, problem } from "./frame.js";

/** Resolves to the newcomer's token. @type {(door: Wire.Door) => Promise<string>} */
export const showDoor = (door) =>
  new Promise((resolve) => {
    let seatFree = door.phase === "lobby" && door.free_seats > 0;
    let busy = false;
    let trouble = "";

    /** @type {(name: string, watch: boolean) => Promise<void>} */
    async function join(name, watch) {
      if (busy) return;
      [busy, trouble] = [Boolean(name), name ? "" : t("name.missing")];
      update();
      if (!name) return all("input[name=name]")[0].focus();
      try {
        resolve((await enrol(`rooms/${door.code}/join`, { name, watch })).token);
      } catch (thrown) {
        const error = errorOf(thrown);
        seatFree &&= !/^(room_full|already_started)$/.test(error.code);
        [busy, trouble] = [false, explain(error)];
        update();
      }
    }

    /** @param {Record<string, string>} values */
    function submit({ name }) {
      keep("name", name.trim());
      beTelevision(false);
      join(name.trim(), !seatFree);
    }

    function asScreen() {
      beTelevision(true);
      join(t("door.screen"), true);
    }

    const doorView = () =>
      frame(
        door.variant,
        t(`variant.${door.variant}`),
        t(seatFree ? "door.invited" : door.phase === "lobby" ? "door.full" : "door.started"),
        h(
          "section.card",
          null,
          form(
            submit,
            nameField(),
            problem(trouble),
            h("button.button.primary.big", { class: { busy } }, t(seatFree ? "door.join" : "door.watch")),
          ),
          !seatFree && h("p.small-print", null, t("door.return")),
        ),
        learnButtons(door.variant),
        button(t("door.tv"), asScreen, ".plain.small"),
      );
    update({ screen: door.locked ? () => closed(t("door.locked"), t("door.locked.note")) : doorView });
  });
