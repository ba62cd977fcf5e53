// Bundles the web app into the Python package. Files of earlier builds stay: open pages may still ask for them.

import { cpSync, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { languagesPlugin } from "./languages.mjs";

const OUT = "../server/twenties/static";
const PAGES = [
  { entry: "src/main.tsx", template: "src/index.html" },
  { entry: "src/screen/main.tsx", template: "src/screen/screen.html" },
];

async function bundle(entry) {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir: `${OUT}/assets`,
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    target: "chrome76",
    charset: "utf8",
    minify: true,
    metafile: true,
    plugins: [languagesPlugin],
  });
  return metafile.outputs;
}

/** The tags that load a bundle, naming its shared chunks too so that they all come in one round trip. */
function tagsFor(entry, outputs) {
  const [script, { cssBundle, imports }] = Object.entries(outputs).find(([, it]) => it.entryPoint === entry);
  const url = (path) => `/assets/${basename(path)}`;
  const chunks = imports.filter(({ kind }) => kind === "import-statement");
  return [
    ...(cssBundle ? [`<link rel="stylesheet" href="${url(cssBundle)}">`] : []),
    ...chunks.map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`),
    `<script type="module" src="${url(script)}"></script>`,
  ].join("");
}

/** A running server never reads half a page. */
function replaceFile(path, text) {
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}

for (const { entry, template } of PAGES.filter(({ entry }) => existsSync(entry))) {
  const tags = tagsFor(entry, await bundle(entry));
  replaceFile(
    `${OUT}/${basename(template)}`,
    readFileSync(template, "utf8").replace("<!-- bundle -->", tags),
  );
}
cpSync("public", OUT, { recursive: true });
