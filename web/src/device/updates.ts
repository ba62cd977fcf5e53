// Moves an open page to a new version of the app. It needs no service worker, so it works on plain http too.

import { effect, signal } from "@preact/signals";
import { recall, remember } from "../state/storage";

const CHECK_MS = 60_000;
/** Servers may disagree on the version during a rolling restart, and a page must not bounce between them. */
const SETTLE_MS = 30_000;

const running = document.querySelector<HTMLMetaElement>("meta[name=version]")?.content;
const isStale = signal(false);

/** Reloads for a new version as soon as `isGoodMoment`, which may read signals, allows it. */
export function keepFresh(isGoodMoment: () => boolean): void {
  setInterval(checkVersion, CHECK_MS);
  for (const name of ["visibilitychange", "online"]) addEventListener(name, checkVersion, true);
  effect(() => {
    if (isStale.value && isGoodMoment()) reload();
  });
}

/** Wraps an `import()`. If it fails because the server has moved on, the page moves on too. */
export function orReload<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch(async (error) => {
    await checkVersion();
    if (isStale.peek()) reload();
    throw error;
  });
}

async function checkVersion(): Promise<void> {
  if (document.hidden) return;
  const served = await fetch("/version.json", { cache: "no-store" })
    .then((response) => response.json())
    .catch(() => null);
  // Lowered first, so that a reload that was put off is tried again, and none is tried while offline.
  isStale.value = false;
  isStale.value = typeof served?.version === "string" && served.version !== running;
}

function reload(): void {
  if (Math.abs(Date.now() - recall("reloaded", 0)) < SETTLE_MS) return;
  remember("reloaded", Date.now());
  location.reload();
}
