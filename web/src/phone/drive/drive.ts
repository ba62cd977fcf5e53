import { computed, effect, signal, untracked } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { recall, remember, stored } from "../../device/storage";
import { t } from "../../i18n";
import { entryNames } from "../../i18n/entries";
import { sayRefusal } from "../../i18n/sentences";
import type { Order } from "../../model/outbox";
import type { DriveCommand, DriveUpdate, ErrorReply } from "../../net/protocol";
import { tell, tellRefusal } from "../../ui/notes";
import { Session } from "../../ui/session";
import { readDesk, saveDesk } from "../kept/desks";
import { followed } from "../kept/followed";

/** A command of ours that was refused until we say what we meant. */
export interface Question {
  mine: DriveCommand;
  reply: ErrorReply;
}

const QUESTIONS = ["disputed", "same_name", "is_waiting", "has_left"];

function isSameGame(one: Order<DriveCommand>, other: Order<DriveCommand>): boolean {
  return (
    one.type === "result" && other.type === "result" && one.round === other.round && one.table === other.table
  );
}

/** Someone whose table a phone shows without being theirs. */
export interface Following {
  entry: number;
  player: number;
}

export const followingAt = (code: string) => recall<Partial<Following>>(`drive.${code}.following`, {});

/** What a drive's page and the strip at one of its tables both have. */
export type AtDrive = Pick<DriveSession, "drive" | "send">;

/** One drive on this phone, whether it is a player's or the desk's. */
export class DriveSession extends Session<DriveUpdate, DriveCommand> {
  readonly following = signal<Partial<Following>>({});
  readonly questions = signal(recall<Question[]>(`drive.${this.code}.questions`, []));
  /** The earlier round whose results the desk is looking at. */
  readonly correcting = signal<number | null>(null);
  readonly hasLostDesk = stored(`drive.${this.code}.lost`, false);
  readonly nameOf = computed(() => entryNames(this.feed.update.value?.entries ?? []));
  private wasAtDesk = false;
  private unneededUndo?: string;

  constructor(code: string) {
    super("drive", code, { only: followingAt(code).entry ?? 0 });
    this.following.value = followingAt(code);
    this.feed.update.value = readDesk(code) ?? null;
  }

  /** Only for what is drawn once an update has come. */
  get drive(): DriveUpdate {
    return this.feed.update.value as DriveUpdate;
  }

  get unsent(): DriveCommand[] {
    return this.outbox.pending.value.map(({ command }) => command);
  }

  override open(): () => void {
    followed.add(this.code);
    const stops = [
      () => followed.delete(this.code),
      super.open((command, reply) => this.noteRefusal(command, reply)),
      effect(() =>
        remember(`drive.${this.code}.questions`, this.questions.value[0] ? this.questions.value : null),
      ),
      effect(() => {
        const update = this.feed.update.value;
        if (update) untracked(() => this.noteUpdate(update));
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  follow(following: Following | null): void {
    remember(`drive.${this.code}.following`, following);
    this.following.value = following ?? {};
    this.connection.options.only = following?.entry ?? 0;
    this.connection.open();
  }

  /** A later word on a game replaces any dispute about it. */
  override send(order: Order<DriveCommand>, id?: string): Promise<boolean> {
    this.questions.value = this.questions.value.filter(({ mine }) => !isSameGame(mine, order));
    const last = this.unsent.filter((it) => isSameGame(it, order)).pop();
    const isRepeat = last && JSON.stringify(last) === JSON.stringify({ ...order, id: last.id });
    return super.send(order, isRepeat ? last.id : id);
  }

  helperName(number: number): string {
    return this.drive.desk?.helpers[number - 1]?.name ?? "";
  }

  private noteRefusal(mine: DriveCommand, reply: ErrorReply): void {
    const last = this.unsent.filter((it) => isSameGame(it, mine)).pop();
    if (last || mine.id === this.unneededUndo) {
      // We changed our mind before it arrived. An Undo meant our own word, and not another helper's.
      if (last?.type === "result" && !last.winner && !last.no_winner) this.unneededUndo = last.id;
    } else if (QUESTIONS.includes(reply.code)) {
      this.questions.value = [...this.questions.value, { mine, reply }];
    } else if (reply.code === "bad_key") {
      tell(t(mine.type === "link" && !mine.key ? "drive.desk.not_organiser" : "drive.bad_key"));
    } else {
      const typed = mine.type === "enter" && mine.names?.join(" & ");
      tellRefusal(reply, [typed, sayRefusal(reply)].filter(Boolean).join(": "));
    }
  }

  private noteUpdate(update: DriveUpdate): void {
    const { desk, events } = update;
    if (desk || this.wasAtDesk) this.hasLostDesk.value = !desk;
    this.wasAtDesk = !!desk;
    const seen = readDesk(this.code)?.seq ?? (update.reset ? update.seq : 0);
    saveDesk(this.code, update);
    const lines = events.flatMap((it) =>
      it.type === "result" && desk && it.overruled === desk.me && it.seq > seen
        ? t("drive.desk.overruled", { ...it, helper: this.helperName(it.helper ?? 0) })
        : [],
    );
    if (lines.length) tell(lines.join(" "));
  }
}

export const SessionContext = createContext<DriveSession>(null as never);
export const useSession = () => useContext(SessionContext);
