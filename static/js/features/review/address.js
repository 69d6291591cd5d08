// A place in a review, as the page's address says it, and as the browser remembers it.
import { setQuery } from "../../ui/layers.js";
import { keep, recall } from "../../ui/storage.js";

/** Safari lets a page change its address a hundred times in thirty seconds, which a slider would soon use up. */
const PAUSE = 400;
const MOST_REMEMBERED = 20;

/** @type {() => [name: string, step: number][]} */
const remembered = () => recall("reviews", []);

export class Bookmark {
  #timer = 0;
  #name;
  #parts;

  /** The address names the room only where it isn't the room's own, as on a circle's page.
   * @param {string} code @param {number} game */
  constructor(code, game) {
    this.#name = `${code} ${game}`;
    this.#parts = { ...(!location.pathname.endsWith(`/r/${code}`) && { room: code }), review: String(game) };
  }

  /** Where the reader was last. */
  get step() {
    return remembered().find(([name]) => name === this.#name)?.[1] ?? 0;
  }

  /** @param {number} step */
  remember(step) {
    const others = remembered().filter(([name]) => name !== this.#name);
    keep("reviews", [[this.#name, step], ...others].slice(0, MOST_REMEMBERED));
  }

  /** @param {number} step */
  move(step) {
    this.remember(step);
    this.#timer ||= setTimeout(() => this.show(), PAUSE);
  }

  show() {
    const { step } = this;
    this.#write(`?${new URLSearchParams({ ...this.#parts, ...(step && { move: String(step) }) })}`);
  }

  hide() {
    this.#write("");
  }

  /** @param {string} query */
  #write(query) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    setQuery(query);
  }
}

/** Null unless it names a game. @param {URLSearchParams} query */
export function placeIn(query) {
  const [game, step] = ["review", "move"].map((name) => Number(query.get(name)?.match(/^\d{1,6}$/)?.[0] ?? 0));
  return game ? { code: query.get("room")?.match(/^[a-z-]+$/)?.[0], game, step } : null;
}
