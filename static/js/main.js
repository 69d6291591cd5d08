// The address picks a screen. A room's door is no lazy import, so it comes inside the page.
import { ROOT } from "./net/api.js";
import { hasWorked } from "./net/person.js";
import { start as arrive } from "./screens/arrival.js";
import { choices } from "./screens/parts.js";
import { keepDrawn } from "./ui/frames.js";
import { Part } from "./ui/lazy.js";
import { isDark, isLaptop, moving, prefs } from "./ui/preferences.js";
import { guardTaps } from "./ui/taps.js";
import { language } from "./ui/words.js";

const home = new Part(() => import("./screens/home.js"), { styles: ["home"], words: ["common", "home"] });
const arrival = new Part(async () => ({ start: arrive }), { words: ["common"] });
const circle = new Part(() => import("./screens/circle-door.js"), { words: ["common", "refusals", "circle"] });

guardTaps();
if (hasWorked()) choices.load();
keepDrawn(() => {
  const root = document.documentElement;
  if (root.lang !== language()) root.lang = language(); // Setting it restyles the whole page.
  root.classList.toggle("dark", isDark());
  root.classList.toggle("still", !moving());
  root.classList.toggle("simple", prefs.simple);
  root.classList.toggle("laptop", isLaptop());
});

const isHome = location.origin + location.pathname === ROOT;
(isHome ? home : location.href.startsWith(`${ROOT}c/`) ? circle : arrival).load().then((screen) => screen.start());
