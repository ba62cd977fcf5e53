import { batch, signal } from "@preact/signals";
import type { Sheet } from "../sheets";
import { clearNote } from "./note";

export const path = signal(location.pathname);
/** The sheet that lies over the page. It has an entry in the history, so that a phone's back button closes it. */
export const sheet = signal<Sheet | null>(null);

let opener: Element | null = null;

function show(next: Sheet | null): void {
  if (next && !sheet.peek()) opener = document.activeElement;
  batch(() => {
    path.value = location.pathname;
    sheet.value = next;
    clearNote();
  });
}

/** Returns the focus to where it was before a sheet opened. */
export function refocusOpener(): void {
  if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  opener = null;
}

addEventListener("popstate", () => {
  if (sheet.peek() || path.peek() !== location.pathname) show(null);
});

function enter(url: string): void {
  if (sheet.peek()) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
}

export function navigate(url: string): void {
  enter(url);
  show(null);
}

export function openSheet(next: Sheet): void {
  enter(location.href);
  show(next);
}

export function closeSheet(): void {
  if (!sheet.peek()) return;
  show(null);
  history.back();
}

/** The props of a link that stays within the app. */
export function linkTo(href: string) {
  return {
    href,
    onClick(event: MouseEvent) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      navigate(href);
    },
  };
}
