// Whatever the first move doesn't need is fetched when it is asked for.
import { toast } from "./controls.js";
import { create } from "./dom.js";
import { state, update } from "./state.js";
import { loadWords, t } from "./words.js";

/** @type {Record<string, Promise<unknown>>} */
const sheets = {};

/** Resolves once css/<name>.css applies. @param {string} name */
export function loadStyles(name) {
  return (sheets[name] ??= new Promise((onload, reject) => {
    const href = new URL(`../../css/${name}.css`, import.meta.url).href;
    const onerror = () => {
      delete sheets[name];
      reject(new Error(`Could not load ${href}`));
    };
    document.head.append(Object.assign(create("link"), { rel: "stylesheet", href, onload, onerror }));
  }));
}

/** @type {<T>(loading: Promise<T>, use: (loaded: T) => unknown) => Promise<unknown>} */
export const whenLoaded = (loading, use) => loading.then(use, () => toast([t("refusal.network")], true));

export async function loadExtras() {
  if (state.extras) return state.extras;
  const [extras] = await Promise.all([import("../extras/extras.js"), loadStyles("extras"), loadWords(["extras"])]);
  update({ extras });
  return extras;
}

/** @param {(extras: NonNullable<typeof state.extras>) => unknown} use */
export const withExtras = (use) => whenLoaded(loadExtras(), use);
