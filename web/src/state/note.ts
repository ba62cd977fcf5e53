import { signal } from "@preact/signals";
import { sayRefusal } from "../i18n/notes";
import { replyOf } from "../net/api";

/** What only this person is told. One that names a `step` is about that turn, and goes with it. Its `move` is marked. */
export const note = signal<{ text: string; step?: number; move?: string } | null>(null);

export function tell(text: string, step?: number, move?: string): void {
  note.value = { text, step, move };
}

export function clearNote(): void {
  note.value = null;
}

/** The result of some requests or, having said why there is none, undefined. */
export function attempt<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error) => {
    tell(sayRefusal(replyOf(error)));
    return undefined;
  });
}
