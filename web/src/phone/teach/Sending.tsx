// Sending a position from a review to a chat.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { newId, replyOf, request } from "../../net/api";
import type { Position, TableClub } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Form";
import { Chips } from "../../ui/fields";
import { attempt, tell } from "../../ui/notes";
import { SheetFrame } from "../../ui/Sheet";
import { useRoom } from "../room/room";
import { PositionBubble } from "./PositionBubble";

export interface Chats {
  table: boolean;
  /** The club's code, which only a member is told. */
  club?: string | null;
}

/** Where this phone may send the table's positions. Nobody else reads a solo table's chat. */
export function useChats(): Chats {
  const room = useRoom();
  const [club, setClub] = useState<string | null>();
  useEffect(() => {
    if (room.table.club)
      request<TableClub>("GET", `${room.path}/club`).then((it) => setClub(it.code), replyOf);
  }, [room.table.club]);
  return { table: !room.table.solo && !!room.person(room.me) && room.may("say"), club };
}

export function SendPosition({
  position,
  chats,
  onDone,
}: {
  position: Position;
  chats: Chats;
  onDone(): void;
}) {
  const room = useRoom();
  const [id] = useState(newId);
  const [text, setText] = useState("");
  const [busy, setBusy] = useState(false);
  // Between hands, a shared phone does not know who is holding it.
  const [by, setBy] = useState(room.holder);
  // The club knows a phone as its owner's.
  const isOwner = !room.hasSeveral || by === room.me;
  const send = async (chat: keyof Chats) => {
    const order = { type: "say", text, position } as const;
    setBusy(true);
    const isSent = await (chat === "table"
      ? room.session?.send({ ...order, by }, id)
      : attempt(request("POST", `/clubs/${chats.club}/commands`, { ...order, id })));
    setBusy(false);
    if (!isSent) return;
    onDone();
    tell(t(`position.sent.${chat}`));
  };
  const footer = (
    <>
      <Button onClick={onDone}>{t("ui.cancel")}</Button>
      {chats.table && (
        <Button look="primary" disabled={busy || !by} onClick={() => send("table")}>
          {t("position.to_table")}
        </Button>
      )}
      {chats.club && (
        <Button look="primary" disabled={busy || !isOwner} onClick={() => send("club")}>
          {t("position.to_club")}
        </Button>
      )}
    </>
  );
  return (
    <SheetFrame title={t("position.send")} footer={footer}>
      {room.hasSeveral && (
        <Chips
          label={t("who.ask")}
          value={by}
          options={room.hand.people.map((it) => [it, room.name(it)])}
          onChange={setBy}
        />
      )}
      {chats.club && by && !isOwner && (
        <p class="caption">{t("position.owner_only", { name: room.name(room.me) })}</p>
      )}
      <PositionBubble position={position} isPreview />
      <TextField label={t("chat.caption")} value={text} onText={setText} />
    </SheetFrame>
  );
}
