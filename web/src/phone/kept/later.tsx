// The way into the copies of chats. It is in the first load, and they are not.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { keepsAnything } from "../../device/guest";
import type { OpenChat } from "./chat";

const kept = signal<typeof import("./index") | null>(null);

/** Nothing else needs them, so a failure is let go. */
function load(): void {
  import("./index").then(
    (loaded) => (kept.value = loaded),
    () => undefined,
  );
}

/** Whatever this phone keeps is checked against the server, on every page. */
export function checkWhatIsKept(): void {
  if (keepsAnything()) load();
}

/** Keeps a copy of the open chat. Gives the page that shows it, while that is all that can be shown. */
export function useKept(chat: OpenChat): VNode | undefined {
  const { update, refusal, link } = chat.feed;
  const [loaded, isMember] = [kept.value, !!update.value?.me];
  useEffect(() => (isMember ? load() : undefined), [isMember]);
  useEffect(() => loaded?.keepCopy(chat), [loaded, chat]);
  const copy = !update.value && !refusal.value && link.value === "down" && loaded?.readCopy(chat.code);
  return copy && loaded ? <loaded.KeptPage copy={copy} live={chat} /> : undefined;
}
