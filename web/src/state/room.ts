import { computed, effect, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { fold } from "../chat/fold";
import { t } from "../i18n";
import { sayRefusal } from "../i18n/notes";
import { type Order, Outbox } from "../net/outbox";
import type { Command, ErrorReply, TableView, Update } from "../net/protocol";
import { Feed } from "./feed";
import { beGuest } from "./guest";
import { Hand } from "./hand";
import { attempt, clearNote, note, tell } from "./note";
import { nameOf } from "./people";
import { Reading } from "./reading";
import { recall, remember } from "./storage";

/** Sending one of these twice means it twice. For the rest, a second tap is a slip. */
const REPEATABLE: Command["type"][] = ["say", "add_bot", "react", "configure"];

/** Whether a reload would interrupt a deal, or something half typed or half sent. */
export const isEngaged = signal(false);

/** One phone's visit to one table. Its getters read signals, so whatever draws from them stays current. */
export class Room {
  readonly feed: Feed;
  readonly outbox: Outbox;
  readonly hand: Hand;
  readonly reading: Reading;
  readonly chat = computed(() => fold(this.feed.events.value));
  readonly draft = signal("");
  readonly replyTo = signal<number | null>(null);
  /** Whether to show only the hand. Null until this person has chosen. */
  readonly handOnly = signal<boolean | null>(null);
  readonly letGo = signal("");

  constructor(readonly code: string) {
    this.feed = new Feed(code);
    this.outbox = new Outbox(this.feed, (command, reply) => this.explain(command, reply));
    this.hand = new Hand(this);
    this.reading = new Reading(this.feed);
    this.draft.value = recall(`draft.${code}`, "");
    this.letGo.value = recall(`let_go.${code}`, "");
    const chosen = recall("hand_only", { code: "", on: false });
    if (chosen.code === code) this.handOnly.value = chosen.on;
  }

  /** Connects, and returns the way to leave. */
  open(): () => void {
    const { code, feed } = this;
    feed.connection.open();
    const stops = [
      () => feed.connection.close(),
      effect(() => {
        const table = feed.update.value?.table;
        const inDeal = table?.status === "playing" && table.game?.turn !== null;
        isEngaged.value = inDeal || !!this.draft.value || this.outbox.letters.value.length > 0;
      }),
      () => (isEngaged.value = false),
      this.outbox.open(),
      this.reading.open(),
      effect(() => remember(`draft.${code}`, this.draft.value || null)),
      effect(() => {
        if (feed.update.value && !feed.update.value.displaced) this.letGo.value = "";
        remember(`let_go.${code}`, this.letGo.value || null);
      }),
      effect(() => {
        if (this.handOnly.value !== null) remember("hand_only", { code, on: this.handOnly.value });
      }),
      effect(() => {
        const step = note.value?.step;
        if (step !== undefined && step !== feed.update.value?.table.step) clearNote();
        else if (note.value?.move && this.hand.isCovered) clearNote();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Only for what is drawn once the table has loaded. */
  get update(): Update {
    const update = this.feed.update.value;
    if (!update) throw new Error("The table has not loaded yet.");
    return update;
  }

  get table(): TableView {
    return this.update.table;
  }

  get me(): string | null {
    return this.update.me;
  }

  /** My own seat, or -1. */
  get seat(): number {
    return this.table.seats.findIndex((seat) => seat?.id === this.me);
  }

  get isSeated(): boolean {
    return this.table.seats.some((_, seat) => this.holds(seat));
  }

  get isHost(): boolean {
    return this.me !== null && this.table.host === this.me;
  }

  get isRemoved(): boolean {
    return !!this.table.people[this.me ?? ""]?.removed;
  }

  /** Whether this device may move the table along. A host can be left without a seat by a rotation. */
  get hasSay(): boolean {
    return this.isSeated || this.isHost;
  }

  /** The person whose seat left this device, until its owner has said that this is as it should be. */
  get missing(): string | null {
    const { displaced = null } = this.update;
    return displaced === this.letGo.value ? null : displaced;
  }

  get isPlaying(): boolean {
    return this.table.status === "playing";
  }

  /** Whether this device plays a seat: its owner's, or that of someone who shares it. */
  holds(seat: number | null | undefined): boolean {
    const sitter = this.table.seats[seat ?? -1];
    return !!sitter && this.me !== null && (sitter.id === this.me || sitter.device_of === this.me);
  }

  name(id: string | null | undefined): string {
    return nameOf(this.table.people, id);
  }

  /** A name as a label, where it may be "You". */
  label(id: string | null | undefined): string {
    return id && id === this.me && !this.hand.isShared ? t("person.you") : this.name(id);
  }

  /** For how many milliseconds someone has been away, or -1 if they are here. */
  awayFor(id: string | null | undefined): number {
    const since = this.feed.presence.value?.away[id ?? ""];
    return since === undefined || id === this.me ? -1 : Math.max(0, this.feed.now() - since);
  }

  /** Resolves to whether the table accepted it. If not, a note says why. */
  async send(order: Order): Promise<boolean> {
    clearNote();
    const same = (command: Command) =>
      JSON.stringify(command) === JSON.stringify({ ...order, id: command.id });
    const repeated = this.outbox.letters.peek().some(({ command }) => same(command));
    return (REPEATABLE.includes(order.type) || !repeated) && this.outbox.post(order);
  }

  /** Becomes a guest of this name, and then sends the order, if any. */
  async join(name: string, order?: Order, options?: { rename: boolean }): Promise<boolean> {
    if (!(await attempt(beGuest(name, options)))) return false;
    clearNote();
    this.feed.connection.open();
    return !order || this.send(order);
  }

  private explain(command: Command, reply: ErrorReply): void {
    const beatenToIt =
      reply.code === "no_change" ||
      (reply.code === "stale" && (command.type === "next_deal" || command.type === "skip_rest")) ||
      (reply.code === "not_finished" && command.type === "rematch");
    if (beatenToIt) return;
    if (command.type === "say")
      this.draft.value = [command.text, this.draft.peek()].filter(Boolean).join("\n");
    const aboutThisTurn = command.type === "move" && reply.code !== "stale";
    tell(sayRefusal(reply), aboutThisTurn ? this.feed.update.peek()?.table.step : undefined);
  }
}

export const RoomContext = createContext<Room | null>(null);

export function useRoom(): Room {
  const room = useContext(RoomContext);
  if (!room) throw new Error("This belongs on a table's page.");
  return room;
}
