import { t } from "../../../i18n";
import { driveTitle } from "../../../i18n/entries";
import { dateLocale } from "../../../i18n/time";
import { counting } from "../../../model/drive";
import type { DriveRounds, GameView, Invitation } from "../../../net/protocol";
import { Qr } from "../../../ui/Qr";
import { useResource } from "../../../ui/resource";
import { useSession } from "../drive";
import { Standings } from "../Standings";

function useFirstDraw(): GameView[] {
  const { code, seq } = useSession().drive;
  return useResource<DriveRounds>(`/drives/${code}/rounds`, seq)?.rounds[0] ?? [];
}

function Heading({ of }: { of: string }) {
  const { settings, now } = useSession().drive;
  const date = new Date(now).toLocaleDateString(dateLocale(), {
    day: "numeric",
    month: "long",
    year: "numeric",
  });
  return (
    <h2>
      <bdi>{driveTitle(settings)}</bdi> · {of} <small>{date}</small>
    </h2>
  );
}

/** Two to a sheet. */
export function TableNumbers({ tables }: { tables: number }) {
  const { code, settings } = useSession().drive;
  const invitation = useResource<Invitation>(`/drives/${code}/invitation`);
  return (
    <>
      {counting(tables).map((table) => (
        <section key={table} class="table-sign">
          <h2 dir="auto">{driveTitle(settings)}</h2>
          <b>{table}</b>
          <div>
            {invitation && <Qr code={invitation.qr} />}
            <p>{t("drive.join")}</p>
            <p>{code}</p>
          </div>
        </section>
      ))}
    </>
  );
}

/** Six to a sheet for a night of 20 games, with a box for each game to be ticked. With no entries, blank. */
export function ScoreCards({ tables }: { tables: number }) {
  const { drive, nameOf } = useSession();
  const first = useFirstDraw();
  const present = drive.entries.flatMap(({ id, left }) => (left ? [] : id)).sort((a, b) => a - b);
  const ids = drive.entries.length ? present : counting((tables * drive.settings.players) / drive.side);
  return (
    <>
      {ids.map((id) => (
        <section key={id} class="score-card">
          <p class="clipped" dir="auto">
            {driveTitle(drive.settings)}
          </p>
          <h2 dir="auto">{drive.entries.length ? nameOf.value(id) : "_".repeat(20)}</h2>
          <p>
            {t("drive.paper.entry", { entry: id })} · {t("drive.paper.first_table")}:{" "}
            {first.find((table) => table.entries.includes(id))?.number ?? "____"}
          </p>
          <ol>
            {counting(drive.settings.rounds).map((round) => (
              <li key={round}>{round}</li>
            ))}
          </ol>
          <p>{t("drive.paper.total")}: ______</p>
        </section>
      ))}
    </>
  );
}

/** Everyone by name, since that is how people look for their table. */
export function FirstDraw() {
  const { entries } = useSession().drive;
  const first = useFirstDraw();
  const people = entries.flatMap(({ id, names }) => {
    const table = first.find((it) => it.entries.includes(id))?.number ?? "–";
    return names.map((name, index) => ({
      name,
      table,
      partners: names.filter((_, other) => other !== index),
    }));
  });
  return (
    <>
      <Heading of={t("drive.paper.draw")} />
      <ul class="draw">
        {people
          .sort((a, b) => a.name.localeCompare(b.name))
          .map(({ name, table, partners }, index) => (
            <li key={index}>
              <span>
                <bdi>{name}</bdi> <small dir="auto">{partners.map((it) => ` & ${it}`)}</small>
              </span>
              <b>{table === "–" ? table : t("drive.table", { table })}</b>
            </li>
          ))}
      </ul>
    </>
  );
}

export function FinalStandings() {
  const { drive } = useSession();
  return (
    <>
      <Heading of={t(drive.status === "finished" ? "drive.final" : "drive.standings")} />
      <Standings drive={drive} />
    </>
  );
}
