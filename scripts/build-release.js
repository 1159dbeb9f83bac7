// Turns Trunk's release build into dist/: bundled, minified, named by build and ready to work offline.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, transformSync } from "esbuild";

const [SITE, DIST] = ["target/release-site", "dist"];
const WASM = "pursuit-arcade_bg.wasm";
const ICONS = ["icons/icon.svg", "icons/icon-192.png", "icons/icon-512.png"];
/** Everything fetched to play all four games, icons aside, in bytes. */
const BUDGET = 500_000;

/** @param {string} file */
const read = (file) => readFileSync(`${DIST}/${file}`);
/** @type {(file: string, contents: string | Uint8Array) => void} */
const write = (file, contents) => writeFileSync(`${DIST}/${file}`, contents);
/** @param {Buffer} bytes */
const hash = (bytes) => createHash("sha256").update(bytes).digest("base64");
/** @param {Buffer} bytes */
const idOf = (bytes) => hash(bytes).replace(/\W/g, "").slice(0, 10);
/** @type {(file: string, from: string, to: string) => void} */
const replace = (file, from, to) => write(file, read(file).toString().replace(from, to));

/** @type {import("esbuild").Plugin} minifies the style sheets that are written as template strings */
const styles = {
  name: "styles",
  setup(bundler) {
    bundler.onLoad({ filter: /styles\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\/\* css \*\/ `([^`]*)`/g, (_, css) =>
        JSON.stringify(transformSync(css, { loader: "css", minify: true }).code.trim()),
      ),
    }));
  },
};

rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);
for (const file of [WASM, "manifest.webmanifest", "icons"])
  cpSync(`${SITE}/${file}`, `${DIST}/${file}`, { recursive: true });
for (const file of ["pursuit.d.ts", "react.d.ts"]) cpSync(`www/types/${file}`, `${DIST}/${file}`);
cpSync("examples", `${DIST}/examples`, { recursive: true, filter: (path) => !path.endsWith("tag") });
await build({
  entryPoints: ["pursuit.js", "page.js", "page.css", "worker.js"].map((file) => `${SITE}/${file}`),
  outdir: DIST,
  external: ["./pursuit.js"],
  plugins: [styles],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
});

const page = readFileSync(`${SITE}/index.html`, "utf8").replace(/\s*\n\s*/g, "\n");
const versioned = ["pursuit.js", "page.js", "page.css", WASM];
const contents = Buffer.concat([Buffer.from(page), ...[...versioned, ...ICONS, "manifest.webmanifest"].map(read)]);
const id = idOf(contents);
/** @param {string} file */
const address = (file) => (versioned.includes(file) ? `${file}?build=${id}` : file);

replace("page.js", "./pursuit.js", `./${address("pursuit.js")}`);
// The page always needs the element and its wasm, so it asks for all three at once.
const head = [
  `<link rel="modulepreload" href="${address("pursuit.js")}">`,
  `<link rel="preload" href="${address(WASM)}" as="fetch" crossorigin>`,
  '<link rel="manifest" href="manifest.webmanifest">',
];
write("index.html", page.replace(/page\.(js|css)/g, address).replace("</head>", `${head.join("\n")}\n</head>`));

const cached = [...versioned, ...ICONS, "manifest.webmanifest"];
const files = Object.fromEntries(cached.map((file) => [address(file), `sha256-${hash(read(file))}`]));
const release = { build: id, files: { "./": "", ...files } };
replace("worker.js", '"null"', JSON.stringify(JSON.stringify(release)));

// A page that is opened from disk may load no module and fetch no wasm, so the examples carry a plain script
// with the wasm inside it. It is loaded only there.
const wasmAddress = `data:application/wasm;base64,${read(WASM).toString("base64")}`;
const setWasmUrl = `for (const game of document.querySelectorAll("pursuit-game")) game.setAttribute("wasm-url", "${wasmAddress}");`;
write(
  "examples/pursuit-on-disk.js",
  setWasmUrl + transformSync(read("pursuit.js").toString(), { format: "iife", logLevel: "error" }).code,
);
for (const example of readdirSync(`${DIST}/examples`).filter((file) => file.endsWith(".html"))) {
  replace(`examples/${example}`, "</body>", '  <script src="on-disk.js"></script>\n  </body>');
}

let total = 0;
for (const file of ["index.html", ...versioned, "worker.js", "manifest.webmanifest"]) {
  const size = gzipSync(read(file), { level: 9 }).length;
  total += size;
  console.log(`${(size / 1000).toFixed(1).padStart(7)} KB  ${file}`);
}
console.log(`${(total / 1000).toFixed(1).padStart(7)} KB  gzipped in all, icons aside (budget ${BUDGET / 1000} KB)`);
if (total > BUDGET) throw new Error("The download is over its budget.");
