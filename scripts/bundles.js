// The page's scripts and style sheets, by esbuild.
//
// main.js and all that it imports make the first script, which comes inside the page. What is imported lazily makes
// the later scripts. They can't import from a script that has no address, so the first hands them its exports in an array.
import { relative, resolve } from "node:path";
import * as esbuild from "esbuild";

const TARGET = ["safari15", "ios15", "chrome100", "firefox100"];
const TABLE = "js/screens/room.js";
const BEFORE_THE_TABLE = /^js\/(net\/|screens\/(room|home|circle-door|asking)\.js)/;

async function bundle(options) {
  const fixed = { bundle: true, format: "esm", target: TARGET, charset: "utf8", outdir: ".", allowOverwrite: true };
  const { outputFiles, metafile } = await esbuild.build({ ...fixed, write: false, metafile: true, ...options });
  const files = new Map(outputFiles.map(({ path, text }) => [pathIn(options, path), text]));
  return { files, metafile };
}

const pathIn = (options, path) => relative(options.absWorkingDir, path).replaceAll("\\", "/");
const importedPath = (options, { resolveDir, path }) => pathIn(options, resolve(resolveDir, path));

/** js/screens/room.js is served as js/screens-room.js. */
const servedName = (module) => module.replace(/^js\/|\.js$/g, "").replaceAll("/", "-");

/** Leaves lazy imports out of a bundle, and notes them in `found`. The server fills in {{assets}}. */
const leaveOutLazy = (options, found) => ({
  name: "leave-out-lazy",
  setup(build) {
    build.onResolve({ filter: /^\./ }, (request) => {
      if (request.kind !== "dynamic-import") return null;
      const module = importedPath(options, request);
      found.add(module);
      return { path: `{{assets}}js/${servedName(module)}.js`, external: true };
    });
  },
});

/** Replaces each module of the first script by its exports in the array. */
const takeFromFirst = (options, shared) => ({
  name: "take-from-first",
  setup(build) {
    build.onResolve({ filter: /^shared$/ }, ({ path }) => ({ path, namespace: "array" }));
    build.onLoad({ filter: /./, namespace: "array" }, () => ({
      contents: `export const [${shared.map(({ alias }) => alias)}] = window.shared;`,
    }));
    build.onResolve({ filter: /^\./ }, (request) => {
      const path = importedPath(options, request);
      if (!shared.some(({ module }) => module === path)) return null;
      // Each importer gets a copy. One that several shared would become an empty file of its own.
      return {
        path,
        namespace: "first",
        suffix: `?${pathIn(options, resolve(options.absWorkingDir, request.importer))}`,
      };
    });
    build.onLoad({ filter: /./, namespace: "first" }, ({ path }) => {
      const own = shared.filter(({ module }) => module === path);
      return { contents: `export { ${own.map(({ name, alias }) => `${alias} as ${name}`)} } from "shared";` };
    });
  },
});

/**
 * esbuild makes a file for each set of lazy modules that share code, which would cut the table into twenty. So those
 * that come after the table import all of it, which is in the cache by then. Those that may come before it, and share
 * some of its code, import all that any of them shares. That leaves it in two pieces.
 */
const keepTableWhole = (options, reach, lazy) => ({
  name: "keep-table-whole",
  setup(build) {
    const early = [...lazy].filter((module) => module !== TABLE && BEFORE_THE_TABLE.test(module));
    const shares = (module) => [...reach(module)].filter((each) => reach(TABLE).has(each));
    const common = [...new Set(early.flatMap(shares))].sort();
    build.onResolve({ filter: /./ }, (request) => {
      const path = importedPath(options, request);
      const isLazy = request.kind === "entry-point" || request.kind === "dynamic-import";
      return isLazy && path !== TABLE ? { path, namespace: "lazy" } : null;
    });
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => {
      const company = !early.includes(path) ? [TABLE] : shares(path).length ? common : [];
      return {
        contents: `${company.map((module) => `import "./${module}";`).join("")} export * from "./${path}";`,
        resolveDir: options.absWorkingDir,
      };
    });
  },
});

/** Every lazily imported module, and a function that gives what a module brings along beyond the first script. */
async function survey(options, first) {
  const { inputs } = (await bundle({ ...options, entryPoints: ["js/main.js"] })).metafile;
  const imports = (module, kind) => inputs[module].imports.flatMap((each) => (each.kind === kind ? each.path : []));
  function reach(module, found = new Set()) {
    if (found.has(module) || first.includes(module)) return found;
    found.add(module);
    for (const each of imports(module, "import-statement")) reach(each, found);
    return found;
  }
  return [reach, new Set(Object.keys(inputs).flatMap((module) => imports(module, "dynamic-import")))];
}

async function exportsOf(modules, options) {
  const { metafile } = await bundle({ ...options, entryPoints: modules, bundle: false });
  return Object.values(metafile.outputs)
    .flatMap(({ entryPoint, exports }) => exports.map((name) => ({ module: entryPoint, name })))
    .map((each, index) => ({ ...each, alias: `${each.name}_${index}` }));
}

/** The text of the first script, and that of each later one by its path. */
export async function buildScripts(options) {
  const lazy = new Set();
  const plugins = [leaveOutLazy(options, lazy)];
  const { metafile } = await bundle({ ...options, entryPoints: ["js/main.js"], plugins });
  const shared = await exportsOf(Object.keys(metafile.inputs).sort(), options);
  const contents = [
    'import "./js/main.js";',
    ...shared.map(({ module, name, alias }) => `import { ${name} as ${alias} } from "./${module}";`),
    `window.shared = [${shared.map(({ alias }) => alias)}];`,
  ].join("\n");
  const first = await bundle({ ...options, stdin: { contents, resolveDir: options.absWorkingDir }, plugins });
  const [reach, everyLazy] = await survey(options, Object.keys(metafile.inputs));
  const later = await bundle({
    ...options,
    entryPoints: [...lazy].sort().map((module) => ({ in: module, out: servedName(module) })),
    outdir: "js",
    splitting: true,
    plugins: [keepTableWhole(options, reach, everyLazy), takeFromFirst(options, shared)],
  });
  return { first: first.files.get("stdin.js"), later: later.files };
}

/** The text of each sheet, by its path. */
export async function buildSheets(entryPoints, options) {
  return (await bundle({ ...options, entryPoints, outdir: "css" })).files;
}
