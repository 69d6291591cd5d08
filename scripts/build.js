// Builds the page from static/ into static/built/, which is all that the server reads.
//   --check      writes nothing, and fails if static/built/ is stale
//   --readable   leaves the code unminified, for debugging
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ROOM_SHEETS } from "../static/js/ui/assets.js";
import { buildScripts, buildSheets } from "./bundles.js";

const STATIC = fileURLToPath(new URL("../static/", import.meta.url));
const BUILT = join(STATIC, "built");
const FIRST_SHEETS = ["css/base.css", "css/controls.css", "css/entry.css"];

const read = (path) => readFileSync(join(STATIC, path));

function filesIn(folder) {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return paths
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => !/(^|\/)\./.test(path));
}

/** As JSON that is safe inside a <script>. */
async function buildWords(path) {
  const source = join(STATIC, "js/words", path);
  const words = path.endsWith(".json")
    ? JSON.parse(readFileSync(source))
    : (await import(pathToFileURL(source))).default;
  return [`words/${path.replace(/\.js$/, ".json")}`, JSON.stringify(words).replaceAll("<", "\\u003c")];
}

/** The content of each file, by its path. */
async function build(minify) {
  const options = { absWorkingDir: STATIC, minify };
  const { first, later } = await buildScripts(options);
  const sheetPaths = filesIn(join(STATIC, "css")).map((name) => `css/${name}`);
  const sheets = await buildSheets(sheetPaths, options);
  const styles = FIRST_SHEETS.map((path) => sheets.get(path)).join("");
  const page = String(read("index.html"))
    .replace("<!-- styles -->", () => `<style>${styles}</style>`)
    .replace("<!-- script -->", () => `<script type="module">${first}</script>`);
  const copied = ["sw.js", "manifest.webmanifest", ...filesIn(join(STATIC, "icons")).map((name) => `icons/${name}`)];
  return new Map([
    ["index.html", page],
    ...later,
    ["css/room.css", ROOM_SHEETS.map((name) => sheets.get(`css/${name}.css`)).join("")],
    ...[...sheets].filter(([path]) => !FIRST_SHEETS.includes(path)),
    ...(await Promise.all(filesIn(join(STATIC, "js/words")).map(buildWords))),
    ...copied.map((path) => [path, read(path)]),
  ]);
}

const files = await build(!process.argv.includes("--readable"));
const present = filesIn(BUILT);
const isCurrent = (path) => present.includes(path) && read(`built/${path}`).equals(Buffer.from(files.get(path)));
const stale = [...files.keys()].filter((path) => !isCurrent(path));
const leftOver = present.filter((path) => !files.has(path));

if (!process.argv.includes("--check")) {
  for (const path of leftOver) rmSync(join(BUILT, path));
  for (const path of stale) {
    mkdirSync(dirname(join(BUILT, path)), { recursive: true });
    writeFileSync(join(BUILT, path), files.get(path));
  }
} else if (stale.length || leftOver.length) {
  console.error(`static/built/ is stale. Run "npm run build".\n${[...stale, ...leftOver].join("\n")}`);
  process.exitCode = 1;
}
