import type { Call, EventOf } from "../chat/fold";
import { t } from "../i18n";

export { chooseLanguage as showLanguage } from "../i18n";

const WORDS = {
  passed: "move.pass",
  doubled: "move.double",
  redoubled: "move.redouble",
  thani_called: "move.thani",
  redeal_called: "move.redeal",
} as const;

export function wordFor(call: Call): string {
  return call.type === "bid_made" ? String(call.bid) : t(WORDS[call.type]);
}

export function describeStakes(event: EventOf<"deal_ended">): string {
  const details = [
    typeof event.needed === "number" && t("result.points", { ...event, taken: event.taken ?? 0 }),
    (event.multiplier ?? 1) > 1 && t("result.multiplier", { ...event }),
    event.cot && t("result.cot"),
  ];
  return details.filter(Boolean).join(" · ");
}
