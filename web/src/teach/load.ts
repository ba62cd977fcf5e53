import { orReload } from "../device/updates";
import { offline } from "../net/api";
import { attempt } from "../state/note";

export type Teaching = typeof import(".");

/** Loads the teaching bundle and uses it. If either fails, a note says why. */
export function withTeaching(use: (teaching: Teaching) => unknown): Promise<unknown> {
  return attempt(orReload(import(".")).then(use, () => Promise.reject(offline())));
}
