import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { orReload } from "../device/updates";
import { t } from "../i18n";
import { tell } from "../state/note";
import { closeSheet, refocusOpener, sheet } from "../state/route";

const loaded = signal<typeof import(".").sheets | null>(null);

export async function loadSheets(): Promise<void> {
  loaded.value = (await orReload(import("."))).sheets;
}

export function SheetHost() {
  const open = sheet.value;
  useLayoutEffect(() => {
    if (!open) return refocusOpener();
    loadSheets().catch(() => {
      closeSheet();
      tell(t("error.offline"));
    });
  }, [open]);
  if (!open) return null;
  const Content = loaded.value?.[open.name] as FunctionComponent<object> | undefined;
  return <div class="veil">{Content && <Content {...open} />}</div>;
}
