// A link to hand on.
import { button, dots, icon } from "./controls.js";
import { all, h } from "./dom.js";
import { reply } from "./notices.js";
import { t } from "./words.js";

/** Copying needs no clipboard API, which plain HTTP lacks. @type {(label: string, url: string, words?: string) => VNode} */
export function linkView(label, url, words) {
  const whole = words ? `${words} ${url}` : url;
  /** @param {MouseEvent} event */
  async function copy(event) {
    const row = /** @type {HTMLElement} */ (/** @type {HTMLElement} */ (event.currentTarget).parentElement);
    /** @type {HTMLInputElement} */ (all("input", row)[0]).select();
    const copied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(whole).then(
        () => true,
        () => false,
      ));
    reply(t(copied ? "link.copied" : "link.selected"));
  }
  const share = () => navigator.share({ title: "Qwirkle", text: words, url }).catch(() => {});
  return h(
    "div.row.link-row",
    null,
    h("input", { type: "text", readonly: true, value: whole, "aria-label": label }),
    button([icon("link"), t("link.copy")], copy, ".wide"),
    "share" in navigator && button(t("link.share"), share, ".wide"),
  );
}

/** A line would break after an option's hyphens, and an invisible joiner would be copied with it. @param {string} text */
export function cautionView(text) {
  const parts = text.split(/(--\w+(?: [\d.]+\d)?)/);
  return h(
    "p.caution",
    null,
    parts.map((part, index) => (index % 2 ? h("code", null, part) : part)),
  );
}

/** A link's QR code, and its four words. @type {(code: string, invite: Wire.Link | null) => VNode} */
export function wordsView(code, invite) {
  const words = code.replace(/(\w+)-(\w+)-(\w+)-/, "$1 $2\n$3 ");
  const qr = !invite?.renewing && invite?.qr;
  return h(
    "div.invite",
    null,
    h("div.qr", null, qr ? h("img", { src: qr, alt: t("invite.qr") }) : dots()),
    h("p", null, h("small", null, t("invite.code")), h("b.code", { lang: "en", translate: "no" }, words)),
  );
}
