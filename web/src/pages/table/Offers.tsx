import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import type { AskView } from "../../net/protocol";
import { type ActionName, actionLabel, actions, isLongGone, mayAnswer } from "../../state/actions";
import { type Room, useRoom } from "../../state/room";
import { Button } from "../../ui/Button";
import { useTicking } from "../../ui/hooks";

/** What the table is waiting on people for, besides moves. */
export function Offers() {
  const room = useRoom();
  const { table, missing, feed, handOnly } = room;
  useTicking();
  const absent = absentPlayer(room);
  const place = table.queue.indexOf(room.me ?? "") + 1;
  return (
    <>
      {table.asks.map((ask) => ask.until > feed.now() && <Ask key={ask.id} ask={ask} />)}
      {missing && (
        <Offer text={t("offer.displaced", { name: room.name(missing) })}>
          <Button look="primary" onClick={() => actions.reclaim.run(room)}>
            {actionLabel("reclaim")}
          </Button>
          <Button onClick={() => (room.letGo.value = missing)}>{t("offer.let_go")}</Button>
        </Offer>
      )}
      {absent && (
        <Offer text={t("offer.absent", absent)}>
          <Button onClick={() => room.send({ type: "stand_in", seat: absent.seat })}>
            {t("offer.stand_in", absent)}
          </Button>
        </Offer>
      )}
      {room.seat >= 0 && !room.isPlaying && isLongGone(room, table.host) && (
        <Offer text={t("offer.host_away")}>
          <Button onClick={() => room.send({ type: "take_host" })}>{t("offer.take_host")}</Button>
        </Offer>
      )}
      {!!feed.presence.value?.screens && handOnly.value === null && actions.hand.offered(room) && (
        <Offer text={t("offer.screen")}>
          <Button onClick={() => (handOnly.value = true)}>{actionLabel("hand")}</Button>
          <Button onClick={() => (handOnly.value = false)}>{t("offer.keep_chat")}</Button>
        </Offer>
      )}
      <ActionOffer names={["back"]} text={t("offer.stood_in")} />
      <ActionOffer names={["skip"]} text={t("offer.settled")} quiet />
      {place > 0 && <ActionOffer names={["stand"]} text={t("offer.queued", { place })} quiet />}
      <ActionOffer names={["bot", "draw"]} quiet />
      <ActionOffer names={["start", "fill", "resume", "next", "rematch", "rotate", "lobby"]} />
    </>
  );
}

function Offer({ text, children }: { text?: string; children?: ComponentChildren }) {
  return (
    <div class="offer">
      {text && <p class="private">{text}</p>}
      <div class="buttons">{children}</div>
    </div>
  );
}

/** Buttons for whichever of these actions apply. The first is the one to press, unless all are `quiet`. */
export function ActionOffer({ names, text, quiet }: { names: ActionName[]; text?: string; quiet?: boolean }) {
  const room = useRoom();
  const offered = names.filter((name) => actions[name].offered(room));
  if (!offered.length) return null;
  return (
    <Offer text={text}>
      {offered.map((name, index) => (
        <Button
          key={name}
          look={index || quiet ? undefined : "primary"}
          onClick={() => actions[name].run(room)}
        >
          {actionLabel(name)}
        </Button>
      ))}
    </Offer>
  );
}

function Ask({ ask }: { ask: AskView }) {
  const room = useRoom();
  const answer = (allow: boolean) => () => room.send({ type: "answer", ask: ask.id, allow });
  const text = t(`ask.${ask.kind}`, { name: room.name(ask.by), person: room.name(ask.person) });
  if (ask.by === room.me) {
    return (
      <Offer text={t(ask.kind === "own_seat" ? "ask.waiting" : "ask.sent")}>
        <Button onClick={answer(false)}>{t("ask.withdraw")}</Button>
      </Offer>
    );
  }
  return (
    <Offer text={text}>
      {mayAnswer(room, ask) && (
        <>
          <Button look="primary" onClick={answer(true)}>
            {actionLabel("yes")}
          </Button>
          <Button onClick={answer(false)}>{actionLabel("no")}</Button>
        </>
      )}
    </Offer>
  );
}

/** Whoever has kept the table waiting for so long that a bot may play for them. */
function absentPlayer(room: Room): { seat: number; name: string } | null {
  const { game, seats, paused, waiting_since } = room.table;
  const seat = game?.turn ?? -1;
  const sitter = seats[seat];
  if (!room.isPlaying || !room.hasSay || paused || !sitter || sitter.stand_in || room.holds(seat))
    return null;
  const waited = Math.min(room.awayFor(sitter.id), room.feed.now() - waiting_since);
  return waited >= (room.feed.presence.value?.stand_in_after ?? Number.POSITIVE_INFINITY)
    ? { seat, name: sitter.name }
    : null;
}
