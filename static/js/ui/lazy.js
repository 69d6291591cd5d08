// Parts of the page that are fetched when they are first needed, each with its styles and words.
import { assetUrl } from "./assets.js";
import { create } from "./dom.js";
import { redraw } from "./frames.js";
import { reply } from "./notices.js";
import { keep, recall } from "./storage.js";
import { loadWords, t } from "./words.js";

const RETRY = 3000;

/** @type {Record<string, Promise<unknown>>} */
const sheets = {};
let mending = false;

/** @param {string} name */
const loadSheet = (name) =>
  (sheets[name] ??= new Promise((onload, onerror) => {
    const href = assetUrl(`css/${name}.css`);
    document.head.append(Object.assign(create("link"), { rel: "stylesheet", href, onload, onerror }));
  }));

/** A browser never asks again for a script that failed. So the page reloads, which loses nothing, once it can. */
export async function reloadWhenReachable() {
  if (mending) return;
  mending = true;
  const patience = Date.now() - recall("mended", 0) < 10 * RETRY ? 3 * RETRY : RETRY;
  do await new Promise((resume) => setTimeout(resume, patience));
  while (!(await fetch(location.href, { method: "HEAD" }).catch(() => null))?.ok);
  keep("mended", Date.now());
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
