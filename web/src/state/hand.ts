import { signal } from "@preact/signals";
import { t } from "../i18n";
import { sayPrompt, sayRefusal } from "../i18n/notes";
import type { Card, Holding, MakeMove } from "../net/protocol";
import { clearNote, note, tell } from "./note";
import type { Room } from "./room";

/** What the person holding the phone sees of their cards, and what a tap on one does. */
export class Hand {
  /** Hidden from a neighbour, by choice. */
  readonly hidden = signal(false);
  private readonly lifted = signal<{ card: Card; deal: string } | null>(null);
  /** On a shared device, the seat whose player last said that they have it. */
  private readonly viewer = signal<number | null>(null);
  /** The answer to an offer to rob, for one step. */
  private readonly answer = signal<{ step: number; rob: boolean } | null>(null);

  constructor(private readonly room: Room) {}

  get isShared(): boolean {
    return !!this.room.update.also?.length;
  }

  /** The seat on turn if this device holds it, and otherwise the one last looked at. */
  get holding(): Holding | null {
    const { you, also = [] } = this.room.update;
    return (!you?.legal.length && also.find(({ seat }) => seat === this.viewer.value)) || you;
  }

  get isCovered(): boolean {
    return this.hidden.value || (this.isShared && this.holding?.seat !== this.viewer.value);
  }

  /** The holding, unless it is covered. Anything that shows a secret reads it from here. */
  get visible(): Holding | null {
    return this.isCovered ? null : this.holding;
  }

  /** The move that is on its way to the table. */
  get sent(): MakeMove | undefined {
    const { step } = this.room.table;
    const commands = this.room.outbox.letters.value.map(({ command }) => command);
    return commands.find((command): command is MakeMove => command.type === "move" && command.step === step);
  }

  /** The card that has left the hand by `verb`, though the table has yet to say so. */
  sentCard(verb: string): Card | undefined {
    return this.visible?.hand.find((card) => this.sent?.move === `${verb} ${card}`);
  }

  get isMyTurn(): boolean {
    return this.room.isPlaying && !this.room.table.paused && !!this.holding?.legal.length && !this.sent;
  }

  get legal(): string[] {
    return (this.isMyTurn && this.visible?.legal) || [];
  }

  /** What may follow a verb: the numbers for `bid`, the cards for `rob`. */
  choices(verb: string): string[] {
    return this.legal
      .filter((move) => move.startsWith(`${verb} `))
      .map((move) => move.slice(verb.length + 1));
  }

  /** Whether this seat may rob or not as it likes, and if so what it has said. */
  get robbing(): "no_offer" | "asked" | "yes" | "no" {
    if (!this.choices("rob").length || !this.choices("play").length) return "no_offer";
    const answer = this.answer.value;
    if (answer?.step !== this.room.table.step) return "asked";
    return answer.rob ? "yes" : "no";
  }

  /** What a second tap on a card does. */
  get verb(): string {
    if (this.robbing === "yes") return "rob";
    return ["play", "hide", "rob"].find((verb) => this.choices(verb).length) ?? "play";
  }

  get prompt(): string {
    const holding = this.visible;
    if (this.robbing === "yes") return t("turn.choose_discard");
    const prompt = (this.robbing === "no" && holding?.prompt_if_declined) || holding?.prompt;
    return prompt ? sayPrompt(prompt) : "";
  }

  /** The move that a hint has just suggested, or "". */
  get hinted(): string {
    return note.value?.move ?? "";
  }

  get raised(): Card | null {
    const lifted = this.lifted.value;
    return lifted?.deal === this.deal && this.visible?.hand.includes(lifted.card) ? lifted.card : null;
  }

  /** Why a card cannot be played just now, if the rules say so. */
  refusal(card: Card): string {
    const refusal = this.isMyTurn && this.verb === "play" && this.visible?.cards[card]?.refusal;
    return refusal ? sayRefusal(refusal) : "";
  }

  /** The first tap raises a card, and the second plays it. */
  tap(card: Card): void {
    const { step, paused } = this.room.table;
    const refusal = this.refusal(card);
    const again = this.raised === card;
    this.lifted.value = again || refusal ? null : { card, deal: this.deal };
    if (refusal) tell(refusal, step);
    else if (!again) clearNote();
    else if (this.choices(this.verb).includes(card)) this.move(`${this.verb} ${card}`);
    else if (this.isMyTurn) tell(this.prompt, step);
    else if (!this.sent) tell(t(paused ? "error.paused" : "refusal.not_your_turn"), step);
  }

  move(move: string): Promise<boolean> {
    const { table, tag } = this.room.update;
    this.lifted.value = null;
    return this.room.send({ type: "move", move, step: table.step, tag });
  }

  answerRob(rob: boolean): void {
    this.lifted.value = null;
    this.answer.value = { step: this.room.table.step, rob };
  }

  uncover(seat: number): void {
    this.viewer.value = seat;
    this.hidden.value = false;
  }

  private get deal(): string {
    const { match, game } = this.room.table;
    return `${match}.${game?.deal}`;
  }
}
