import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { SheetHost } from "../sheets/SheetHost";
import { linkTo, sheet } from "../state/route";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";

/** Fills the visible part of the screen, under whatever sheet is open. */
export function Page({ look, children }: { look?: string; children: ComponentChildren }) {
  const behind = !!sheet.value;
  return (
    <>
      <main class={classes("page", look)} inert={behind} aria-hidden={behind || undefined}>
        {children}
      </main>
      <SheetHost />
    </>
  );
}

export function BackLink() {
  return (
    <a class="icon-button" {...linkTo("/")}>
      <Icon name="back" label={t("home.tables")} />
    </a>
  );
}
