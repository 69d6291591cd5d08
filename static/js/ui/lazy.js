// Parts of the page that are fetched when they are first needed, each with its styles and words.
import { ROOM_SHEETS, assetUrl } from "./assets.js";
import { create } from "./dom.js";
import { redraw } from "./frames.js";
import { reply } from "./notices.js";
import { retry, sleep } from "./retry.js";
import { keep, recall } from "./storage.js";
import { loadWords, t } from "./words.js";

const PAUSE = 3000;

/** @type {Record<string, Promise<unknown>>} */
const sheets = {};
let isReloading = false;

/** @param {string} name */
function loadSheet(name) {
  sheets[name] ??= new Promise((onload, onerror) => {
    const href = assetUrl(`css/${name}.css`);
    document.head.append(Object.assign(create("link"), { rel: "stylesheet", href, onload, onerror }));
  });
  if (name === "room") for (const each of ROOM_SHEETS) sheets[each] = sheets.room;
  return sheets[name];
}

/** A browser never asks again for a script that failed. So the page reloads, which loses nothing, once it can. */
export async function reloadWhenReachable() {
  if (isReloading) return;
  isReloading = true;
  const hasJustReloaded = Date.now() - recall("reloaded", 0) < 10 * PAUSE;
  await sleep(hasJustReloaded ? 3 * PAUSE : PAUSE);
  await retry(async () => {
    const answer = await fetch(location.href, { method: "HEAD" });
    if (!answer.ok) throw new Error(answer.statusText);
  });
  keep("reloaded", Date.now());
  location.reload();
}

/** @template Module */
export class Part {
  /** Null until it has come. @type {Module | null} */
  loaded = null;
  /** @type {Promise<Module> | undefined} */
  #loading;
  #awaited = false;
  #fetch;

  /** @param {() => Promise<Module>} script @param {{styles?: string[], words?: string[]}} [needs] */
  constructor(script, { styles = [], words = [] } = {}) {
    this.#fetch = () => Promise.all([script(), loadWords(words), ...styles.map(loadSheet)]);
  }

  /** If a file fails, this never resolves: the page reloads instead. */
  load() {
    return (this.#loading ??= new Promise((resolve) => {
      this.#fetch().then(
        ([module]) => {
          resolve((this.loaded = module));
          redraw();
        },
        () => {
          reply(t("link.offline"), true);
          reloadWhenReachable();
        },
      );
    }));
  }

  /** For a tap. More taps during the wait count as one. @param {(module: Module) => unknown} act */
  async use(act) {
    if (this.loaded) return void act(this.loaded);
    if (this.#awaited) return;
    this.#awaited = true;
    act(await this.load());
  }
}
