// Which table this screen shows. It is kept in the address, so that a reload or a bookmark finds it again.

import { signal } from "@preact/signals";
import { Feed } from "../state/feed";

/** Null while the screen waits to be paired. */
export const feed = signal<Feed | null>(null);

export function showTable(code: string | null): void {
  history.pushState(null, "", (code ? `/t/${code}/screen` : "/tv") + location.search);
  followAddress();
}

function followAddress(): void {
  const typed = /^\/t\/([^/]+)/.exec(location.pathname)?.[1];
  feed.peek()?.connection.close();
  feed.value = typed ? new Feed(decoded(typed), "screen") : null;
  feed.peek()?.connection.open();
}

function decoded(typed: string): string {
  try {
    return decodeURIComponent(typed);
  } catch {
    return typed;
  }
}

addEventListener("popstate", followAddress);
followAddress();
