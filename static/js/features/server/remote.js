// What the owner's dialogs fetch from the server, and send to it.
import { api, errorOf } from "../../net/api.js";
import { secret } from "../../net/person.js";
import { TextBox, button, dots, problem } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { reply } from "../../ui/notices.js";
import { explain, t } from "../../ui/words.js";

const TYPING_PAUSE = 250;

/** All that open dialogs show. @type {Set<{load: () => Promise<void>}>} */
const shown = new Set();
/** The changes that are on their way, or not yet shown. @type {Set<string>} */
const underWay = new Set();

/** @type {(path: string, options?: {method?: string, body?: unknown}) => Promise<any>} */
export const serverApi = (path, options) => api(`server${path}`, { token: secret(), ...options });

const refresh = () => Promise.all([...shown].map((each) => each.load()));

/** Changes something, once however often it is tapped, and fetches all that is shown anew. `done` follows only if it worked.
 * @type {(path: string, options: {method?: string, body?: unknown}, done?: () => unknown) => Promise<void>} */
export async function act(path, options, done) {
  const change = JSON.stringify([path, options]);
  if (underWay.has(change)) return;
  underWay.add(change);
  try {
    await serverApi(path, options);
    done?.();
  } catch (thrown) {
    const error = errorOf(thrown);
    reply(error.code === "playing_each_other" ? t("server.playing_each_other") : explain(error), true);
  }
  await refresh();
  underWay.delete(change);
}

/** @template Answer */
export class Remote {
  /** @type {Answer | null} */
  answer = null;
  /** @type {Wire.Error | null} */
  #trouble = null;
  #asked = 0;
  #fetch;

  /** @param {() => Promise<Answer>} fetch */
  constructor(fetch) {
    this.#fetch = fetch;
  }

  /** Only the answer to the latest request counts. */
  async load() {
    const asked = ++this.#asked;
    const [answer, trouble] = await this.#fetch().then(
      (answer) => /** @type {const} */ ([answer, null]),
      (thrown) => /** @type {const} */ ([null, errorOf(thrown)]),
    );
    if (asked === this.#asked) [this.answer, this.#trouble] = [answer, trouble];
    redraw();
  }

  /** @param {(answer: Answer) => Child} draw @returns {Child} */
  view(draw) {
    if (this.#trouble) return [problem(explain(this.#trouble)), button(t("again"), () => this.load())];
    return this.answer ? draw(this.answer) : dots();
  }
}

/** A long list, fetched a page at a time. @template {{total: number}} Page @extends {Remote<Page>} */
export class Pages extends Remote {
  #query;
  #size;
  #box = new TextBox();
  #timer = 0;

  /** @param {string} path @param {number} size of the server's pages @param {Record<string, string>} [filter] */
  constructor(path, size, filter = {}) {
    const query = { skip: 0, find: "" };
    super(async () => {
      const fetch = () => serverApi(`${path}?${new URLSearchParams({ ...filter, ...query, skip: `${query.skip}` })}`);
      const page = await fetch();
      if (!query.skip || query.skip < page.total) return page;
      query.skip = 0; // Its last row has just gone.
      return fetch();
    });
    this.#query = query;
    this.#size = size;
  }

  /** @param {string} label */
  searchView(label) {
    const oninput = () => {
      Object.assign(this.#query, { skip: 0, find: this.#box.text });
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.load(), TYPING_PAUSE);
    };
    return h("div", { role: "search", oninput }, this.#box.view(label, { maxlength: 80, autocomplete: "off" }));
  }

  /** @param {string} empty what is said if it has no rows @param {(page: Page) => Child} rows */
  listView(empty, rows) {
    return this.view((page) =>
      page.total ? [h("ul.server-list", null, rows(page)), this.#turnerView(page.total)] : h("p", null, empty),
    );
  }

  /** @param {number} total */
  #turnerView(total) {
    const { skip } = this.#query;
    const last = Math.min(total, skip + this.#size);
    /** @param {number} step */
    const turn = (step) => () => {
      this.#query.skip = Math.max(0, skip + step * this.#size);
      this.load();
    };
    return (
      total > this.#size &&
      h(
        "div.row.server-turner",
        null,
        button(t("server.previous"), turn(-1), ".small", { disabled: !skip }),
        h("small", null, t("server.range", { first: skip + 1, last, total })),
        button(t("server.next"), turn(1), ".small", { disabled: last === total }),
      )
    );
  }
}

/** A dialog whose `sources` are fetched now, and again after every change.
 * @type {(title: () => string, sources: {load: () => Promise<void>}[], draw: (close: () => void) => Child, onClose?: () => void) => void} */
export function openLive(title, sources, draw, onClose) {
  for (const source of sources) {
    shown.add(source);
    source.load();
  }
  function forget() {
    for (const source of sources) shown.delete(source);
    onClose?.();
  }
  openDialog({ title, draw, onClose: forget });
}
