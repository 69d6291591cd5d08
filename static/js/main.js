import { all, render } from "./core/dom.js";
import { moving, state, subscribe } from "./core/state.js";
import { language, loadWords } from "./core/words.js";
import { ROOT, tidyCode } from "./net/api.js";
import { showRoom } from "./screens/room.js";

function draw() {
  const root = document.documentElement;
  const { theme } = state.prefs;
  if (root.lang !== language()) root.lang = language(); // Setting it restyles the whole page.
  root.classList.toggle("dark", theme === "dark" || (theme === "auto" && systemDark.matches));
  root.classList.toggle("still", !moving());
  if (state.screen) render(app, state.screen());
}

async function start() {
  const words = loadWords(["common", "refusals"]);
  if (location.href.startsWith(`${ROOT}r/`)) {
    await words;
    showRoom(tidyCode(location.pathname) || "-");
  } else {
    const [{ showHome }] = await Promise.all([import("./screens/home.js"), words]);
    showHome();
  }
}

const [app] = all("#app");
const systemDark = matchMedia("(prefers-color-scheme: dark)");
systemDark.onchange = draw;
subscribe(draw);
draw();
start().catch(() => setTimeout(() => location.reload(), 5000));
