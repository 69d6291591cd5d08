// Calling a player whose turn it is: by sound, vibration, the tab and a notification, on a screen that stays awake.
import { ROOT } from "../../net/api.js";
import { HURRY_SECONDS, whoseTurn } from "../../room/sentences.js";
import { Vigil } from "../../ui/awake.js";
import { announce } from "../../ui/dom.js";
import { keepDrawn } from "../../ui/frames.js";
import { reply } from "../../ui/notices.js";
import { notify } from "../../ui/notifications.js";
import { prefs } from "../../ui/preferences.js";
import { prepareSound, sound } from "../../ui/sounds.js";
import { callInTab } from "../../ui/tab.js";
import { t } from "../../ui/words.js";

/** With a longer clock than this, or as long a silence, nobody is sitting there waiting. */
const LIVE_SECONDS = 1800;

export class Signals {
  #warnedOf = -1;
  #vigil = new Vigil();
  #room;
  #turn;

  /** @param {import("../../net/session.js").Session} room @param {import("../../play/turn.js").Turn} turn */
  constructor(room, turn) {
    this.#room = room;
    this.#turn = turn;
    prepareSound();
    keepDrawn(() => this.#dressTab());
    room.follow((view, before) => {
      this.#dressTab(); // A hidden page draws no frames.
      if (view.version !== before?.version) this.#stayAwake();
      if (view.turn?.number === before?.turn?.number) return;
      announce(whoseTurn(room));
      if (before && turn.isMine) setTimeout(() => this.call(whoseTurn(room)), 350);
    });
  }

  /** @param {string} text */
  call(text) {
    sound("turn");
    if (prefs.vibrate && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
    if (prefs.notify && !prefs.push && document.hidden) notify(`${ROOT}sw.js`, this.#room.code, text);
  }

  warnOfClock() {
    const { turn } = this.#room.view;
    if (!this.#turn.isMine || !turn?.deadline || this.#warnedOf === turn.number) return;
    if (turn.deadline - this.#room.now() > HURRY_SECONDS) return;
    this.#warnedOf = turn.number;
    sound("warn");
    reply(t("clock.hurry"), true);
  }

  #dressTab() {
    const { ended, view } = this.#room;
    callInTab(this.#turn.isMine && !ended && !view.put_off ? whoseTurn(this.#room) : "");
  }

  #stayAwake() {
    const { view, tv, ended } = this.#room;
    const isBrisk = view.pace === "now" && !view.put_off && (view.settings.turn_seconds ?? 0) <= LIVE_SECONDS;
    const isLive = tv || (view.phase !== "finished" && isBrisk);
    this.#vigil.keep(isLive && !ended ? LIVE_SECONDS : 0);
  }
}
