// Puts the page's scripts, the two runtimes and their libraries into target/site, with all their licences.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const SITE = "../../target/site";
const MAX_FIRST_SCREEN_BYTES = 500_000;
/** The page's other scripts are served as they are written. */
const SCRIPTS_WITH_LIBRARIES = ["code.js", "database.js", "saving.js"];
const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];
const PACKAGES = {
  "js-md5": "src/md5.js",
  lodash: "lodash.min.js",
  ramda: "dist/ramda.min.js",
};
/** What stands in for Node's modules, where no package has the module's own name. */
const STAND_INS = {
  path: "path-browserify",
  process: "./www/runtime/javascript/process.js",
  stream: "readable-stream",
  url: "./www/runtime/javascript/url.js",
};

/** The folders of all that is served of someone else's. */
const libraries = new Set(Object.keys(PACKAGES).map((name) => `node_modules/${name}`));

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { metafile } = await build({ bundle: true, minify: true, metafile: true, ...options });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder?.startsWith("node_modules")) libraries.add(folder);
  }
}

/**
 * Lists the files of a runtime for `downloads.js`.
 * @param {string} runtime
 * @param {(name: string) => string | undefined} libraryOf
 */
function list(runtime, libraryOf) {
  const describe = (/** @type {string} */ name) => ({
    name,
    bytes: statSync(`${SITE}/${runtime}/${name}`).size,
    library: libraryOf(name),
  });
  const files = readdirSync(`${SITE}/${runtime}`).map(describe);
  writeFileSync(`${SITE}/${runtime}/files.json`, JSON.stringify(files));
}

async function addPage() {
  const names = readdirSync("www").filter((name) => /\.(html|css|js)$/.test(name));
  for (const name of names) cpSync(`www/${name}`, `${SITE}/${name}`);
  cpSync("www/samples", `${SITE}/samples`, { recursive: true });
  const entryPoints = SCRIPTS_WITH_LIBRARIES.map((name) => `www/${name}`);
  await bundle({ entryPoints, outdir: SITE, format: "esm", allowOverwrite: true });

  // Only the place that publishes the page knows where the project lives.
  const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
  if (GITHUB_REPOSITORY) {
    const link = `<a href="${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}">$&</a>`;
    const page = readFileSync("www/index.html", "utf8").replace("this page's project", link);
    writeFileSync(`${SITE}/index.html`, page);
  }

  const bytes = names.reduce(
    (sum, name) => sum + gzipSync(readFileSync(`${SITE}/${name}`)).length,
    0,
  );
  console.log(`The first screen has ${bytes} bytes gzipped, of at most ${MAX_FIRST_SCREEN_BYTES}.`);
  if (bytes > MAX_FIRST_SCREEN_BYTES) process.exitCode = 1;
}

async function addJavaScript() {
  /** @param {import("esbuild").PluginBuild} build */
  const setup = ({ onResolve, resolve }) =>
    onResolve({ filter: /^(node:.*|path|process\/?|stream|url)$/ }, ({ path, kind }) => {
      const name = path.replace(/^node:|\/$/, "");
      return resolve(STAND_INS[name] ?? name, { kind, resolveDir: "." });
    });
  await bundle({
    entryPoints: ["www/runtime/javascript/main.js"],
    outdir: `${SITE}/javascript`,
    plugins: [{ name: "stand-ins", setup }],
    inject: [STAND_INS.process],
    define: { global: "globalThis" },
    keepNames: true,
  });
  for (const [name, file] of Object.entries(PACKAGES)) {
    cpSync(`node_modules/${name}/${file}`, `${SITE}/javascript/${name}.js`);
  }
  list("javascript", (name) => (name === "main.js" ? undefined : basename(name, ".js")));
}

async function addPython() {
  await bundle({ entryPoints: ["www/runtime/python/main.js"], outdir: `${SITE}/python` });
  for (const name of readdirSync("www/runtime/python").filter((name) => name.endsWith(".py"))) {
    cpSync(`www/runtime/python/${name}`, `${SITE}/python/${name}`);
  }
  for (const name of PYODIDE_FILES)
    cpSync(`node_modules/pyodide/${name}`, `${SITE}/python/${name}`);

  const download = "-m pip download --quiet --no-deps --only-binary :all: --require-hashes";
  const wanted =
    "-r www/runtime/python/packages.txt --python-version 3.14 --platform pyemscripten_2026_0_wasm32";
  execFileSync("python3", `${download} ${wanted} --dest ${SITE}/python`.split(" "), {
    stdio: "inherit",
  });
  list("python", (name) => (name.endsWith(".whl") ? name.split("-")[0] : undefined));
}

/** Each wheel has its own inside it. */
function addLicences() {
  const notices = readdirSync("licences").map(
    (name) => `${name}\n\n${readFileSync(`licences/${name}`)}`,
  );
  for (const folder of [...libraries].sort()) {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    const texts = files.map((file) => readFileSync(`${folder}/${file}`));
    notices.push([`${name} ${version} (${license})`, ...texts].join("\n\n"));
  }
  writeFileSync(`${SITE}/licences.txt`, notices.join(`\n\n${"=".repeat(80)}\n\n`));
}

await addPage();
await addJavaScript();
await addPython();
addLicences();
