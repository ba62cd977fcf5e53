import { t } from "../../i18n";
import { describeStakes } from "../../i18n/events";
import { signed } from "../../i18n/sentences";
import type { DailyRow, DealEnded } from "../../net/protocol";
import { Avatar } from "../../ui/Avatar";
import { classes } from "../../ui/classes";
import { useConversation } from "../../ui/conversation";
import { linkTo } from "../../ui/route";
import { openSheet } from "../sheet";
import { useClub } from "./club";

const TOP_ROWS = 5;
const EXPERT = { name: "", colour: 0, picture: "🦉", bot: "expert" } as const;

interface Props {
  day: string;
  rows: DailyRow[];
  sides: number;
  isWhole?: boolean;
}

/** Each finished try, the best first. A tap opens its review. */
export function DailyResults({ day, rows, sides, isWhole }: Props) {
  const club = useClub();
  const chat = useConversation();
  const shown = rows.filter(
    ({ member }, index) => isWhole || index < TOP_ROWS || !member || member === club.now.me,
  );
  return (
    <>
      <ol class="daily-rows">
        {shown.map(({ member, table, place, ended, new: isNew }) => (
          <li key={table}>
            <button
              type="button"
              class={classes(member === club.now.me && "daily-mine")}
              onClick={() => openSheet({ name: "review", table, match: 1, deal: ended.deal })}
            >
              <span>{place}</span>
              <Avatar person={member ? chat.person(member) : EXPERT} />
              <span class="daily-who">
                <b dir="auto">{member ? chat.label(member) : t("level.expert")}</b>{" "}
                {isNew && <span class="daily-new">{t("daily.new")}</span>}{" "}
                <small>{howItWent(ended, sides)}</small>
              </span>
              <b>{signed(ended.change[0] ?? 0)}</b>
            </button>
          </li>
        ))}
      </ol>
      {shown.length < rows.length && (
        <a class="button plain" {...linkTo(club.page(`/daily/${day}`))}>
          {t("daily.all", { count: rows.length })}
        </a>
      )}
      {shown.some(({ ended }) => typeof ended.seat === "number") && (
        <p class="caption">{t("daily.ranked")}</p>
      )}
      <p class="caption">{t("daily.tap")}</p>
    </>
  );
}

/** From seat 0, where everyone sat. A deal with no bid has only its score. */
function howItWent(ended: DealEnded, sides: number): string {
  const { seat, bid, result, change } = ended;
  if (typeof seat !== "number") return "";
  const others = change.slice(1).filter(Boolean);
  const outcome = result.endsWith("made") ? "made" : "failed";
  return [
    t(`daily.${seat % sides ? "their" : "our"}.${outcome}`, {
      bid: result.startsWith("thani") ? t("move.thani") : bid,
    }),
    describeStakes(ended),
    others.length && t("daily.others", { scores: others.map((it) => signed(it)).join(", ") }),
  ]
    .filter(Boolean)
    .join(" · ")
    .replace(/ (?=[−+]\d)/g, "\u00a0");
}
