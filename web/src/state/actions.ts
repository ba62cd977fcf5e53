// What can be done at a table besides moving. Buttons, the menu, /commands and /help all draw on this list.

import { t } from "../i18n";
import type { AskView } from "../net/protocol";
import type { Sheet } from "../sheets";
import { withTeaching } from "../teach/load";
import type { Room } from "./room";
import { openSheet } from "./route";

interface Action {
  /** Whether it is worth offering now. A typed command runs regardless, so that the table can say why not. */
  offered(room: Room): boolean;
  run(room: Room): unknown;
}

const always = () => true;
const opens = (sheet: Sheet, offered: Action["offered"] = always) => ({
  offered,
  run: () => openSheet(sheet),
});
const isLobby = ({ table }: Room) => table.status === "lobby";
const isFinished = ({ table }: Room) => table.status === "finished";
const isInPlay = (room: Room) => room.isPlaying && room.isSeated && !room.table.paused;
const hasFreeSeat = (room: Room) => isLobby(room) && room.table.seats.includes(null);
const isQueued = ({ table, me }: Room) => table.queue.includes(me ?? "");
const mayReview = ({ table: { settings, match, game } }: Room) =>
  settings.review && (match > 1 || (match === 1 && (game?.deal !== 1 || game.turn === null)));
const myAsk = (room: Room) => room.table.asks.find((ask) => mayAnswer(room, ask));
const answers = (allow: boolean): Action => ({
  offered: (room) => !!myAsk(room),
  run: (room) => room.send({ type: "answer", ask: myAsk(room)?.id ?? 0, allow }),
});

export const actions = {
  yes: answers(true),
  no: answers(false),
  sit: { offered: (room) => hasFreeSeat(room) && !room.isSeated, run: (room) => room.send({ type: "sit" }) },
  start: {
    offered: (room) => isLobby(room) && room.isHost && room.table.can_start,
    run: (room) => room.send({ type: "start" }),
  },
  fill: {
    offered: (room) => hasFreeSeat(room) && room.isHost,
    run: (room) => room.send({ type: "start", fill: "steady" }),
  },
  bot: { offered: (room) => hasFreeSeat(room) && room.isHost, run: (room) => room.send({ type: "add_bot" }) },
  draw: {
    offered: (room) => isLobby(room) && room.isHost && room.table.seats.filter(Boolean).length > 2,
    run: (room) => room.send({ type: "draw_partners" }),
  },
  next: {
    offered: (room) => room.hasSay && !room.table.paused && room.table.awaits_tap,
    run: (room) => room.send({ type: "next_deal", step: room.table.step }),
  },
  undo: {
    offered: (room) =>
      isInPlay(room) &&
      room.holds(room.table.undo) &&
      !room.table.asks.some(({ kind }) => kind === "take_back"),
    run: (room) => room.send({ type: "take_back", step: room.table.step }),
  },
  skip: {
    offered: (room) => isInPlay(room) && !!room.table.game?.settled && room.table.game.turn !== null,
    run: (room) => room.send({ type: "skip_rest" }),
  },
  nudge: {
    offered: (room) => {
      const turn = room.table.game?.turn;
      const sitter = room.table.seats[turn ?? -1];
      return isInPlay(room) && !!sitter && !sitter.bot && !sitter.stand_in && !room.holds(turn);
    },
    run: (room) => room.send({ type: "nudge" }),
  },
  back: {
    offered: (room) =>
      room.isPlaying && room.table.seats.some((it, seat) => it?.stand_in && room.holds(seat)),
    run: (room) => room.send({ type: "come_back" }),
  },
  reclaim: { offered: (room) => !!room.update.displaced, run: (room) => room.send({ type: "reclaim" }) },
  rematch: {
    offered: (room) => isFinished(room) && room.hasSay,
    run: (room) => room.send({ type: "rematch" }),
  },
  rotate: {
    offered: (room) => isFinished(room) && room.isHost && room.table.queue.length > 0,
    run: (room) => room.send({ type: "rematch", rotate: true }),
  },
  lobby: {
    offered: (room) => isFinished(room) && room.isHost,
    run: (room) => room.send({ type: "open_lobby" }),
  },
  queue: {
    offered: (room) => !!room.me && !room.isSeated && !isQueued(room) && !hasFreeSeat(room),
    run: (room) => room.send({ type: "queue" }),
  },
  stand: {
    offered: (room) => (isLobby(room) && room.isSeated) || isQueued(room),
    run: (room) => room.send({ type: "stand" }),
  },
  hint: {
    offered: (room) => room.table.settings.hints && room.hand.legal.length > 0,
    run: (room) => withTeaching(({ askForHint }) => askForHint(room)),
  },
  review: { offered: mayReview, run: (room) => withTeaching(({ openReview }) => openReview(room)) },
  record: { offered: mayReview, run: (room) => withTeaching(({ downloadRecord }) => downloadRecord(room)) },
  score: opens({ name: "scores" }),
  last: opens({ name: "lastTrick" }, (room) => !!room.table.game),
  rules: opens({ name: "rules" }),
  people: opens({ name: "people" }),
  invite: opens({ name: "invite" }),
  hand: {
    offered: (room) => room.isPlaying && room.isSeated && !room.handOnly.value,
    run: (room) => (room.handOnly.value = true),
  },
  cover: {
    offered: (room) => room.isPlaying && room.isSeated && !room.hand.isCovered,
    run: (room) => (room.hand.hidden.value = true),
  },
  show: {
    offered: (room) => room.isPlaying && room.isSeated && room.hand.isCovered,
    run: (room) => room.hand.uncover(room.hand.holding?.seat ?? room.seat),
  },
  tv: opens({ name: "tv" }, (room) => room.hasSay),
  pause: { offered: isInPlay, run: (room) => room.send({ type: "pause" }) },
  resume: {
    offered: (room) => room.table.paused && room.hasSay,
    run: (room) => room.send({ type: "pause", paused: false }),
  },
  away: {
    offered: (room) => room.isPlaying && room.seat >= 0 && !room.table.seats[room.seat]?.stand_in,
    run: (room) => room.send({ type: "stand_in", seat: room.seat }),
  },
  device: opens({ name: "ticket" }, (room) => room.isSeated),
  table: opens({ name: "table" }, (room) => room.isHost),
  settings: opens({ name: "settings" }),
  help: opens({ name: "help" }),
  end: opens({ name: "confirm", order: { type: "abandon" } }, (room) => room.isPlaying && room.isHost),
  leave: opens({ name: "confirm", order: { type: "leave" } }, isMember),
} satisfies Record<string, Action>;

export type ActionName = keyof typeof actions;
export const ACTION_NAMES = Object.keys(actions) as ActionName[];

export function actionLabel(name: ActionName): string {
  return t(`action.${name}`);
}

export function isMember({ table, me }: Room): boolean {
  const person = table.people[me ?? ""];
  return !!person && !person.left && !person.removed;
}

/** Whether someone has been gone so long that their seat or their hosting may be taken up. */
export function isLongGone(room: Room, person: string | null): boolean {
  return room.awayFor(person) >= (room.feed.presence.value?.patience ?? Number.POSITIVE_INFINITY);
}

export function mayAnswer(room: Room, ask: AskView): boolean {
  if (ask.by === room.me || ask.until < room.feed.now()) return false;
  if (ask.kind === "bot_seat") return room.isHost;
  if (ask.kind === "own_seat") return room.holds(ask.seat) || (room.isSeated && isLongGone(room, ask.person));
  return room.table.seats.some((it, seat) => it && ask.deciders.includes(it.id) && room.holds(seat));
}
