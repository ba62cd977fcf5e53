import { t } from "../../i18n";
import { gameName } from "../../i18n/names";
import { sayRules } from "../../i18n/sentences";
import { fairLength } from "../../model/setup";
import type { GameInfo, Invitation } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Qr } from "../../ui/Qr";
import { useResource } from "../../ui/resource";
import { useRoom } from "../room/room";
import { openSheet } from "../sheet";
import { Offer } from "./Offers";
import { Seats } from "./Seats";

export function Lobby() {
  const room = useRoom();
  const { settings, differences, host, caretaker, queue, seats } = room.table;
  const mustWait = queue.length > seats.filter((seat) => !seat).length;
  const mayChange = room.may("change_game");
  return (
    <>
      {room.may("invite") && <InvitationCard />}
      <section class="panel lobby">
        <div class="lobby-head">
          <h2>{gameName(settings.game)}</h2>
          <Button look="plain" onClick={() => openSheet({ name: mayChange ? "game" : "rules" })}>
            {t(mayChange ? "lobby.change" : "action.rules")}
          </Button>
        </div>
        {sayRules(differences, settings.game).map((rule) => (
          <p key={rule} class="caption">
            {rule}
          </p>
        ))}
        <Seats />
        {!mayChange && (
          <p class="caption">
            {host && !caretaker ? t("lobby.waiting", { name: room.name(host) }) : t("lobby.first_hosts")}
          </p>
        )}
      </section>
      {mayChange && mustWait && !settings.rules.deals && <FixedLengthOffer />}
    </>
  );
}

/** A match to a target can run for hours, which is hard on whoever waits for a seat. */
function FixedLengthOffer() {
  const room = useRoom();
  const { game, players, rules } = room.table.settings;
  const info = useResource<GameInfo[]>("/games")?.find(({ name }) => name === game);
  if (!info?.options.some(({ key }) => key === "deals")) return null;
  const deals = fairLength(players);
  return (
    <Offer text={t("offer.someone_waits")}>
      <Button onClick={() => room.send({ type: "configure", rules: { ...rules, deals } })}>
        {t("offer.fixed_length", { deals })}
      </Button>
    </Offer>
  );
}

function InvitationCard() {
  const { table } = useRoom();
  const invitation = useResource<Invitation>(`/tables/${table.code}/invitation`);
  return (
    <button type="button" class="panel invitation" onClick={() => openSheet({ name: "invite" })}>
      {invitation ? <Qr code={invitation.qr} /> : <span class="qr" />}
      <span>
        {t("invite.scan")}
        <b class="table-code">{table.code}</b>
        <small>{invitation?.url.replace(/\/t\/.*/, "")}</small>
      </span>
    </button>
  );
}
