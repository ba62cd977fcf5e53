import { effect, signal } from "@preact/signals";
import type { Feed } from "../state/feed";
import { recall, remember } from "../state/storage";
import { isPassing, newId, offline } from "./api";
import type { Command, ErrorReply } from "./protocol";

type WithoutId<Each> = Each extends Command ? Omit<Each, "id"> : never;
export type Order = WithoutId<Command>;

export interface Letter {
  command: Command;
  /** The table's latest `seq` when this was first tried: whatever it causes comes later. */
  after?: number;
  /** Its last event, once it is acknowledged. */
  seq?: number;
}

/** These wait out any outage and any reload. Nobody expects "pause" or "end the match" to happen an hour later. */
const DURABLE: Command["type"][] = ["move", "say", "say_phrase", "react"];
const GIVE_UP_MS = 10_000;
const RETRY_MS = 400;

/** Sends commands one at a time and in order, repeating each under its own id until the table answers. */
export class Outbox {
  /** What has been sent but does not show in the table's events yet. */
  readonly letters = signal<Letter[]>([]);
  private readonly settlers = new Map<string, (accepted: boolean) => void>();
  private readonly key: string;
  private attempt: object | null = null;

  constructor(
    private readonly feed: Feed,
    private readonly onRefused: (command: Command, reply: ErrorReply) => void,
  ) {
    this.key = `outbox.${feed.code}`;
    this.letters.value = this.saved();
  }

  /** Starts sending, and returns the way to stop. */
  open(): () => void {
    const stops = [
      effect(() => {
        // An attempt over the last link may hang for long, and a repeat does no harm.
        this.attempt = null;
        if (this.feed.link.value !== "down") this.deliver();
      }),
      effect(() => {
        const seen = this.feed.update.value?.seq ?? 0;
        const unseen = this.letters.value.filter(({ seq }) => seq === undefined || seq > seen);
        if (unseen.length < this.letters.value.length) this.letters.value = unseen;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      this.letters.value = [];
    };
  }

  /** Resolves to whether the table accepted it. */
  post(order: Order): Promise<boolean> {
    const letter = { command: { ...order, id: newId() } as Command };
    if (DURABLE.includes(order.type)) this.save([...this.saved(), letter]);
    else setTimeout(() => this.refuse(letter.command, offline().reply), GIVE_UP_MS);
    this.letters.value = [...this.letters.peek(), letter];
    return new Promise((resolve) => {
      this.settlers.set(letter.command.id, resolve);
      this.deliver();
    });
  }

  private async deliver(): Promise<void> {
    const letter = this.letters.peek().find(({ seq }) => seq === undefined);
    if (!letter || this.attempt || this.feed.link.peek() === "down") return;
    const attempt = {};
    this.attempt = attempt;
    letter.after ??= this.feed.update.peek()?.seq;
    this.save(this.saved().map((each) => (each.command.id === letter.command.id ? letter : each)));
    const reply = await this.feed.connection.send(letter.command);
    if (this.attempt !== attempt) return;
    this.attempt = null;
    if (reply.type === "ack") {
      this.letters.value = this.letters
        .peek()
        .map((each) => (each === letter ? { ...each, seq: reply.seq } : each));
      this.settle(letter.command, true);
    } else if (isPassing(reply)) {
      setTimeout(() => this.deliver(), RETRY_MS);
      return;
    } else {
      this.refuse(letter.command, reply);
    }
    this.deliver();
  }

  private refuse(command: Command, reply: ErrorReply): void {
    const letter = this.letters.peek().find((each) => each.command === command);
    if (!letter || letter.seq !== undefined) return;
    this.letters.value = this.letters.peek().filter((each) => each !== letter);
    this.onRefused(command, reply);
    this.settle(command, false);
  }

  private settle({ id }: Command, accepted: boolean): void {
    this.save(this.saved().filter(({ command }) => command.id !== id));
    this.settlers.get(id)?.(accepted);
    this.settlers.delete(id);
  }

  /** Read afresh each time, since other tabs keep their letters under the same key. */
  private saved(): Letter[] {
    return recall<Letter[]>(this.key, []);
  }

  private save(letters: Letter[]): void {
    remember(this.key, letters.length ? letters : null);
  }
}
