// Noticing that the server has another version of the page.
import { all } from "../ui/dom.js";
import { keep, recall } from "../ui/storage.js";

/** Reloads for a new build, but not over and over while old and new servers take turns. @param {string} build */
export function upgrade(build) {
  if (build === all("meta[name=build]", document)[0].getAttribute("content")) return;
  const last = recall("upgrade", { build: "", at: 0 });
  if (last.build === build && Date.now() - last.at < 60000) return;
  keep("upgrade", { build, at: Date.now() });
  location.reload();
}
