// What people say and how they react, shown for a moment beside them.

import { describe } from "../chat/describe";
import type { Event } from "../net/protocol";
import type { Place } from "./places";
import { useScene, useWithin } from "./scene";
import "./talk.css";

const SPEECH_MS = 6000;
const REACTION_MS = 3000;

export const isTalk = ({ type }: Event) => type === "said" || type === "said_phrase";

export function Speech({ person, room }: { person: string; room: Place["room"] }) {
  const { people } = useScene().table;
  const said = useRecent((it) => it.by === person && isTalk(it), SPEECH_MS);
  return said ? (
    <div key={said.seq} class={`speech speech-${room}`}>
      <p dir="auto">{describe(said, people)}</p>
    </div>
  ) : null;
}

export function Reaction({ person }: { person: string }) {
  const reacted = useRecent((it) => it.by === person && it.type === "reacted", REACTION_MS);
  return reacted?.type === "reacted" ? (
    <span key={reacted.seq} class="reaction">
      {reacted.emoji}
    </span>
  ) : null;
}

function useRecent(matches: (event: Event) => boolean, span: number): Event | undefined {
  const { events, table } = useScene();
  const event = table.settings.screen_chat ? events.filter(matches).pop() : undefined;
  return useWithin(event?.at, span) ? event : undefined;
}
