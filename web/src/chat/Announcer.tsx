import { useSignalEffect } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { cardName } from "../cards/names";
import { t } from "../i18n";
import { sayWhy } from "../i18n/notes";
import type { Event } from "../net/protocol";
import { type Room, useRoom } from "../state/room";
import { isMessage } from "./BubbleView";
import { describe } from "./describe";

const KEPT = 12;

/** Reads the game aloud. Screen readers say nothing when a bubble is edited, so each event gets a line here. */
export function Announcer() {
  const room = useRoom();
  const [lines, setLines] = useState<Array<{ key: string; text: string }>>([]);
  const heard = useRef({ seq: room.feed.update.peek()?.seq ?? 0, turn: "" });

  useSignalEffect(() => {
    const { seq, table } = room.update;
    const news = room.feed.events.value
      .slice(-KEPT)
      .filter((event) => event.seq > heard.current.seq)
      .map((event) => ({ key: String(event.seq), text: spoken(room, event) }));
    const prompt = room.hand.isMyTurn ? `${t("turn.yours")}. ${room.hand.prompt}` : "";
    const turn = prompt && `${table.step} ${prompt}`;
    if (turn && turn !== heard.current.turn) news.push({ key: `${Date.now()} ${turn}`, text: prompt });
    heard.current = { seq, turn };
    if (news.length) setLines((old) => old.concat(news).slice(-KEPT));
  });

  return (
    <div class="unseen announcer" aria-live="polite">
      {lines.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}

function spoken(room: Room, event: Event): string {
  const text = describe(event, room.table.people, cardName);
  if (isMessage(event)) return t("chat.said", { name: room.name(event.by), text });
  if (event.type === "trick_won") return `${text}. ${sayWhy(event.why)}`;
  if (event.type === "dealt" && event.turn_up)
    return `${text}. ${t("chat.turned_up", { card: cardName(event.turn_up) })}`;
  return text;
}
