import { effect, type Signal, signal } from "@preact/signals";

// Storage is a convenience only: private windows refuse it, and Safari clears it after a week.

const PREFIX = "twenties.";

export function recall<Value>(key: string, fallback: Value): Value {
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return value !== null && typeof value === typeof fallback ? value : fallback;
  } catch {
    return fallback;
  }
}

/** Null forgets the key. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The value lasts as long as the page.
  }
}

export function forgetAll(): void {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  } catch {
    // Then nothing was kept.
  }
}

/** A signal that keeps its value from one visit to the next. */
export function stored<Value>(key: string, fallback: Value): Signal<Value> {
  const kept = signal(recall(key, fallback));
  effect(() => remember(key, kept.value === fallback ? null : kept.value));
  return kept;
}
