// Bundles the web app into the Python package. Files of earlier builds stay: open pages may still ask for them.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { languagesPlugin } from "./languages.mjs";

const OUT = "../server/twenties/static";
const PAGES = [
  { entry: "src/main.tsx", template: "src/index.html" },
  { entry: "src/screen/main.tsx", template: "src/screen/screen.html" },
];
const COMMON = { bundle: true, target: "chrome76", charset: "utf8", minify: true, write: false };

/** A running server never reads half a file. */
function save(name, contents) {
  const path = `${OUT}/${name}`;
  writeFileSync(`${path}.${process.pid}`, contents);
  renameSync(`${path}.${process.pid}`, path);
}

const urlOf = (path) => `/assets/${basename(path)}`;

/** Each page is bundled alone, so that a phone's first load is not split up for the screen's sake. */
async function bundle({ entry, template }) {
  const { metafile, outputFiles } = await build({
    ...COMMON,
    entryPoints: [entry],
    outdir: `${OUT}/assets`,
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    splitting: true,
    format: "esm",
    metafile: true,
    plugins: [languagesPlugin],
  });
  for (const { path, contents } of outputFiles) save(urlOf(path), contents);
  return {
    name: basename(template),
    html: readFileSync(template, "utf8").replace("<!-- bundle -->", tagsFor(entry, metafile.outputs)),
    assets: Object.keys(metafile.outputs).map(urlOf),
  };
}

/** The tags that load a bundle, naming its shared chunks too so that they all come in one round trip. */
function tagsFor(entry, outputs) {
  const [script, { cssBundle, imports }] = Object.entries(outputs).find(([, it]) => it.entryPoint === entry);
  const chunks = imports.filter(({ kind }) => kind === "import-statement");
  return [
    ...(cssBundle ? [`<link rel="stylesheet" href="${urlOf(cssBundle)}">`] : []),
    ...chunks.map(({ path }) => `<link rel="modulepreload" href="${urlOf(path)}">`),
    `<script type="module" src="${urlOf(script)}"></script>`,
  ].join("");
}

async function serviceWorker(version, files) {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: ["src/device/worker/main.ts"],
    define: { BUILD: JSON.stringify({ version, files }) },
  });
  return outputFiles[0].contents;
}

mkdirSync(`${OUT}/assets`, { recursive: true });
const pages = await Promise.all(PAGES.map(bundle));
// Assets are named for their contents, so the pages that name them stand for the whole app.
const version = createHash("sha256").update(JSON.stringify(pages)).digest("hex").slice(0, 12);
const offline = [...new Set(pages.flatMap(({ assets }) => assets)), "/icon.svg"];

for (const name of readdirSync("public")) save(name, readFileSync(`public/${name}`));
for (const { name, html } of pages) {
  save(name, html.replace("</head>", `<meta name="version" content="${version}"></head>`));
}
save("sw.js", await serviceWorker(version, offline));
save("version.json", JSON.stringify({ version }));
