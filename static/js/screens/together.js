// Being together at a table. What is needed only to point, or to see the others' signs, is fetched when that happens.
import { Laying } from "../features/together/laying.js";
import { isLooking, watchAttention } from "../net/attention.js";
import { button, icon } from "../ui/controls.js";
import { redraw } from "../ui/frames.js";
import { Part } from "../ui/lazy.js";
import { prefs } from "../ui/preferences.js";
import { t } from "../ui/words.js";

export class Together {
  #laying;
  #signs;
  #table;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    const { room, turn } = (this.#table = table);
    const files = new Part(() => import("../features/together/signs.js"), {
      styles: ["together"],
      words: ["together"],
    });
    this.#signs = new Part(async () => new (await files.load()).Signs(room, turn, table.surface));
    this.#laying = new Laying(room, turn);
    watchAttention(() => this.tell());
    room.onSigns = () => {
      if (room.link !== "online") this.tell(); // So that it is told again when the line is back.
      if (this.signs || room.signs.laying || room.signs.pointing.length) this.#signs.use((signs) => signs.follow());
      redraw();
    };
  }

  get signs() {
    return this.#signs.loaded;
  }

  /** For whenever the draft or the view has changed. */
  tell() {
    this.#laying.tell(isLooking());
  }

  /** @param {boolean} byKeyboard */
  async point(byKeyboard) {
    const { style } = this.#table.surface.board.element;
    style.pointerEvents = "none"; // On a slow network, a tap that is meant to point could still move a piece.
    const { finger } = await this.#signs.load();
    style.pointerEvents = "";
    this.#table.spotlight?.close();
    this.#table.onPick();
    finger.start(byKeyboard);
  }

  /** With Large and simple it is under Help. */
  pointButton() {
    const [{ room }, stop] = [this.#table, this.signs?.finger.stop];
    if (stop) return button(t("point.done"), stop, ".small.finger-button");
    if (!room.view.turn || room.tv || prefs.simple) return null;
    const label = [icon("finger"), t("point")];
    // Both are one element, which so gets the focus back.
    return button(label, (event) => this.point(!event.detail), ".small.finger-button", { class: { stacked: true } });
  }
}
