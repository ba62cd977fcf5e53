import { batch, signal } from "@preact/signals";
import { replyOf } from "../net/api";
import { Connection, type Link } from "../net/connection";
import type { ErrorReply, Event, Presence, Update } from "../net/protocol";

/** Typing shows for five seconds, and its signal can trail the message that ended it. */
const TYPING_LASTS_MS = 5500;

/** What a table has told us, as signals. Phones and screens both draw from one. */
export class Feed {
  readonly update = signal<Update | null>(null);
  /** An unbroken run of events, ending at the latest. */
  readonly events = signal<Event[]>([]);
  readonly presence = signal<Presence | null>(null);
  readonly link = signal<Link>("connecting");
  /** Why the table cannot be read, for as long as it cannot. */
  readonly refusal = signal<ErrorReply | null>(null);
  readonly hasEarlier = signal(false);
  readonly connection: Connection;
  private clockOffset = 0;
  private loading = false;

  constructor(
    readonly code: string,
    as?: "screen",
  ) {
    this.connection = new Connection(
      code,
      {
        onUpdate: (update) => batch(() => this.apply(update)),
        onPresence: (presence) => (this.presence.value = presence),
        onLink: (link) => (this.link.value = link),
        onRefused: (reply) => {
          this.refusal.value = reply;
          this.link.value = "polling";
        },
      },
      as,
    );
  }

  /** The time on the server's clock, which is the one that updates use. */
  now(): number {
    return Date.now() + this.clockOffset;
  }

  /** Until when someone counts as typing, unless they have since sent what they typed. */
  typingUntil(person: string): number | undefined {
    const until = this.presence.value?.typing[person];
    if (!until) return undefined;
    const hasSent = ({ type, by, at }: Event) =>
      type === "said" && by === person && at >= until - TYPING_LASTS_MS;
    return this.events.value.some(hasSent) ? undefined : until;
  }

  async loadEarlier(): Promise<void> {
    const first = this.events.peek()[0];
    if (!first || this.loading || !this.hasEarlier.peek()) return;
    this.loading = true;
    const page = await this.connection.earlier(first.seq).catch(replyOf);
    this.loading = false;
    if (page.type === "error" || this.events.peek()[0] !== first) return;
    const earlier = page.events.filter(({ seq }) => seq < first.seq);
    batch(() => {
      this.events.value = earlier.concat(this.events.peek());
      this.hasEarlier.value = startsLate(earlier);
    });
  }

  private apply(update: Update): void {
    this.clockOffset = update.now - Date.now();
    if (update.reset) {
      this.events.value = update.events;
      this.hasEarlier.value = startsLate(update.events);
    } else if (update.events.length) {
      this.events.value = this.events.peek().concat(update.events);
    }
    this.refusal.value = null;
    this.update.value = update;
  }
}

function startsLate(events: Event[]): boolean {
  return (events[0]?.seq ?? 1) > 1;
}
