// The deal of the day: its card, in the chat and on the club's page, and a page of its own.

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { gameName } from "../../i18n/names";
import { dayOf, momentOf } from "../../i18n/time";
import { request } from "../../net/api";
import type { Created, DailyDeal } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { attempt } from "../../ui/notes";
import { useResource } from "../../ui/resource";
import { navigate } from "../../ui/route";
import { type Club, useClub } from "./club";
import { DailyResults } from "./DailyResults";
import { Frame } from "./Frame";
import "./daily.css?later";

/** Undefined until someone has taken today's deal. */
function todayOf({ now: { today }, feed }: Club): string | undefined {
  return today && !feed.clock.hasReached(today.ends) ? today.day : undefined;
}

/** Today's, unless the address names a `day`. */
export function DailyPage({ day }: { day?: string }) {
  const club = useClub();
  return (
    <Frame title={club.now.name} subtitle={t("solo.daily")} back={club.page()}>
      {day && day !== todayOf(club) && <DailyCard day={day} isWhole />}
      <TodaysDeal isWhole />
      <p class="panel">
        {t("daily.about")}{" "}
        {/* A deal that has begun gives its own end, which a change of zone does not move. */}
        {!todayOf(club) && t("daily.zone", { zone: club.now.zone?.replace(/_/g, " ") })}
      </p>
    </Frame>
  );
}

export function TodaysDeal({ isWhole }: { isWhole?: boolean }) {
  const day = todayOf(useClub());
  if (day) return <DailyCard key={day} {...{ day, isWhole }} />;
  return (
    <section class="panel daily">
      <h2>{t("daily.today")}</h2>
      <p>{t("daily.invite")}</p>
      <Play label={t("daily.play")} />
    </section>
  );
}

/** Who has played and, once the reader may know, how each did. Unless it `isWhole`, a long list is cut short. */
export function DailyCard({ day, isWhole }: { day: string; isWhole?: boolean }) {
  const club = useClub();
  const { today, me, members } = club.now;
  const isToday = todayOf(club) === day;
  const version = `${isToday && today?.changes} ${members.length}`;
  const deal = useResource<DailyDeal>(club.api(`/daily/${day}`), version, { quiet: !isWhole });
  if (!deal) return <section class="panel daily">{t("solo.daily")}</section>;
  const { date, game, table, finished, rows, ends } = deal;
  const hasFinished = finished.includes(me ?? "");
  return (
    <section class="panel daily">
      <h2>
        {isToday ? t("daily.today") : `${t("solo.daily")} · ${dayOf(new Date(`${date}T12:00`).getTime())}`} ·{" "}
        {gameName(game)}
      </h2>
      {rows ? (
        <DailyResults {...{ day, rows, isWhole }} sides={deal.sides} />
      ) : (
        <>
          <p>{finished.length ? t("daily.played", { names: club.names(finished) }) : t("daily.invite")}</p>
          {finished.length > 0 && <p class="caption">{t("daily.hidden")}</p>}
        </>
      )}
      {isToday && !hasFinished && <Play label={t(table ? "daily.go_on" : "daily.play")} />}
      {isToday && <p class="caption">{t("daily.until", { time: momentOf(ends) })}</p>}
      {!isToday && table && !hasFinished && <p class="caption">{t("daily.late")}</p>}
    </section>
  );
}

/** The server gives each member one table, however often they ask. */
function Play({ label }: { label: string }) {
  const club = useClub();
  const [busy, setBusy] = useState(false);
  const play = async () => {
    setBusy(true);
    const table = await attempt(request<Created>("POST", club.api("/daily")));
    setBusy(false);
    if (table) navigate(`/t/${table.code}`);
  };
  return (
    <Button look="primary" disabled={busy} onClick={play}>
      {label}
    </Button>
  );
}
