// Opens a teaching dialog once its styles and words have come.
import { all } from "../core/dom.js";
import { loadStyles, whenLoaded } from "../core/lazy.js";
import { loadWords } from "../core/words.js";

/** A second tap during the wait opens no second dialog. @type {(area: string, open: () => void) => Promise<unknown>} */
export const whenReady = (area, open) =>
  whenLoaded(Promise.all([loadStyles("learn"), loadWords([area])]), () => all(".lesson, .rulebook").length || open());
