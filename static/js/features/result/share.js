// Share: the picture is made and shown first, because Safari opens its share sheet only straight after a tap.
import { button, dots, problem } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { reply } from "../../ui/notices.js";
import { listOf, nameOf, t } from "../../ui/words.js";
import { ranksOf } from "./outcome.js";
import { paintPicture } from "./picture.js";

const FILE_NAME = "qwirkle.png";
const OUT_OF_A_BOX = "M12 15V3M8 7l4-4 4 4M7 11H5v9h14v-9h-2";

export const shareIcon = () =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: OUT_OF_A_BOX }));

/** The page may show images from `data:` addresses, but not from `blob:` ones.
 * @type {(canvas: HTMLCanvasElement) => {src: string, file: File}} */
function pictureOf(canvas) {
  const src = canvas.toDataURL("image/png");
  const bytes = Uint8Array.from(atob(src.split(",")[1]), (letter) => letter.charCodeAt(0));
  return { src, file: new File([bytes], FILE_NAME, { type: "image/png" }) };
}

/** To close the sheet, or to tap again while it is open, is no failure. @param {File} file */
const send = (file) =>
  navigator
    .share({ files: [file] })
    .catch(({ name }) => /^(Abort|InvalidState)Error$/.test(name) || reply(t("picture.unsent"), true));

/** @type {(view: Wire.View, result: Wire.ResultView) => Promise<void>} */
export async function openPicture(view, result) {
  /** @type {{src: string, file: File, href: string} | undefined} */
  let picture;
  let hasFailed = false;

  async function make() {
    hasFailed = false;
    redraw();
    try {
      const made = pictureOf(await paintPicture(view, result));
      picture = { ...made, href: URL.createObjectURL(made.file) };
    } catch {
      hasFailed = true;
    }
    redraw();
  }

  function draw() {
    if (hasFailed) return [problem(t("picture.failed")), button(t("picture.again"), make)];
    if (!picture) return dots();
    const { src, file, href } = picture;
    const maySend = Boolean(navigator.canShare?.({ files: [file] }));
    const scores = ranksOf(view, result).map(({ player }) => `${nameOf(player)} ${player.score}`);
    return [
      h("img.picture", { src, alt: t("picture.alt", { scores: listOf(scores) }) }),
      h(
        "div.row",
        null,
        maySend && button([shareIcon(), t("picture.send")], () => send(file), ".primary.wide"),
        h("a.button.wide", { href, download: FILE_NAME, class: { primary: !maySend } }, t("picture.save")),
      ),
    ];
  }

  openDialog({ title: () => t("link.share"), draw });
  await make();
}
