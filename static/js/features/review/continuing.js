// Continue from here: a practice game against a bot, in a room of its own, from a turn of a finished game.
import { errorOf, roomUrl } from "../../net/api.js";
import { enrol } from "../../net/person.js";
import { levelNote, levels, usualLevel } from "../../room/levels.js";
import { TextBox, choice, form, problem } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { leavePage } from "../../ui/layers.js";
import { keep } from "../../ui/storage.js";
import { explain, nameOf, t } from "../../ui/words.js";

/** @type {(from: {room: RoomAccess, game: number, bookmark: import("./address.js").Bookmark}, review: Wire.Review, index: number) => void} */
export function offerToContinue({ room, game, bookmark }, { variant, turns, players }, index) {
  const state = {
    level: /** @type {string} */ (usualLevel()),
    busy: false,
    guarded: false,
    error: /** @type {Wire.Error | null} */ (null),
  };
  const password = new TextBox();

  /** @param {Partial<typeof state>} changes */
  function set(changes) {
    Object.assign(state, changes);
    redraw();
  }

  async function start() {
    if (state.busy) return;
    set({ busy: true, error: null });
    keep("level", state.level);
    const { seats, watchers, me } = room.view;
    const name = [...seats, ...watchers].find(({ member }) => member === me)?.name ?? t("home.me");
    const continues = { code: room.code, token: room.token, game, turn: index, level: state.level };
    try {
      const { code } = await enrol("rooms", { name, variant, continues, password: password.text || undefined });
      leavePage(roomUrl(code));
      bookmark.show(); // So that Back comes to this turn.
    } catch (thrown) {
      const error = errorOf(thrown);
      set({ busy: false, guarded: state.guarded || error.code.includes("password"), error });
    }
  }

  const { number, seat } = turns[index];
  const draw = () =>
    form(
      start,
      h("p", null, t("continue.text", { number, name: nameOf(players[seat]) })),
      choice(t("bot.level"), state.level, levels(), (level) => set({ level })),
      levelNote(state.level),
      state.guarded && password.view(t("home.password"), { type: "password", autocomplete: "current-password" }),
      state.error && problem(explain(state.error)),
      h("button.button.primary", { class: { busy: state.busy } }, t("continue.start")),
    );
  openDialog({ title: () => t("continue"), draw });
}
