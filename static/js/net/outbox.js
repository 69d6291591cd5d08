// Commands wait here, across reloads, until the server has answered. They go one at a time, always with the same id.
import { keep, randomId, recall } from "../ui/storage.js";

/** Leaves commands for the room's page to send when it opens. @type {(code: string, wishes: Wish[]) => void} */
export function sendOnArrival(code, wishes) {
  const outbox = new Outbox(`outbox:${code}`, () => {});
  for (const wish of wishes) outbox.add(wish);
}

export class Outbox {
  /** @type {Command[]} */
  #waiting;
  /** Acknowledged, but the view that shows them may still be on its way. @type {{command: Command, version: number}[]} */
  #landing = [];
  #key;
  #transmit;

  /** @param {string} key @param {(command: Command) => void} transmit */
  constructor(key, transmit) {
    this.#key = key;
    this.#transmit = transmit;
    this.#waiting = recall(key, []);
  }

  /** Returns the command's id. @param {Wish} wish */
  add(wish) {
    const id = randomId();
    this.#waiting.push({ ...wish, id });
    keep(this.#key, this.#waiting);
    if (this.#waiting.length === 1) this.flush();
    return id;
  }

  flush() {
    if (this.#waiting.length) this.#transmit(this.#waiting[0]);
  }

  /** @param {string | null} id */
  awaits(id) {
    return this.#waiting[0]?.id === id;
  }

  /** The oldest command was stored as `version`, or refused for good if there is none. @param {number} [version] */
  settle(version) {
    const [command] = this.#waiting.splice(0, 1);
    if (version !== undefined) this.#landing.push({ command, version });
    keep(this.#key, this.#waiting.length ? this.#waiting : null);
    this.flush();
    return command;
  }

  /** The commands that a view of this version can't be known to show. @param {number} version */
  pending(version) {
    this.#landing = this.#landing.filter((landing) => landing.version > version);
    return [...this.#landing.map((landing) => landing.command), ...this.#waiting];
  }
}
