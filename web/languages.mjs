// Finds the translations, so that adding a language is adding one file to src/i18n/languages.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";

const folder = fileURLToPath(new URL("src/i18n/languages", import.meta.url));

export const importCode = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);

export async function readLanguages() {
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".ts")) : [];
  return Promise.all(
    files.sort().map(async (file) => {
      const path = join(folder, file);
      const { code } = transformSync(readFileSync(path, "utf8"), { loader: "ts" });
      const module = await importCode(code);
      return { tag: basename(file, ".ts"), path, messages: module.default };
    }),
  );
}

/** Serves the module `virtual:languages`: each language's own name, and a way to load it on demand. */
export const languagesPlugin = {
  name: "languages",
  setup(build) {
    build.onResolve({ filter: /^virtual:languages$/ }, ({ path }) => ({ path, namespace: "languages" }));
    build.onLoad({ filter: /^/, namespace: "languages" }, async () => {
      const quote = JSON.stringify;
      const entries = (await readLanguages()).map(
        ({ tag, path, messages }) =>
          `{ tag: ${quote(tag)}, name: ${quote(messages["language.name"])}, load: () => import(${quote(path)}) }`,
      );
      return { contents: `export default [${entries}];`, resolveDir: folder };
    });
  },
};
