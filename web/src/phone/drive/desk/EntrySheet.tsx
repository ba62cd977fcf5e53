import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { isPlayingOnPhones } from "../../../model/drive";
import type { Order } from "../../../model/outbox";
import type { ClubUpdate, DriveCommand } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { TextField } from "../../../ui/Form";
import { useResource } from "../../../ui/resource";
import { closeSheet } from "../../../ui/route";
import { SheetFrame } from "../../../ui/Sheet";
import { useSession } from "../drive";
import { Questions } from "../Questions";

export function EntrySheet({ id }: { id: number }) {
  const session = useSession();
  const entry = session.drive.entries.find((it) => it.id === id);
  useEffect(() => (entry ? undefined : closeSheet()), [entry]);
  if (!entry) return null;
  const { tables, out } = session.drive;
  const isDrawn = entry.played > 0 || [out, ...tables.map((it) => it.entries)].some((it) => it.includes(id));
  const withdraw = async () =>
    (await session.send({ type: "withdraw", entry: id, left: !entry.left })) && closeSheet();
  const footer = session.drive.status !== "finished" && (
    <Button look={entry.left ? "primary" : "danger"} onClick={withdraw}>
      {t(entry.left ? "drive.door.back" : "drive.door.leave")}
    </Button>
  );
  return (
    <SheetFrame title={t("drive.paper.entry", { entry: id })} footer={footer}>
      <Questions onSheet />
      {entry.players.map((player, index) => (
        <PlayerFields key={player} player={player} name={entry.names[index] ?? ""} isDrawn={isDrawn} />
      ))}
    </SheetFrame>
  );
}

function PlayerFields({ player, name, isDrawn }: { player: number; name: string; isDrawn: boolean }) {
  const session = useSession();
  const { desk, alone, status, you, side } = session.drive;
  const [typed, setTyped] = useState("");
  useEffect(() => setTyped(""), [name]);
  const send = async (order: Order<DriveCommand>) => (await session.send(order)) && setTyped("");
  const hasPhone = desk?.phones.includes(player);
  const member = desk?.member_names[player];
  const couldBe = desk?.could_be[player];
  const facts = [hasPhone && t("drive.door.has_phone"), member && t("drive.door.member", { name: member })];
  return (
    <section class="stacked" aria-label={name}>
      <h2>
        <bdi>{name}</bdi> <small>{facts.filter(Boolean).join(" · ")}</small>
      </h2>
      {couldBe && (
        <WhichMember among={couldBe} onPick={(member) => send({ type: "rename", player, name, member })} />
      )}
      <TextField label={t("drive.door.new_name")} value={typed} onText={setTyped} autocapitalize="words" />
      {isPlayingOnPhones(session.drive, player) && (
        <p class="caption">{t("drive.door.substitute_next_deal")}</p>
      )}
      <div class="buttons">
        <Button disabled={!typed.trim()} onClick={() => send({ type: "rename", player, name: typed })}>
          {t("drive.door.rename")}
        </Button>
        {status !== "finished" && (
          <Button disabled={!typed.trim()} onClick={() => send({ type: "substitute", player, name: typed })}>
            {t("drive.door.substitute")}
          </Button>
        )}
        {status !== "finished" &&
          alone.map(({ player: waiting, name }) => (
            <Button key={waiting} onClick={() => send({ type: "substitute", player, waiting })}>
              {t("drive.door.substitute")}:&nbsp;<bdi>{name}</bdi>
            </Button>
          ))}
        {!you.player && !hasPhone && (
          <Button onClick={() => send({ type: "claim", player })}>{t("drive.door.me")}</Button>
        )}
        {you.player === player && !you.member && (
          <Button onClick={() => send({ type: "claim", player: null })}>{t("drive.me.not_me")}</Button>
        )}
        {member && (
          <Button onClick={() => send({ type: "rename", player, name, member: null })}>
            {t("drive.door.not_member")}
          </Button>
        )}
        {!isDrawn && side > 1 && (
          <Button onClick={() => send({ type: "strike_off", player })}>
            {t("drive.door.remove", { name })}
          </Button>
        )}
      </div>
    </section>
  );
}

function WhichMember({ among, onPick }: { among: string[]; onPick(member: string | null): unknown }) {
  const club = useResource<ClubUpdate>(`/clubs/${useSession().drive.desk?.club}`);
  return (
    <>
      <p>{t("drive.door.which_member")}</p>
      <div class="buttons">
        {club?.members
          .filter(({ id }) => among.includes(id))
          .map(({ id, name }) => (
            <Button key={id} look="primary" onClick={() => onPick(id)}>
              <bdi>{name}</bdi>
            </Button>
          ))}
        <Button onClick={() => onPick(null)}>{t("drive.door.no_member")}</Button>
      </div>
    </>
  );
}
