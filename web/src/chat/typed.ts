// What a typed line means. Moves go to the server as they were typed: only the engine reads cards.

import { cardLabel, suitSymbol } from "../cards/names";
import { t } from "../i18n";
import type { Card, Suit } from "../net/protocol";
import { ACTION_NAMES, type ActionName, actionLabel, actions } from "../state/actions";
import { tell } from "../state/note";
import type { Room } from "../state/room";

export const VERBS = [
  "play",
  "bid",
  "pass",
  "reveal",
  "rob",
  "hide",
  "redeal",
  "trump",
  "pair",
  "double",
  "redouble",
  "thani",
] as const;
export type Verb = (typeof VERBS)[number];

const MOVE_WITHOUT_SLASH =
  /^[\\.|!]?\s*(play|rob|hide)\s*((10|[2-9tjqka])\s*[cdhs♣♦♥♠❤]|[♣♦♥♠❤]\s*(10|[2-9tjqka])|\w+ of (club|diamond|heart|spade)s?)\W*$/;

export interface Suggestion {
  line: string;
  about: string;
  /** Whether it can be sent as it is. */
  whole: boolean;
}

function tidy(line: string): string {
  return line
    .normalize("NFKC")
    .replace(/\p{Cf}|\ufe0e|\ufe0f/gu, "")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trimStart();
}

/** What follows the slash, or null for a message. */
export function commandIn(line: string): string | null {
  const tidied = tidy(line);
  return /^[/\\]/.test(tidied) ? tidied.slice(1).trimStart() : null;
}

/** Acts on a line. Nothing that looks like a command is ever posted, since it may name a card. */
export function submit(room: Room, line: string): void {
  const command = commandIn(line)?.replace(/[ .!।]+$/, "");
  room.draft.value = "";
  if (command !== undefined) {
    run(room, command || "help");
  } else if (room.isPlaying && room.isSeated && MOVE_WITHOUT_SLASH.test(tidy(line))) {
    room.draft.value = `/${line.replace(/^\W+/, "")}`;
    tell(t("chat.missing_slash"));
  } else if (line.trim()) {
    room.send({ type: "say", text: line.trim(), reply_to: room.replyTo.value });
    room.replyTo.value = null;
  }
}

function run(room: Room, command: string): void {
  const action = ACTION_NAMES.find((name) => name === command);
  const isMove = VERBS.some((verb) => command.startsWith(verb));
  if (action) actions[action].run(room);
  else if (room.isPlaying && room.isSeated && room.hand.isCovered && isMove) tell(t("hand.covered"));
  else if (isMove || room.hand.legal.length) room.hand.move(command);
  else tell(t("chat.unknown_command"));
}

/** The commands that start as `typed` does: the moves open to this seat first, then the rest. */
export function suggest(room: Room, typed: string): Suggestion[] {
  const { hand } = room;
  const verbs = VERBS.filter((verb) => hand.legal.some((move) => move.split(" ")[0] === verb));
  const named = verbs.find((verb) => typed.startsWith(`${verb} `));
  if (named) {
    const start = typed.slice(named.length + 1);
    return hand
      .choices(named)
      .map((choice) => ({ choice, words: spell(named, choice) }))
      .filter(({ choice, words }) =>
        [choice, choice.replace("T", "10"), words].some((it) => tidy(it).startsWith(start)),
      )
      .map(({ words }) => ({ line: `/${named} ${words}`, about: "", whole: true }));
  }
  const offered = (name: ActionName) => actions[name].offered(room);
  return [
    ...verbs.map((verb) => {
      const whole = hand.legal.includes(verb);
      return { line: whole ? `/${verb}` : `/${verb} `, about: t(`verb.${verb}`), whole };
    }),
    ...ACTION_NAMES.filter(offered).map((name) => ({
      line: `/${name}`,
      about: actionLabel(name),
      whole: true,
    })),
  ].filter(({ line }) => line.startsWith(`/${typed}`));
}

function spell(verb: Verb, choice: string): string {
  if (verb === "bid") return choice;
  return verb === "trump" ? suitSymbol(choice as Suit) : cardLabel(choice as Card);
}
