// Fails when a translation lacks a message, or its {placeholders} differ from the English ones.

import { buildSync } from "esbuild";
import { importCode, readLanguages } from "./languages.mjs";

const bundled = buildSync({
  entryPoints: ["src/i18n/en/index.ts"],
  bundle: true,
  format: "esm",
  write: false,
});
const { english } = await importCode(bundled.outputFiles[0].text);

const formsOf = (message) => (typeof message === "object" ? Object.values(message) : [message]);
// A plural form may spell its number out, as in "one card".
const placeholdersIn = (text) => [...new Set(text.match(/\{(?!count\})\w+\}/g))].sort().join();

for (const { tag, messages } of await readLanguages()) {
  for (const [key, source] of Object.entries(english)) {
    const wanted = placeholdersIn(source.other ?? source);
    if (key in messages && formsOf(messages[key]).every((form) => placeholdersIn(form) === wanted)) continue;
    console.error(`${tag}: "${key}" ${key in messages ? `needs exactly these: ${wanted}` : "is missing"}`);
    process.exitCode = 1;
  }
}
