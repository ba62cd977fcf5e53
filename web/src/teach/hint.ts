import { t } from "../i18n";
import { sentence } from "../i18n/notes";
import { request } from "../net/api";
import type { Hint } from "../net/protocol";
import { tell } from "../state/note";
import type { Room } from "../state/room";
import { sayMove } from "./moves";

export async function askForHint(room: Room): Promise<void> {
  const { step, move, reason, message } = await request<Hint>("GET", `/tables/${room.table.code}/hint`);
  // A hint names a card, so it must not show on a phone that is covered or being passed on.
  if (room.hand.isCovered) return tell(t("hand.covered"));
  const why = sentence(`hint.${reason.code}`, reason.values) ?? message;
  tell(t("advice.because", { move: sayMove(move), reason: why }), step, move);
}
