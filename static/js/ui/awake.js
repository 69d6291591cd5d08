// Keeps the screen from locking while somebody waits in front of it.

export class Vigil {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  /** @type {number | undefined} */
  #dozing;
  #seconds = 0;

  constructor() {
    // A browser takes the lock from a hidden page, and Safari refuses one until it is asked for in a tap.
    for (const type of ["visibilitychange", "pointerup", "keydown"]) {
      document.addEventListener(type, () => this.keep(this.#seconds), true);
    }
  }

  /** For so long from now on: 0 lets the screen sleep, and Infinity never does. @param {number} seconds */
  keep(seconds) {
    this.#seconds = seconds;
    clearTimeout(this.#dozing);
    if (document.hidden || !seconds) return this.#letSleep();
    // eslint-disable-next-line compat/compat -- where it is missing or refused, the screen sleeps as usual
    this.#lock ??= navigator.wakeLock?.request("screen").catch(() => (this.#lock = undefined));
    if (seconds < Infinity) this.#dozing = setTimeout(() => this.#letSleep(), seconds * 1000);
  }

  #letSleep() {
    this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }
}
