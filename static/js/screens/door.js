// The door of a room or a circle: a newcomer gives a name, and whoever belongs there taps their face.
import { ROOT, api, errorOf, isPassing } from "../net/api.js";
import { asDevice, secret } from "../net/person.js";
import { hearOfMe, keepName, nameBox } from "../room/me.js";
import { nameField } from "../room/own-face.js";
import { avatar, button, form, problem } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { afterDraw, redraw, show } from "../ui/frames.js";
import { Part } from "../ui/lazy.js";
import { sleep } from "../ui/retry.js";
import { keep, recall } from "../ui/storage.js";
import { explain, listOf, nameOf, t } from "../ui/words.js";
import { frame, learnButtons } from "./frame.js";
import * as parts from "./parts.js";
import { haveCode } from "./ways-on.js";

/**
 * What differs between a room and a circle.
 * @typedef {object} Place
 * @property {string} id
 * @property {string} path below api/
 * @property {(host?: string) => {variant: Variant, title: string, lead: string}} sign
 * @property {(name: string, tv: boolean) => Promise<unknown>} join
 * @property {() => Promise<unknown>} [look] brings the sign up to date
 * @property {boolean} isInside this browser has got in since it asked
 * @property {string} [refusal] the code with which this browser was just turned away
 */

export const asking = new Part(() => import("./asking.js"), { styles: ["requests"], words: ["refusals", "requests"] });

const menu = new Part(() => import("./door-menu.js"), { styles: ["dialog"], words: ["settings", "home"] });

/** How long the door waits for its faces, so that it appears in one piece. */
const MOMENT = 400;
const LOOK_AGAIN = 5000;
/** How long Join waits for the faces, to see whether the name is one of theirs. */
const PATIENCE = 1500;
const NO_TROUBLE = () => "";
const SHUT = /^(room_locked|circle_locked|members_only|removed_from_circle)$/;

class Door {
  /** @type {Wire.Face[] | null} */
  #faces = null;
  /** Whose name was typed. @type {Wire.Face | undefined} */
  #namesake;
  #shut = "";
  #isGone = false;
  #busy = false;
  /** Worded when it is drawn, so that it follows the language. */
  #trouble = NO_TROUBLE;
  #place;
  #on;
  #firstLook;

  /** @param {Place} place @param {{passed: () => void, gone: (thrown: unknown) => void}} on */
  constructor(place, on) {
    this.#place = place;
    this.#on = on;
    this.#shut = place.refusal?.match(SHUT)?.[0] ?? "";
    this.#firstLook = this.#lookAtFaces();
    if (recall(`asking:${place.path}`, null)) this.#wait();
    else Promise.race([this.#firstLook, sleep(MOMENT)]).then(() => this.#isGone || show(() => this.#view()));
  }

  look() {
    if (document.hidden || recall(`asking:${this.#place.path}`, null)) return;
    this.#place.look?.().then(redraw, () => {});
    this.#lookAtFaces();
  }

  async #lookAtFaces() {
    try {
      /** @type {Wire.Faces} */
      const { faces, you } = await api(`${this.#place.path}/faces`, { token: secret() });
      hearOfMe(you);
      // In the order of coming, so that a new face moves no other.
      this.#faces = faces.filter(({ name }) => name !== t("door.screen")).sort((a, b) => a.member - b.member);
      this.#shut = "";
    } catch (thrown) {
      const { code } = errorOf(thrown);
      this.#isGone = code.endsWith("_not_found");
      if (this.#isGone) this.#on.gone(thrown);
      if (SHUT.test(code)) this.#shut = code;
      this.#faces ??= [];
    }
    redraw();
  }

  #view() {
    const host = this.#faces?.find((each) => each.host);
    const { variant, title, lead } = this.#place.sign(host && nameOf(host));
    const home = h("a.button", { href: ROOT }, t("home"));
    if (this.#shut) return frame(variant, t(`door.${this.#shut}`), t(`door.${this.#shut}.note`), [haveCode(), home]);
    const isReplaced = this.#place.refusal === "replaced";
    const beTelevision = !isReplaced && (() => this.#join(t("door.screen"), true));
    const content = h(
      "div.door",
      null,
      this.#facesView(this.#faces ?? []),
      isReplaced ? problem(this.#trouble()) : h("section.card", null, this.#namesakeView() ?? this.#formView()),
      learnButtons(variant),
    );
    const openMenu = () => menu.use((module) => module.openMenu(beTelevision));
    return frame(variant, title, isReplaced ? t("door.replaced") : lead, content, openMenu);
  }

  #formView() {
    const enter = h("button.button.primary.big", { class: { busy: this.#busy } }, t("door.join"));
    return form(() => this.#comeAsNew(), nameField(), problem(this.#trouble()), enter);
  }

  /** @param {Wire.Face[]} faces */
  #facesView(faces) {
    const isAnyAway = faces.some((each) => !each.online);
    /** @param {Wire.Face} each */
    const faceButton = (each) => {
      const guests = listOf(each.guests.map((name) => nameOf({ name })));
      const label = [
        avatar(each),
        h("bdi.name", { translate: "no" }, nameOf(each)),
        isAnyAway && each.online && h("small", null, t("door.here")),
        guests && h("small.name", null, t("door.with", { names: guests })),
      ];
      return button(label, () => this.#ask(each), "", { key: each.member, "data-known": each.name });
    };
    return h(
      "section.company.felt",
      null,
      h("div.faces", null, faces.map(faceButton)),
      h("p", null, faces.length > 0 && t(isAnyAway ? "door.known" : "door.present")),
    );
  }

  #namesakeView() {
    const namesake = this.#namesake;
    if (!namesake) return null;
    const ref = (/** @type {HTMLElement} */ element) => afterDraw(() => element.focus());
    return [
      h("h2", { role: "alert" }, t("door.namesake", { name: nameOf(namesake) })),
      button(t("door.namesake.yes"), () => this.#ask(namesake), ".primary.big", { ref }),
      button(t("door.namesake.no"), () => this.#join(nameBox.text, false)),
    ];
  }

  /** Someone who types the name of one who isn't connected is asked, or they would belong there twice. */
  async #comeAsNew() {
    const name = nameBox.text;
    if (!name) {
      this.#trouble = () => t("name.missing");
      return nameBox.focus();
    }
    if (!this.#faces) await Promise.race([this.#firstLook, sleep(PATIENCE)]);
    const isAlike = (/** @type {string} */ other) => !name.localeCompare(other, undefined, { sensitivity: "base" });
    this.#namesake = this.#faces?.find((each) => !each.online && isAlike(each.name));
    return this.#namesake ? redraw() : this.#join(name, false);
  }

  /** @type {(name: string, tv: boolean) => Promise<void>} */
  #join(name, tv) {
    return this.#attempt(async () => {
      keep(`tv:${this.#place.id}`, tv || null);
      await this.#place.join(name, tv);
      if (!tv) await keepName();
      this.#on.passed();
    });
  }

  /** @param {Wire.Face} face */
  #ask({ member }) {
    const { path } = this.#place;
    return this.#attempt(async () => {
      asking.load();
      const request = await asDevice((token) => api(`${path}/requests`, { token, body: { member } }));
      keep(`asking:${path}`, { request, member });
      await this.#wait();
    });
  }

  async #wait() {
    const { path, id, sign, isInside } = this.#place;
    if (await (await asking.load()).waitForAnswer(path, sign().variant, isInside)) {
      keep(`tv:${id}`, null);
      return this.#on.passed();
    }
    show(() => this.#view());
    this.look();
  }

  /** @param {() => Promise<void>} act */
  async #attempt(act) {
    if (this.#busy) return;
    [this.#busy, this.#trouble] = [true, NO_TROUBLE];
    redraw();
    try {
      await act();
    } catch (thrown) {
      const error = errorOf(thrown);
      if (!isPassing(error)) this.look();
      await parts.refusals.load();
      const isOnTheSign = /^(room_full|already_started)$/.test(error.code);
      if (!isOnTheSign) this.#trouble = () => explain(error);
    }
    [this.#busy, this.#namesake] = [false, undefined];
    redraw();
  }
}

/** Resolves once this browser is inside, and fails if the place goes. @type {(place: Place) => Promise<void>} */
export function showDoor(place) {
  const over = new AbortController();
  /** @type {Promise<void>} */
  const passing = new Promise((passed, gone) => {
    const door = new Door(place, { passed, gone });
    const timer = setInterval(() => door.look(), LOOK_AGAIN);
    over.signal.onabort = () => clearInterval(timer);
    document.addEventListener("visibilitychange", () => door.look(), { signal: over.signal });
  });
  return passing.finally(() => over.abort());
}
