// Rebuilds the page and restarts the server after each edit. An open room notices the new build and reloads.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const build = (...flags) =>
  spawnSync(process.execPath, [here("build.js"), ...flags], { stdio: "inherit" }).status === 0;

/** Returns the way to stop it. */
function serve() {
  const server = spawn("qwirkle", ["serve", ...process.argv.slice(2)], { stdio: "inherit" });
  const ended = once(server, "exit");
  return () => (server.kill(), ended);
}

let [edited, running, stopServer] = [true, true, async () => {}];
const watcher = watch(here("../static"), { recursive: true }, (_, path) => (edited ||= !path.startsWith("built")));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => (running = false));

while (running) {
  await sleep(200);
  if (!edited) continue;
  edited = false;
  if (!build("--readable")) continue;
  await stopServer();
  stopServer = serve();
}
watcher.close();
await stopServer();
build(); // What is left behind is fit to commit.
