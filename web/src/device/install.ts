// The service worker, and the browser's offer to install the app. Both exist only over https.

import { effect, signal } from "@preact/signals";
import { language, t } from "../i18n";
import { saveWords } from "./words";

/** The worker downloads the whole app, which must not compete with joining a table. */
const REGISTER_AFTER_MS = 3000;

export const installOffer = signal<{ prompt(): Promise<unknown> } | null>(null);

export function prepareInstall(): void {
  if (!navigator.serviceWorker) return;
  setTimeout(() => registerWorker().catch(() => undefined), REGISTER_AFTER_MS);
  addEventListener("beforeinstallprompt", (offer) => {
    // Left alone, the browser's own banner would cover the hand.
    offer.preventDefault();
    installOffer.value = offer as Event & { prompt(): Promise<unknown> };
  });
  addEventListener("appinstalled", () => (installOffer.value = null));
  effect(() => {
    const words = { lang: language.value.tag, title: t("app.name"), body: t("install.your_turn") };
    saveWords(words).catch(() => undefined);
  });
}

export async function registerWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("/sw.js");
  return navigator.serviceWorker.ready;
}
