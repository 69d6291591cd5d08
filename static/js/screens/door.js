// Where an invite link leads someone who is not in the room.
import { ROOT, api, errorOf, isPassing } from "../net/api.js";
import { enrol } from "../net/person.js";
import { button, form, problem } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw, show } from "../ui/frames.js";
import { keep } from "../ui/storage.js";
import { explain, listOf, nameOf, t } from "../ui/words.js";
import { frame, learnButtons, nameBox, nameField } from "./frame.js";

const LOOK_AGAIN = 5000;

class Door {
  /** Whom a returning player can say they are. @type {Wire.DoorPlayer[]} */
  #players = [];
  #busy = false;
  #trouble = "";
  #doubted = "";
  #door;
  #on;

  /** @param {Wire.Door} door @param {{passed: () => void, gone: (thrown: unknown) => void, askForCode: () => void}} on */
  constructor(door, on) {
    this.#door = door;
    this.#on = on;
    this.#listPlayers().catch(() => {});
  }

  get #isSeatFree() {
    return this.#door.phase === "lobby" && this.#door.free_seats > 0;
  }

  async look() {
    if (document.hidden) return;
    try {
      this.#door = await api(`rooms/${this.#door.code}/door`);
      redraw();
      await this.#listPlayers();
    } catch (thrown) {
      if (errorOf(thrown).code === "room_not_found") this.#on.gone(thrown);
    }
  }

  view() {
    const { variant, phase, locked } = this.#door;
    const haveCode = button(t("home.code"), this.#on.askForCode, ".plain.small");
    if (locked)
      return frame(variant, t("door.locked"), t("door.locked.note"), [
        haveCode,
        h("a.button", { href: ROOT }, t("home")),
      ]);
    const free = this.#isSeatFree;
    const lead = t(free ? "door.invited" : phase === "lobby" ? "door.full" : `door.${phase}`);
    const way = free ? "door.join" : phase === "lobby" ? "door.enter" : "door.watch";
    const enter = h("button.button.primary.big", { class: { busy: this.#busy } }, t(way));
    return frame(variant, t(`variant.${variant}`), lead, [
      this.#players.length > 0 && this.#returningView(haveCode),
      h(
        "section.card",
        { key: "new" },
        form(() => this.#comeAsNew(), nameField(), problem(this.#trouble), enter),
      ),
      learnButtons(variant),
      button(t("door.tv"), () => this.#join({ name: t("door.screen"), watch: true }, true), ".plain.small"),
    ]);
  }

  /** @param {VNode} haveCode */
  #returningView(haveCode) {
    /** @param {Wire.DoorPlayer} player */
    const playerButton = ({ seat, name, guests }) => {
      const names = listOf([name, ...guests].map((name) => nameOf({ name })));
      const label = h("span.name", null, t("door.me", { names, count: 1 + guests.length }));
      return button(label, () => this.#join({ name, seat }), ".wide");
    };
    const buttons = h("div.row", null, this.#players.map(playerButton));
    return h("section.card", { key: "returning" }, h("h2", null, t("door.return")), buttons, haveCode);
  }

  /** Someone who types an absent player's name is asked once, or they would stand in the room twice. */
  #comeAsNew() {
    const name = nameBox.text;
    const namesake = this.#players.find((player) => !player.online && player.name.toLowerCase() === name.toLowerCase());
    if (!namesake || this.#doubted === name) return this.#join({ name, watch: !this.#isSeatFree });
    [this.#doubted, this.#trouble] = [name, t("door.namesake", { name: nameOf(namesake) })];
    return redraw();
  }

  /** A first invitation names nobody, and before the first game a full room names only those who are missing. */
  async #listPlayers() {
    const { code, games, locked } = this.#door;
    /** @type {Wire.DoorPlayer[]} */
    const players = locked || (!games && this.#isSeatFree) ? [] : (await api(`rooms/${code}/players`)).players;
    this.#players = players.filter(({ online }) => games || !online);
    redraw();
  }

  /** @param {{name: string, watch?: boolean, seat?: number}} arrival */
  async #join(arrival, tv = false) {
    if (this.#busy) return;
    [this.#busy, this.#trouble] = [Boolean(arrival.name), arrival.name ? "" : t("name.missing")];
    redraw();
    if (!arrival.name) return nameBox.focus();
    keep(`tv:${this.#door.code}`, tv || null);
    try {
      await enrol(`rooms/${this.#door.code}/join`, arrival);
      if (!tv) nameBox.set(arrival.name);
      this.#on.passed();
    } catch (thrown) {
      const error = errorOf(thrown);
      const doorWillSay = /^(room_full|already_started|room_locked)$/.test(error.code);
      [this.#busy, this.#trouble] = [false, doorWillSay ? "" : explain(error)];
      redraw();
      if (!isPassing(error)) this.look();
    }
  }
}

/** Resolves once this browser is in the room, and fails if the room goes. @type {(first: Wire.Door, askForCode: () => void) => Promise<void>} */
export function showDoor(first, askForCode) {
  const over = new AbortController();
  /** @type {Promise<void>} */
  const passing = new Promise((passed, gone) => {
    const door = new Door(first, { passed, gone, askForCode });
    const timer = setInterval(() => door.look(), LOOK_AGAIN);
    over.signal.onabort = () => clearInterval(timer);
    document.addEventListener("visibilitychange", () => door.look(), { signal: over.signal });
    show(() => door.view());
  });
  return passing.finally(() => over.abort());
}
