import { effect, signal } from "@preact/signals";
import { stopDeleted } from "../../chat/player";
import { recall, remember } from "../../device/storage";
import { t } from "../../i18n";
import { describe } from "../../i18n/events";
import { sayRefusal } from "../../i18n/sentences";
import { foreseen } from "../../model/foreseen";
import type { Order, Pending } from "../../model/outbox";
import type { Alerts, Command, ErrorReply, Event, Permission } from "../../net/protocol";
import { clearNote, note, tell, tellOfNews } from "../../ui/notes";
import { Scene, useScene } from "../../ui/scene";
import { TableSession } from "../../ui/session";
import { type Chatter, Writing } from "../chat/chatter";
import { keepDraft } from "../chat/draft";
import { extras } from "../chat/later";
import { restoreToDraft } from "../chat/leftovers";
import { ReadMarker } from "../chat/readMarker";
import { openSheet } from "../sheet";
import { Hand } from "./hand";
import type { TableSource } from "./source";

export type Act = Permission["act"];

/** Refusals that only mean that someone else tapped the same button first. */
const ALREADY_DONE: Partial<Record<Command["type"], string[]>> = {
  next_deal: ["stale"],
  skip_rest: ["not_playing"],
  rematch: ["not_finished"],
  redeem: ["already_seated"],
};

/** On a phone with several people, these say which of them is acting. */
const PERSONAL: Command["type"][] = [
  ...(["say", "say_phrase", "react", "rename", "set_picture", "sit", "stand", "queue"] as const),
  ...(["edit", "delete_message", "poll", "vote", "set_face"] as const),
  ...(["leave", "erase", "come_back", "take_back"] as const),
];
/** These change the game for someone who may not be looking at the chat. */
const NEWS: Event["type"][] = ["dealt_again", "adopted", "hints_agreed", "hinted", "last_deal_called"];
const ENDS_NEWS: Event["type"][] = ["deal_ended", "abandoned"];

/** Whether a reload would interrupt a deal, or something half typed or half sent. */
export const isBusy = signal(false);

/** One phone's visit to one table. */
export class Room extends Scene implements Chatter {
  /** A lesson has none. */
  readonly session?: TableSession;
  readonly hand: Hand;
  readonly readMarker: ReadMarker;
  readonly writing: Writing;
  /** Whether to show only the hand. Null until this person has chosen. */
  readonly handOnly = signal<boolean | null>(null);

  constructor(
    readonly code: string,
    private readonly source: TableSource,
  ) {
    super(source.feed, Number.POSITIVE_INFINITY);
    if (source instanceof TableSession) this.session = source;
    this.hand = new Hand(this);
    this.readMarker = new ReadMarker(this.feed, this);
    this.writing = new Writing(code);
    const chosen = recall("hand_only", { code: "", on: false });
    if (chosen.code === code) this.handOnly.value = chosen.on;
  }

  /** Connects, and returns the way to leave. */
  open(): () => void {
    const { code, feed, source } = this;
    const stops = [
      source.open((command, reply) => this.explain(command, reply)),
      effect(() => {
        const table = feed.update.value?.table;
        const inDeal = table?.status === "playing" && table.game?.turn !== null;
        isBusy.value =
          inDeal || !!this.writing.draft.value || !!extras.value?.recording.value || this.pending.length > 0;
      }),
      () => (isBusy.value = false),
      keepDraft(this),
      stopDeleted(this),
      effect(() => {
        if (this.handOnly.value !== null) remember("hand_only", { code, on: this.handOnly.value });
      }),
      this.hand.open(),
      this.dropStaleNotes(),
      this.tellNews(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  override get you(): string | null {
    return this.hand.isShared ? null : this.me;
  }

  /** Whether the phone may be in the hands of someone other than `me`. */
  get hasSeveral(): boolean {
    return this.hand.isShared || this.hand.people.length > 1;
  }

  /** Who is holding the phone. Every personal act is theirs. Null on a shared phone until someone says. */
  get holder(): string | null {
    return this.hand.holder;
  }

  /** What has been sent but does not show at the table yet. */
  get pending(): Pending[] {
    return this.session?.outbox.pending.value ?? [];
  }

  get isSeated(): boolean {
    return !!this.update.you;
  }

  /** Whether the server allows this by now: about this seat, person or ask, if one is given. */
  may(act: Act, subject?: number | string): boolean {
    const from = this.mayFrom(act, subject);
    return from !== undefined && this.feed.clock.hasReached(from);
  }

  /** Whether the holder may do a personal act or, while that is not known, anyone on the phone. */
  holderMay(act: Act): boolean {
    const { holder } = this;
    const about = this.subjects(act);
    if (!holder || !about.length) return this.may(act);
    return about.includes(holder) || about.includes(this.seatOf(holder));
  }

  /** Does something for the holder, after asking who that is if need be. */
  withHolder(next: (person: string) => unknown): void {
    if (this.holder) next(this.holder);
    else openSheet({ name: "who", next });
  }

  /** From when it is allowed, if waiting is enough. */
  mayFrom(act: Act, subject?: number | string): number | undefined {
    const matches = this.feed.may.value.filter(
      (it) => it.act === act && (subject === undefined || it.about?.includes(subject)),
    );
    return matches.length ? Math.min(...matches.map(({ after = 0 }) => after)) : undefined;
  }

  /** The seats, people or asks that it is allowed for by now. */
  subjects(act: Act): Array<number | string> {
    const allowed = this.feed.may.value.filter(
      (it) => it.act === act && this.feed.clock.hasReached(it.after ?? 0),
    );
    return allowed.flatMap(({ about = [] }) => about);
  }

  /** Resolves to whether the table accepted it. If not, a note says why. */
  send(order: Order): Promise<boolean> {
    if (!PERSONAL.includes(order.type) || order.by || !this.hasSeveral) return this.source.send(order);
    return new Promise((resolve) => this.withHolder((by) => resolve(this.source.send({ ...order, by }))));
  }

  showTyping(): void {
    // The signal would name the phone's owner.
    if (this.holder === this.me) this.session?.connection.signal({ type: "typing" });
  }

  get pinned(): number | null | undefined {
    return this.table.pinned;
  }

  get alerts(): Alerts {
    return this.update.alerts ?? "mentions";
  }

  get isModerator(): boolean {
    return this.may("pin");
  }

  get silence(): string {
    if (this.person(this.holder)?.muted) return t("chat.muted");
    return this.holderMay("say") || this.may("watch") ? "" : t("chat.quiet");
  }

  protected override get ahead(): Event[] {
    return foreseen(this.pending, this.feed.update.value?.me ?? null);
  }

  private explain(command: Command, reply: ErrorReply): void {
    if (reply.code === "expired") return; // the whole page says so, and no draft must be kept
    if (ALREADY_DONE[command.type]?.includes(reply.code)) return;
    const isAnothers = this.feed.update.peek() && this.hasSeveral && command.by !== this.holder;
    const { draft } = this.writing;
    if (!isAnothers) draft.value = restoreToDraft(command, draft.peek());
    const isAboutNow = reply.code === "paused" || (command.type === "move" && reply.code !== "stale");
    tell(sayRefusal(reply), isAboutNow && this.feed.update.peek() ? this.hand.moment : undefined);
  }

  private dropStaleNotes(): () => void {
    return effect(() => {
      const moment = note.value?.moment;
      if (moment && this.feed.update.value && moment !== this.hand.moment) clearNote();
    });
  }

  /** The chat says so too, but whoever asked may be looking at a sheet, or only at their hand. */
  private tellNews(): () => void {
    let mine: Array<number | string> = [];
    let seen = Number.POSITIVE_INFINITY;
    return effect(() => {
      const update = this.feed.update.value;
      const isOver = update?.events.some(({ type, seq }) => ENDS_NEWS.includes(type) && seq > seen);
      if (isOver && note.peek()?.isNews) clearNote();
      for (const event of update?.events ?? []) {
        const endsMyAsk = event.type === "declined" && event.why !== "withdrawn" && mine.includes(event.ask);
        const isNews = NEWS.includes(event.type) && !update?.reset && event.seq > seen;
        // It would take the place of the hint itself.
        const isMyHint = event.type === "hinted" && this.holds(this.seatOf(event.person));
        if (endsMyAsk) tell(describe(event, this.table.people));
        if (isNews && !isMyHint) tellOfNews(describe(event, this.table.people));
      }
      mine = this.subjects("withdraw");
      seen = update?.seq ?? seen;
    });
  }
}

export const useRoom = () => useScene() as Room;
