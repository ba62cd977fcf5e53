// Generated from the server's structs by web/generate_types.py. Edit those, not this.

export type Event = Happening & Stamp;
export type ClubEvent = ClubHappening & Stamp;
export type DriveEvent = DriveHappening & Stamp;
export type Pace = "brisk" | "days" | "instant" | "relaxed";
export type BotLevel = "expert" | "novice" | "steady";
export type Phrase = "again" | "good_luck" | "one_moment" | "oops" | "ready" | "sorry" | "thanks" | "well_played";
export type Alerts = "everything" | "mentions" | "nothing";
export type Obstacle = "container" | "firewalld" | "large_network" | "macos_firewall" | "no_network" | "only_virtual" | "own_machine" | "public_network" | "ufw" | "vpn" | "wsl";
export type Command = Watch | Sit | Stand | Share | JoinQueue | Rename | SetPicture | Leave | EraseMe | AddBot | SetBot | Unseat | Swap | DrawPartners | Configure | Remove | Readmit | Mute | PassHost | TakeHost | DeleteTable | Start | Rematch | Abandon | CallLastDeal | OpenLobby | NextDeal | MakeMove | TakeBack | DealAgain | AskHints | SkipRest | Pause | StandIn | ComeBack | Claim | Answer | Redeem | Reclaim | LetGo | Nudge | ShowPosition | Say | SayPhrase | React | PinMessage | EditMessage | DeleteMessage | StartPoll | Vote | SetFace | SetAlerts;
export type Signal = Ping | Typing;
export type Happening = Opened | Joined | Sat | Stood | Queued | Renamed | PictureSet | Left | Readmitted | Muted | BotChanged | Arranged | Configured | HostChanged | MatchStarted | Abandoned | LobbyOpened | Paused | Rested | StoodIn | CameBack | TimedOut | Asked | Declined | SeatMoved | SeatLetGo | TicketIssued | Replaced | ScreenPaired | TakenBack | Skipped | Said | SaidPhrase | Reacted | Pinned | Edited | Retracted | Voted | Deleted | Nudged | Vouched | HandOpened | DealtAgain | Adopted | HintsAgreed | Hinted | LastDealCalled | Recognised | Erased | Expired | Lost | Dealt | Robbed | BidMade | Passed | RedealCalled | AuctionWon | TrumpHidden | TrumpNamed | KittyTaken | Discarded | Drew | RestDealt | ThaniCalled | Doubled | Redoubled | Played | TrumpRevealed | Annulled | PairCalled | TrickWon | BestTrumpScored | DealEnded | MatchWon;
export type ClubCommand = JoinClub | LinkDevice | AskToLink | AnswerRequest | DropDevice | EditMember | Notify | EnterResult | ConfirmDevice | ReplaceInvitation | AddMember | RemoveMember | EraseMember | MergeMembers | SetOrganiser | CorrectResult | VoidResult | StartSeason | ConfigureClub | DeleteClub | SetClubFace | Say | SayPhrase | React | PinMessage | EditMessage | DeleteMessage | StartPoll | Vote | SetFace | SetAlerts;
export type ClubHappening = ClubFounded | MemberChanged | MembersMerged | ResultChanged | ResultsCame | SeasonStarted | ClubConfigured | ClubTableOpened | DailyDealt | ClubRefreshed | Said | SaidPhrase | Reacted | Pinned | Edited | Retracted | Voted | Deleted | Lost;
export type Movement = "draw" | "swiss" | "winners_up";
export type DriveCommand = Enter | Withdraw | StrikeOff | Substitute | CorrectName | ClaimPlayer | AnswerClaims | JoinDesk | DropHelper | ConfigureDrive | SetTable | StartDrive | UndoStart | GiveResult | NextRound | FinishDrive | StartPlayOff | DeleteDrive;
export type DriveHappening = DriveChanged | RoundBegan | ResultGiven | ResultReported | DriveFinished | Lost;
export const BODY_BYTES = 16384;
export const JSON_DEPTH = 8;
export const ID_LENGTH = 128;
export const NAME_LENGTH = 24;
export const TITLE_LENGTH = 40;
export const MESSAGE_LENGTH = 1000;
export const LONGEST_WAIT_SECONDS = 60;
export const PEOPLE_AT_A_TABLE = 200;
export const WATCHERS_AT_A_TABLE = 200;
export const OPEN_ASKS = 20;
export const LOGGED_EVENTS = 10000;
export const REMEMBERED_COMMANDS = 1000;
export const ARCHIVED_DEALS = 200;
export const PAGE_EVENTS = 150;
export const CATCH_UP_EVENTS = 2000;
export const POLL_OPTIONS = 10;
export const OPTION_LENGTH = 60;
export const QUERY_LENGTH = 100;
export const UPLOAD_BYTES = 20000000;
export const UPLOADS_AT_ONCE = 40;
export const PHOTO_MEGAPIXELS = 64;
export const PHOTO_SIDE = 1280;
export const VOICE_SECONDS = 300;
export const MEDIA_BYTES_AT_A_TABLE = 200000000;
export const RECOVERY_MINUTES = 30;
export const DRIVE_ENTRIES = 500;
export const DRIVE_WAITING = 100;
export const ENTRIES_A_PHONE = 5;
export const DRIVE_ROUNDS = 50;
export const DRIVE_PLAY_OFFS = 20;
export const DRIVE_PRIZES = 10;
export const DRIVE_HELPERS = 20;
export const DRIVE_HELPERS_EVER = 200;
export const DRIVE_PHONES = 2000;
export const LIST_BYTES = 131072;
export const LIST_ROWS = 2000;
export const LIST_COLUMNS = 200;
export const LIST_CELL_LENGTH = 5000;
export const LIST_NAMES = 4000;
export const PICTURES = ["🐘", "🌹", "🐝", "🎻", "🍀", "🌺", "🚜", "🐑", "🌴", "🐯", "🛶", "🦋", "🌻", "🍎", "🐬", "🐴", "🦊", "🐶", "🐱", "⚽", "🏏", "☕", "🎈", "⭐", "🌙", "🚲", "⛵", "🥁", "🍇", "🐞", "🐢", "🍍"] as const;
export const NULLABLE = ["card", "club", "deadline", "desk", "game", "host", "led", "me", "prompt", "suit", "trump", "turn", "turn_up", "undo", "winner", "winning", "you"];
export const MAPS = ["away", "cards", "could_be", "differences", "member_names", "members", "people", "rules", "typing", "values"];

/** Join the table to watch and chat. */
export interface Watch {
  type: "watch";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Take a seat in the lobby, or change seats. With no `seat`, the first free one. The queue goes first. */
export interface Sit {
  type: "sit";
  id: string;
  seat?: number | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Give up your seat in the lobby, or your place in the queue, and stay to watch. */
export interface Stand {
  type: "stand";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** In the lobby, seat someone who has no phone on this device. */
export interface Share {
  type: "share";
  id: string;
  name: string;
  seat?: number | null;
  /** At a club's table: a member who has no device. */
  member?: string | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Deal me in: wait for a seat in a later match. */
export interface JoinQueue {
  type: "queue";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Change your name at this table. */
export interface Rename {
  type: "rename";
  id: string;
  name: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Change your picture at this table, or that of a `person` who shares your device. */
export interface SetPicture {
  type: "set_picture";
  id: string;
  picture: "☕" | "⚽" | "⛵" | "⭐" | "🌙" | "🌴" | "🌹" | "🌺" | "🌻" | "🍀" | "🍇" | "🍍" | "🍎" | "🎈" | "🎻" | "🏏" | "🐑" | "🐘" | "🐝" | "🐞" | "🐢" | "🐬" | "🐯" | "🐱" | "🐴" | "🐶" | "🚜" | "🚲" | "🛶" | "🥁" | "🦊" | "🦋";
  person?: string | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Leave for good. During a match a bot takes the seat. */
export interface Leave {
  type: "leave";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Leave, and delete your name and messages from this table. Others on this device stay. */
export interface EraseMe {
  type: "erase";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host: seat a bot in the lobby. */
export interface AddBot {
  type: "add_bot";
  id: string;
  seat?: number | null;
  level?: BotLevel;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host: change a bot's level. */
export interface SetBot {
  type: "set_bot";
  id: string;
  seat: number;
  level: BotLevel;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Empty a seat in the lobby: any seat for the host, or one that this device holds. */
export interface Unseat {
  type: "unseat";
  id: string;
  seat: number;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host: exchange two seats in the lobby. Either may be empty. */
export interface Swap {
  type: "swap";
  id: string;
  seat: number;
  other: number;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host: shuffle the seats in the lobby. */
export interface DrawPartners {
  type: "draw_partners";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host: change the settings that are given. `game`, `players` and `rules` change only in the lobby.

`rules` replaces the whole set, and a change of game without it returns to that game's defaults. */
export interface Configure {
  type: "configure";
  id: string;
  game?: string;
  players?: number;
  rules?: Partial<Record<string, unknown>>;
  pace?: Pace;
  title?: string;
  /** Seconds for each turn; 0 is no clock. */
  turn_clock?: number;
  locked?: boolean;
  quiet?: boolean;
  screen_chat?: boolean;
  hints?: boolean;
  review?: boolean;
  last_trick_only?: boolean;
  kunukku?: boolean;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host: send one person away until readmitted. During a match a bot takes their seat. */
export interface Remove {
  type: "remove";
  id: string;
  person: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host: let a removed person come back. */
export interface Readmit {
  type: "readmit";
  id: string;
  person: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host: stop someone chatting, or let them again. */
export interface Mute {
  type: "mute";
  id: string;
  person: string;
  muted?: boolean;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host: hand hosting to another seated person. */
export interface PassHost {
  type: "pass_host";
  id: string;
  person: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** A seated person takes up hosting, once the host has long been away or has ignored a nudge. */
export interface TakeHost {
  type: "take_host";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host: delete the table, with its messages and deals, for everyone. Its results stay in its club. */
export interface DeleteTable {
  type: "delete";
  id: string;
  /** Delete only this message, as `delete_message` does. */
  message?: number;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host: start a match. Empty seats go to the queue and then, with `fill`, to bots of that level. */
export interface Start {
  type: "start";
  id: string;
  fill?: BotLevel | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Play again. With `rotate`, the host brings the queue in for bots and then for the losers. */
export interface Rematch {
  type: "rematch";
  id: string;
  rotate?: boolean;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host: end the match with no winner. */
export interface Abandon {
  type: "abandon";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host: end the match with the next deal to be scored, once people on two sides agree. */
export interface CallLastDeal {
  type: "last_deal";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host: return to the lobby after a match. */
export interface OpenLobby {
  type: "open_lobby";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Deal again. Refused as `stale` if `table.step` has moved on from `step`. */
export interface NextDeal {
  type: "next_deal";
  id: string;
  step?: number | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Make a move, such as `play JH` or `bid 16`, written as people would type it.

Refused as `stale` if `table.step` has moved on from `step`, or the table's history does not hold `tag`.
Any `discards` are made first, all or none: with `draw`, that is a whole turn of Hundred and Ten's draw. */
export interface MakeMove {
  type: "move";
  id: string;
  move: string;
  step?: number | null;
  tag?: string | null;
  discards?: Array<Card>;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** A card, as rank and suit: `JH` is the jack of hearts, `TS` the ten of spades, `JK` the joker. */
export type Card = "2C" | "3C" | "4C" | "5C" | "6C" | "7C" | "8C" | "9C" | "TC" | "JC" | "QC" | "KC" | "AC" | "2D" | "3D" | "4D" | "5D" | "6D" | "7D" | "8D" | "9D" | "TD" | "JD" | "QD" | "KD" | "AD" | "2H" | "3H" | "4H" | "5H" | "6H" | "7H" | "8H" | "9H" | "TH" | "JH" | "QH" | "KH" | "AH" | "2S" | "3S" | "4S" | "5S" | "6S" | "7S" | "8S" | "9S" | "TS" | "JS" | "QS" | "KS" | "AS" | "JK";

/** Take back your last move, asking an opponent if any is a person. See `table.undo`. */
export interface TakeBack {
  type: "take_back";
  id: string;
  step?: number | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** While a seat is `closed` and only one other player is seated, ask for fresh cards. They must agree. */
export interface DealAgain {
  type: "deal_again";
  id: string;
  step?: number | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** In a match that counts in a club, ask for hints to be allowed. Every other player must agree. */
export interface AskHints {
  type: "ask_hints";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Play out the rest of a deal that can no longer change the score. */
export interface SkipRest {
  type: "skip_rest";
  id: string;
  step?: number | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Stop moves, bots and clocks, or start them again. */
export interface Pause {
  type: "pause";
  id: string;
  paused?: boolean;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Let a bot play a seat: your own, or that of someone on turn who is away or has ignored a nudge. */
export interface StandIn {
  type: "stand_in";
  id: string;
  seat: number;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Take over again from your stand-in. Making a move does the same. */
export interface ComeBack {
  type: "come_back";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Ask for a seat: your own from another device, or a bot's. Or ask to open your `closed` one. */
export interface Claim {
  type: "claim";
  id: string;
  seat: number;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Allow or refuse one of `table.asks`. Whoever asked may withdraw it by refusing. */
export interface Answer {
  type: "answer";
  id: string;
  ask: number;
  allow: boolean;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Move a seat to this device with a ticket. */
export interface Redeem {
  type: "redeem";
  id: string;
  ticket: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Take back a seat that moved from this device to another. */
export interface Reclaim {
  type: "reclaim";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Give up the right to take back a seat that moved from this device. */
export interface LetGo {
  type: "let_go";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Remind whoever is on turn or, outside a match, the host. */
export interface Nudge {
  type: "nudge";
  id: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Put a position from this table's review on its screens, which pauses a match. Null takes it off. */
export interface ShowPosition {
  type: "show";
  id: string;
  position: Position | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** A finished deal after `step` of its moves. It holds no card: those are in its table's review. */
export interface Position {
  table: string;
  match: number;
  deal: number;
  step: number;
}

/** Post words, `media` that you have uploaded, or a `position`.

`reply_to` is the `seq` of the event that it answers. */
export interface Say {
  type: "say";
  id: string;
  text?: string;
  reply_to?: number | null;
  media?: string | null;
  position?: Position | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Post a stock phrase, which each reader sees in their own language. */
export interface SayPhrase {
  type: "say_phrase";
  id: string;
  phrase: Phrase;
  reply_to?: number | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Set your one reaction to the event with `seq` `to`. A null `emoji` takes it away. */
export interface React {
  type: "react";
  id: string;
  to: number;
  emoji: string | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Host or organiser: keep the message with this `seq` in view. Null unpins it. */
export interface PinMessage {
  type: "pin";
  id: string;
  seq: number | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Change the words of your own message, whose `seq` is `message`. */
export interface EditMessage {
  type: "edit";
  id: string;
  message: number;
  text: string;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Delete your own message for everyone. A host or an organiser can delete anyone's. */
export interface DeleteMessage {
  type: "delete_message";
  id: string;
  message: number;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Post a question that others answer by name. */
export interface StartPoll {
  type: "poll";
  id: string;
  text: string;
  options: Array<string>;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Choose the option at this place, counting from 0, in a poll. Null takes your vote away. */
export interface Vote {
  type: "vote";
  id: string;
  message: number;
  option: number | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Show a photo that you have uploaded in place of your picture, or with null the picture again.

`person` is someone who shares your device or, for a club's organiser, any member. */
export interface SetFace {
  type: "set_face";
  id: string;
  media: string | null;
  person?: string | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Choose what you are notified of in this chat. */
export interface SetAlerts {
  type: "set_alerts";
  id: string;
  alerts: Alerts;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Ask for a `pong`, to learn that the socket is alive. Signals have no id and are not stored. */
export interface Ping {
  type: "ping";
}

/** Show as typing for the next five seconds. */
export interface Typing {
  type: "typing";
}

/** The table was made. `by` is null if a screen made it. */
export interface Opened {
  type: "opened";
  game: string;
}

/** Someone came to watch. */
export interface Joined {
  type: "joined";
}

/** A person or a bot took a seat, or changed seats. */
export interface Sat {
  type: "sat";
  person: string;
  seat: number;
}

/** A person or a bot gave up a seat or a place in the queue. */
export interface Stood {
  type: "stood";
  person: string;
}

/** A watcher asked to be dealt in. */
export interface Queued {
  type: "queued";
}

/** Someone changed their name. The names are left out once they have been erased. */
export interface Renamed {
  type: "renamed";
  old_name?: string | null;
  new_name?: string | null;
}

/** Someone has a new picture. Not worth a line in a chat. */
export interface PictureSet {
  type: "picture_set";
  person: string;
}

/** Someone left for good, or was `removed` by the host. */
export interface Left {
  type: "left";
  person: string;
  removed?: boolean;
}

/** The host let a removed person come back. */
export interface Readmitted {
  type: "readmitted";
  person: string;
}

/** The host muted someone, or let them chat again. */
export interface Muted {
  type: "muted";
  person: string;
  muted: boolean;
}

/** The host changed a bot's level. */
export interface BotChanged {
  type: "bot_changed";
  person: string;
}

/** The host swapped seats, or had them `drawn` at random. */
export interface Arranged {
  type: "arranged";
  drawn: boolean;
}

/** The host changed settings: `changes` holds the new values by name. New rules come with their `game`. */
export interface Configured {
  type: "configured";
  changes: Partial<Record<string, unknown>>;
  game?: string | null;
}

/** Someone else hosts now. */
export interface HostChanged {
  type: "host_changed";
  person: string;
}

/** A match began. `differences` holds the rules that differ from the game's defaults. */
export interface MatchStarted {
  type: "match_started";
  match: number;
  game: string;
  differences: Partial<Record<string, unknown>>;
}

/** The host ended the match with no winner. */
export interface Abandoned {
  type: "abandoned";
}

/** The table returned to the lobby. */
export interface LobbyOpened {
  type: "lobby_opened";
}

/** Play was paused, or resumed. */
export interface Paused {
  type: "paused";
  paused: boolean;
}

/** Bots and clocks stopped because nobody is present, or started again. Not worth a line in a chat. */
export interface Rested {
  type: "rested";
  resting: boolean;
}

/** A bot plays for this person, whose seat it remains. */
export interface StoodIn {
  type: "stood_in";
  person: string;
}

/** A person took over from their stand-in. */
export interface CameBack {
  type: "came_back";
  person: string;
}

/** The turn clock ran out, and a bot made this one move. */
export interface TimedOut {
  type: "timed_out";
  person: string;
}

/** Someone asked for `person`'s seat, or `person` asked for something else, such as a take-back. */
export interface Asked {
  type: "asked";
  kind: "bot_seat" | "deal_again" | "hints" | "last_deal" | "own_seat" | "take_back";
  person: string;
}

/** An ask ended without being granted. It is `overtaken` when what it asked for can no longer be had. */
export interface Declined {
  type: "declined";
  ask: number;
  kind: "bot_seat" | "deal_again" | "hints" | "last_deal" | "own_seat" | "take_back";
  person: string;
  why?: "lapsed" | "overtaken" | "refused" | "withdrawn" | null;
}

/** A person's seat moved to another device.

When `how` is `approved`, `by` allowed it. It is `vouched` on the word of an organiser or a desk, or of a
phone that had held it. A `closed` hand shows from the next deal. With `link_ended`, a link that a later
device had kept no longer works. */
export interface SeatMoved {
  type: "seat_moved";
  person: string;
  how: "approved" | "own_device" | "reclaimed" | "ticket" | "vouched";
  closed?: boolean;
  link_ended?: boolean;
}

/** A device gave up its right to take back `person`'s seat. Not worth a line in a chat. */
export interface SeatLetGo {
  type: "seat_let_go";
  person: string;
}

/** Links were made for these people's seats. */
export interface TicketIssued {
  type: "ticket_issued";
  people: Array<string>;
}

/** `person` took the seat of `previous`. */
export interface Replaced {
  type: "replaced";
  person: string;
  previous: string;
  seat: number;
}

/** Someone sent the table to a screen. */
export interface ScreenPaired {
  type: "screen_paired";
}

/** `person` took back a move: the game events from `seq` `since` up to here no longer count. */
export interface TakenBack {
  type: "taken_back";
  person: string;
  since: number;
}

/** The rest of the deal, which could not change the score, is played out in the events that follow. */
export interface Skipped {
  type: "skipped";
}

/** A message, as it now stands. Always show `text` as text. `edited` is its last edit's `seq`. */
export interface Said {
  type: "said";
  text: string;
  reply_to?: number | null;
  media?: Media | null;
  poll?: Poll | null;
  edited?: number | null;
  position?: Position | null;
}

/** A photo, which is a JPEG, or a recording, which is an MP3.

`colour` is a photo's average, to show until it has loaded. `wave` is a recording's loudness, in digits. */
export interface Media {
  id: string;
  kind: "photo" | "voice";
  width?: number;
  height?: number;
  colour?: string;
  seconds?: number;
  wave?: string;
}

/** `votes` gives each voter's place in `options`. A club's own poll has its `evening`'s start. */
export interface Poll {
  options: Array<string>;
  votes?: Partial<Record<string, number>>;
  evening?: number | null;
}

/** A stock phrase. */
export interface SaidPhrase {
  type: "said_phrase";
  phrase: Phrase;
  reply_to?: number | null;
}

/** Someone set their reaction to the event with `seq` `to`. */
export interface Reacted {
  type: "reacted";
  to: number;
  emoji: string | null;
}

/** Someone pinned the message with the `seq` in `message`. If that is null, they unpinned one. */
export interface Pinned {
  type: "pinned";
  message: number | null;
}

/** The message with the `seq` in `message` has new words. `text` is left out once they change again. */
export interface Edited {
  type: "edited";
  message: number;
  text?: string | null;
}

/** The message with the `seq` in `message` was deleted: forget it. In the log it is now `deleted`. */
export interface Retracted {
  type: "retracted";
  message: number;
}

/** Someone chose an option in the poll with the `seq` in `message`, or took their vote away. */
export interface Voted {
  type: "voted";
  message: number;
  option: number | null;
}

/** What is left in the log of a message that was deleted or erased. */
export interface Deleted {
  type: "deleted";
}

/** Someone reminded the person whom the table waits for. */
export interface Nudged {
  type: "nudged";
  person: string;
}

/** `by` allowed the device that has `person`'s closed seat. One more Allow opens it. */
export interface Vouched {
  type: "vouched";
  person: string;
}

/** A closed hand now shows on the device that has its seat. */
export interface HandOpened {
  type: "hand_opened";
  person: string;
}

/** The deal in play was thrown in by agreement. A `dealt` with the same number follows. */
export interface DealtAgain {
  type: "dealt_again";
}

/** The table became a club's, and its matches now count there. */
export interface Adopted {
  type: "adopted";
}

/** Everyone has agreed to hints for the rest of a match that counts in a club. */
export interface HintsAgreed {
  type: "hints_agreed";
}

/** `person` took a hint, in a match that counts in a club. */
export interface Hinted {
  type: "hinted";
  person: string;
}

/** The host, `person`, called last deal, and `by` agreed. The next deal to be scored ends the match. */
export interface LastDealCalled {
  type: "last_deal_called";
  person: string;
}

/** The table's club or drive said which devices are whose. Not worth a line in a chat. */
export interface Recognised {
  type: "recognised";
}

/** Someone deleted their name and messages. */
export interface Erased {
  type: "erased";
}

/** The table was deleted, or was idle for too long. Its history is gone. */
export interface Expired {
  type: "expired";
}

/** Stands in a log for an event that was damaged in storage. */
export interface Lost {
  type: "lost";
}

/** The dealer, `seat`, began a deal. */
export interface Dealt {
  type: "dealt";
  seat: number;
  deal: number;
  /** How many cards each seat got. */
  cards: number;
  /** The match score of each side. */
  scores: Array<number>;
  /** The card that names trump in Twenty-Five. */
  turn_up?: Card | null;
  /** The match is playing on until one seat leads alone. */
  tiebreak?: boolean;
}

/** A seat took the turn-up, `card`, for a secret discard. It is still that seat's turn. */
export interface Robbed {
  type: "robbed";
  seat: number;
  card: Card;
}

/** A seat bid. A raise by the bidder's partner leaves the bidder as it was. */
export interface BidMade {
  type: "bid_made";
  seat: number;
  bid: number;
  round: "auction" | "double" | "raise" | "redouble" | "single_hand";
  /** It equals the last bid, and takes it over. */
  matched?: boolean;
  /** In Fifty-Six, the bid as it was worded, such as `+2 H`. */
  call?: string | null;
  /** In Fifty-Six, the suit that would be trump. */
  suit?: Suit | null;
}

/** A suit, written as its initial. */
export type Suit = "C" | "D" | "H" | "S";

/** A seat declined to bid, raise, play alone, double or redouble. */
export interface Passed {
  type: "passed";
  seat: number;
  round: "auction" | "double" | "raise" | "redouble" | "single_hand";
}

/** The opener threw in a hand with no points. The same dealer deals again. */
export interface RedealCalled {
  type: "redeal_called";
  seat: number;
}

/** The auction ended, and `seat` is the bidder. */
export interface AuctionWon {
  type: "auction_won";
  seat: number;
  bid: number;
}

/** The bidder chose trump in secret. */
export interface TrumpHidden {
  type: "trump_hidden";
  seat: number;
  /** The bidder named a suit and laid no card down. */
  named?: boolean;
  /** The bidder's seventh card lies face down, and sets trump. */
  seventh?: boolean;
}

/** The bidder's trump is open to all from the start. With no `suit`, there is no trump. */
export interface TrumpNamed {
  type: "trump_named";
  seat: number;
  suit: Suit | null;
}

/** The bidder picked up the kitty's `cards` cards. */
export interface KittyTaken {
  type: "kitty_taken";
  seat: number;
  cards: number;
}

/** A seat put one card face down. It is still that seat's turn. */
export interface Discarded {
  type: "discarded";
  seat: number;
}

/** A seat filled its hand with `cards` cards from the stock, which may be none. */
export interface Drew {
  type: "drew";
  seat: number;
  cards: number;
}

/** Each seat got `cards` more cards. */
export interface RestDealt {
  type: "rest_dealt";
  cards: number;
}

/** A seat will play alone for every trick, with no trump. It is now the bidder. */
export interface ThaniCalled {
  type: "thani_called";
  seat: number;
  sitting_out: Array<number>;
  round?: "auction" | "double" | "raise" | "redouble" | "single_hand";
}

/** A defender doubled the stake. */
export interface Doubled {
  type: "doubled";
  seat: number;
}

/** The bidder's side doubled the stake again. */
export interface Redoubled {
  type: "redoubled";
  seat: number;
}

/** A seat played a card to a trick. */
export interface Played {
  type: "played";
  seat: number;
  card: Card;
  trick: number;
  /** The seat that is winning the trick so far. */
  winning: number;
  /** The card was played as a trump. */
  trump?: boolean;
}

/** Trump was shown, at the call of `seat`, or unasked by the bidder before the last trick. */
export interface TrumpRevealed {
  type: "trump_revealed";
  seat: number;
  /** Null if the bidder chose to have no trump. */
  suit: Suit | null;
  /** The card that joins the bidder's hand, if one was laid. */
  card: Card | null;
  bidder: number;
  /** The trick under way, or about to be led. */
  trick: number;
  /** The seat that is now winning that trick. */
  winning: number | null;
  unasked?: boolean;
}

/** The defenders were dealt no trump, so the deal is void. The same dealer deals again. */
export interface Annulled {
  type: "annulled";
  suit: Suit;
}

/** A seat showed the king and queen of trumps. It is still that seat's turn. */
export interface PairCalled {
  type: "pair_called";
  seat: number;
  suit: Suit;
  trick: number;
  /** The card points that the bidder's side now needs. */
  needed: number;
}

/** A seat took a trick with `card`. */
export interface TrickWon {
  type: "trick_won";
  seat: number;
  side: number;
  card: Card;
  trick: number;
  /** Its score in Twenty-Five's family; else its card points. */
  points: number;
  why: Why;
}

/** The rule that decided a trick. */
export interface Why {
  code: WhyCode;
  /** What fills the blanks in its sentence. */
  values: Partial<Record<string, number | string>>;
}

/** Why a card won its trick. `card` is the winner and `other` a card that it beat. */
export type WhyCode = "best_of_suit" | "nobody_followed" | "only_trump" | "best_trump" | "five_of_trumps" | "jack_of_trumps" | "ace_of_hearts" | "low_in_black" | "plain_ace" | "point_cards_first" | "before_reveal" | "early_trump" | "first_twin" | "joker" | "ace_after_joker";

/** A seat earned the bonus for playing the deal's best trump. */
export interface BestTrumpScored {
  type: "best_trump_scored";
  seat: number;
  side: number;
  card: Card;
  points: number;
}

/** A deal is over. Its `result` is `played` in Twenty-Five, which has no bid. */
export interface DealEnded {
  type: "deal_ended";
  deal: number;
  result: "failed" | "made" | "played" | "redeal" | "thani_failed" | "thani_made";
  /** What the deal added to each side's score. */
  change: Array<number>;
  /** The match score of each side. */
  scores: Array<number>;
  /** The bidder. */
  seat?: number | null;
  bid?: number | null;
  /** The bid as moved by a pair. Absent in a thani. */
  needed?: number | null;
  /** The card points that the bidder's side took. */
  taken?: number | null;
  /** 2 if doubled and 4 if redoubled, leaving out cot. */
  multiplier?: number;
  /** One side won every trick, which doubled the change. */
  cot?: boolean;
  /** A score is shown as tables: this many, plus the score. */
  tables?: number;
  /** A score is shown as the pips of a red six, or below zero a black one. */
  pips?: boolean;
  /** A `multiplier` of 2 only adds 1 to the stake, and one of 4 adds 2. */
  doubles_add?: boolean;
}

/** A side won: by reaching the target, by a jink, or with the best total when the match ended. */
export interface MatchWon {
  type: "match_won";
  side: number;
  /** The match score of each side. */
  scores: Array<number>;
  how: "best_total" | "jink" | "target";
  /** A score is shown as tables: this many, plus the score. */
  tables?: number;
}

/** Become a new member, under your guest's name. */
export interface JoinClub {
  type: "join";
  id: string;
  /** What follows `#invite=` in the link. */
  invite?: string;
  /** What to call this device in the member's list, as `iPhone`. */
  device?: string;
}

/** Become the member whose key this is. */
export interface LinkDevice {
  type: "link";
  id: string;
  key: string;
  /** What to call this device in the member's list, as `iPhone`. */
  device?: string;
}

/** Ask to be let in as a `member`, or as whoever has this `name`, which is by default your guest's.

With `new` you say that you are no member yet, and your name suggests nobody. */
export interface AskToLink {
  type: "ask";
  id: string;
  name?: string | null;
  member?: string | null;
  new?: boolean;
  /** What to call this device in the member's list, as `iPhone`. */
  device?: string;
}

/** Allow or refuse one of `asks`. An organiser may say which `member` it is, or null for a new one. */
export interface AnswerRequest {
  type: "answer";
  id: string;
  ask: number;
  allow: boolean;
  member?: string | null;
}

/** Unlink one of your `devices`, or withdraw this device's request. */
export interface DropDevice {
  type: "drop";
  id: string;
  device: string;
}

/** Change your name or picture or, as an organiser, another `member`'s. */
export interface EditMember {
  type: "edit_member";
  id: string;
  member?: string | null;
  name?: string | null;
  picture?: "☕" | "⚽" | "⛵" | "⭐" | "🌙" | "🌴" | "🌹" | "🌺" | "🌻" | "🍀" | "🍇" | "🍍" | "🍎" | "🎈" | "🎻" | "🏏" | "🐑" | "🐘" | "🐝" | "🐞" | "🐢" | "🐬" | "🐯" | "🐱" | "🐴" | "🐶" | "🚜" | "🚲" | "🛶" | "🥁" | "🦊" | "🦋" | null;
}

/** Say whether this device wants a push when a table opens. */
export interface Notify {
  type: "notify";
  id: string;
  on: boolean;
}

/** Enter a match that was played with real cards. It counts in the season of `at`, by default now. */
export interface EnterResult {
  type: "enter_result";
  id: string;
  game: string;
  /** Each side's member ids, with null for a visitor. */
  sides: Array<Array<string | null>>;
  /** The index of a side. By default, the one side with the highest score. */
  winner?: number | null;
  scores?: Array<number>;
  at?: number | null;
}

/** Say that one of your `devices` which is `unconfirmed` is your own, so that it can share your hand. */
export interface ConfirmDevice {
  type: "confirm";
  id: string;
  device: string;
}

/** Organiser: give the invitation a new secret. With the old link, a newcomer can only ask. */
export interface ReplaceInvitation {
  type: "replace_invitation";
  id: string;
}

/** Organiser: add someone who has no phone. */
export interface AddMember {
  type: "add_member";
  id: string;
  name: string;
}

/** Leave the club or, as an organiser, remove another `member`. Their name stays on their results. */
export interface RemoveMember {
  type: "remove_member";
  id: string;
  member?: string | null;
}

/** Organiser: take away the name of someone who has no device to do it from. Their results stay. */
export interface EraseMember {
  type: "erase_member";
  id: string;
  member: string;
}

/** Organiser: `member` is a duplicate, whose results and devices go `into` the other. It is final. */
export interface MergeMembers {
  type: "merge";
  id: string;
  member: string;
  into: string;
}

/** Organiser: make a member an organiser, or no longer one. */
export interface SetOrganiser {
  type: "set_organiser";
  id: string;
  member: string;
  organiser?: boolean;
}

/** Organiser: replace a result's sides, winner and scores, and its time and game if they are given. */
export interface CorrectResult {
  type: "correct_result";
  id: string;
  result: number;
  /** Each side's member ids, with null for a visitor. */
  sides: Array<Array<string | null>>;
  /** The index of a side. By default, the one side with the highest score. */
  winner?: number | null;
  scores?: Array<number>;
  at?: number | null;
  game?: string | null;
}

/** Organiser: stop a result from counting, whatever its drive says later, or let it count again. */
export interface VoidResult {
  type: "void_result";
  id: string;
  result: number;
  void?: boolean;
}

/** Organiser: begin the standings afresh. Earlier seasons are kept. */
export interface StartSeason {
  type: "start_season";
  id: string;
  name?: string;
}

/** Organiser: change the settings that are given. `season` is the present season's name. */
export interface ConfigureClub {
  type: "configure";
  id: string;
  name?: string;
  season?: string;
  closed?: boolean;
  usual?: UsualGame | null;
  evening?: Evening | null;
  /** An IANA name, as Europe/Dublin. */
  zone?: string;
}

/** What the club's page proposes for a new table. */
export interface UsualGame {
  game: string;
  players: number;
  rules?: Partial<Record<string, unknown>>;
  pace?: Pace;
  kunukku?: boolean;
}

/** When the club meets. It repeats by the clock in `zone`, so it follows that zone's summer time. */
export interface Evening {
  /** A date and time in `zone`, as 2026-10-02T20:00. */
  starts: string;
  /** An IANA name, as Europe/Dublin. */
  zone: string;
  repeats?: "fortnightly" | "never" | "weekly";
}

/** Organiser: delete the club, with its members and results, for everyone. Its tables and drives stay. */
export interface DeleteClub {
  type: "delete";
  id: string;
  /** Delete only this message, as `delete_message` does. */
  message?: number;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** Organiser: make a photo that you have uploaded the club's own, or with null take it away. */
export interface SetClubFace {
  type: "set_club_face";
  id: string;
  media: string | null;
  person?: string | null;
  /** Who is acting: your `me`, or someone else who is on this device. */
  by?: string | null;
}

/** The club was made. */
export interface ClubFounded {
  type: "founded";
}

/** Something happened to a member. `by` is null if nobody in the club did it. */
export interface MemberChanged {
  type: "member_changed";
  member: string;
  how: "added" | "device_allowed" | "device_confirmed" | "device_dropped" | "device_linked" | "edited" | "erased" | "joined" | "key_made" | "left" | "made_organiser" | "removed" | "stood_down";
}

/** `duplicate` was merged into `member`, whose `merged` has its name. */
export interface MembersMerged {
  type: "merged";
  member: string;
  duplicate?: string | null;
}

/** A member entered, corrected, voided or restored the result with this number, or its drive did. */
export interface ResultChanged {
  type: "result_changed";
  result: number;
  how: "corrected" | "entered" | "restored" | "voided";
}

/** A table or a drive delivered results. `last` is the number of the latest of them. */
export interface ResultsCame {
  type: "results_came";
  count: number;
  last?: number;
}

export interface SeasonStarted {
  type: "season_started";
  season: number;
}

/** `changed` names the settings. */
export interface ClubConfigured {
  type: "configured";
  changed: Array<string>;
}

/** A table or a drive was opened in the club. */
export interface ClubTableOpened {
  type: "table_opened";
  code: string;
  kind?: "drive" | "table";
  game?: string;
}

/** A member was the first to take the deal of this `day`. */
export interface DailyDealt {
  type: "daily_dealt";
  day: string;
}

/** Something changed that is not worth a line, such as a seat at a table. */
export interface ClubRefreshed {
  type: "refreshed";
}

/** Enter a side, or fewer people to wait for partners. The desk may give the ids of club `members` too.

From anyone but the desk, the first name is the sender's own, and their phone then belongs to the entry.
`waiting` are players who wait for partners, and join these. */
export interface Enter {
  type: "enter";
  id: string;
  names?: Array<string>;
  members?: Array<string>;
  waiting?: Array<number>;
  /** Names that were refused as someone's in the drive, and are another's. */
  others?: Array<string>;
}

/** Desk, or the entry itself: leave after this round, or with `left` false come back for the next.

A player who leaves before being drawn takes only those whom they came with. */
export interface Withdraw {
  type: "withdraw";
  id: string;
  entry: number;
  left?: boolean;
  /** Names that were refused as someone's in the drive, and are another's. */
  others?: Array<string>;
}

/** Desk, or that player: take away one who has not been drawn yet. Their partners wait for another. */
export interface StrikeOff {
  type: "strike_off";
  id: string;
  player: number;
}

/** Desk: put someone in a player's place, from the first game that has no result yet.

Give one of: a `name`, the id of a club `member`, or a player who is `waiting` for a partner. */
export interface Substitute {
  type: "substitute";
  id: string;
  player: number;
  name?: string | null;
  member?: string | null;
  waiting?: number | null;
  /** Names that were refused as someone's in the drive, and are another's. */
  others?: Array<string>;
}

/** Desk, or that player: put right a name.

In a club, the desk's correction also decides which `member` they are, unless that is given. */
export interface CorrectName {
  type: "rename";
  id: string;
  player: number;
  name: string;
  member?: string | null;
  /** Names that were refused as someone's in the drive, and are another's. */
  others?: Array<string>;
}

/** Say that this is a player's phone, for the desk to allow. A null `player` lets go. */
export interface ClaimPlayer {
  type: "claim";
  id: string;
  player: number | null;
}

/** Desk: allow or refuse the claims of these guests. */
export interface AnswerClaims {
  type: "answer";
  id: string;
  guests: Array<string>;
  allow: boolean;
}

/** Become a helper, with the desk's key. An organiser of the drive's club needs none if `desk_empty`. */
export interface JoinDesk {
  type: "link";
  id: string;
  key?: string | null;
}

/** Desk: take a phone away from the desk. The last one cannot go. */
export interface DropHelper {
  type: "drop_helper";
  id: string;
  helper: number;
}

/** Desk: change the settings that are given. Changing `rounds` lets a finished drive go on. */
export interface ConfigureDrive {
  type: "configure";
  id: string;
  title?: string;
  rounds?: number;
  movement?: Movement;
  /** The wins that take it; 0 is no jackpot. */
  jackpot?: number;
  /** For first place, second and so on. */
  prizes?: Array<string>;
  phones?: boolean;
  door_open?: boolean;
}

/** Desk: have one table play on phones, or with cards, from its first game that has no result yet. */
export interface SetTable {
  type: "set_table";
  id: string;
  table: number;
  phones: boolean;
}

/** Desk: draw the first round. */
export interface StartDrive {
  type: "start";
  id: string;
}

/** Desk: take the latest draw back, while none of its tables has a result. */
export interface UndoStart {
  type: "undo_start";
  id: string;
}

/** Say which entry won, or with null take that back. A player's word waits for an opponent or the desk.

To overrule another helper, name their winner in `replaces`. Otherwise it is refused as `disputed`.
The desk can say `no_winner`, which `replaces` names as 0. A `draw` that was taken back is refused. */
export interface GiveResult {
  type: "result";
  id: string;
  round: number;
  table: number;
  winner: number | null;
  replaces?: number | null;
  no_winner?: boolean;
  draw?: number | null;
}

/** Desk: move everyone on, or after the last round finish. `round` is the one that is ending. */
export interface NextRound {
  type: "next_round";
  id: string;
  round?: number | null;
}

/** Desk: finish now. Games with no result count for nothing. */
export interface FinishDrive {
  type: "finish";
  id: string;
}

/** Desk, once the drive has finished: one more round, which settles only the tie for this place. */
export interface StartPlayOff {
  type: "play_off";
  id: string;
  place: number;
}

/** Desk: delete the drive and its tables on phones, for everyone. Its results stay in its club. */
export interface DeleteDrive {
  type: "delete";
  id: string;
}

/** Something changed that needs no more telling, since each update says how things stand. */
export interface DriveChanged {
  type: "changed";
  what: "desk" | "entries" | "expired" | "opened" | "phones" | "settings" | "tables";
}

export interface RoundBegan {
  type: "round_began";
  round: number;
}

/** A table's result changed. `overruled` is the helper whose word it replaced. */
export interface ResultGiven {
  type: "result";
  round: number;
  table: number;
  winner: number | null;
  helper?: number;
  overruled?: number;
}

/** A player said who won, and that waits to be confirmed. */
export interface ResultReported {
  type: "reported";
  table: number;
  entry: number;
  winner: number | null;
}

export interface DriveFinished {
  type: "finished";
}

/** The events after your cursor, and how things now stand.

With `reset`, the events are the latest page and do not continue your cursor: forget those that you hold.
`me` is your id among `table.people`, whether or not you are there yet. `you` is your seat: on a shared
device the one on turn, with the rest in `also`. `displaced` names a person whose seat moved from this
device to another, and can be had back with `reclaim`. A `shared` device may be in anyone's hands, so it
should ask who is looking before it shows cards. `may` comes to players who pass the `presence` parameter,
and `may_now` adds to it the acts that come and go during a deal. `elsewhere` names the seated person whom
a club or a drive takes this device for, while their seat is on another. `people` are all who are on this
device, if they are more than one. A `dropped` device lost its seat when its club or drive unlinked it. */
export interface Update {
  type: "update";
  seq: number;
  tag: string;
  now: number;
  events: Array<Event>;
  table: TableView;
  me: string | null;
  you: Holding | null;
  also?: Array<Holding>;
  displaced?: string | null;
  reset?: boolean;
  presence?: Presence | null;
  shared?: boolean;
  elsewhere?: string | null;
  people?: Array<string>;
  dropped?: boolean;
  alerts?: Alerts;
  may?: Array<Permission> | null;
  may_now?: Array<Permission>;
}

/** How things stand, the same for every viewer.

`step` rises with each deal, move and take-back, and never falls. A seat's side is `seat % sides`.
`differences` holds the rules that differ from the game's defaults. `undo` is the seat that may take back
its last move. The wait for the present turn began at `waiting_since`, and its clock ends at `deadline`.
`awaits_tap` says that the next deal waits for `next_deal`. `game` is null in the lobby.

`awaits_person` says that the table waits for the person on turn: it is not paused, and no bot is to move.
A `caretaker` host gives way to the first who sits.
After a match, `final_lineup` says whose scores those in `game` are. `people` leaves out visitors who left
long ago, unless this update's events name them. `pinned` is the `seq` of the pinned message.
`drive` is the code of the drive that laid the table, and `club` says that it is a club's.
A `solo` table is for one person and one deal: a club's deal of the `day`, or a `practice` that
`began_at` a position.
`showing` is the position that its screens show in place of the felt. */
export interface TableView {
  code: string;
  status: "finished" | "lobby" | "playing";
  step: number;
  match: number;
  settings: Settings;
  differences: Partial<Record<string, unknown>>;
  sides: number;
  host: string | null;
  seats: Array<SeatView | null>;
  people: Partial<Record<string, PersonView>>;
  queue: Array<string>;
  asks: Array<AskView>;
  paused: boolean;
  awaits_tap: boolean;
  waiting_since: number;
  deadline: number | null;
  undo: number | null;
  game: Board | null;
  awaits_person?: boolean;
  caretaker?: boolean;
  final_lineup?: Array<string>;
  pinned?: number | null;
  drive?: string | null;
  club?: boolean;
  solo?: "daily" | "practice" | null;
  day?: string;
  began_at?: Position | null;
  showing?: Position | null;
}

/** A table's settings.

`rules` holds the house rules as the host gave them. `locked` keeps strangers out, `quiet` silences
chat during deals, and `screen_chat` shows chat on table screens. `hints` and `review` allow private
hints, and the opening of hands after a deal. With `last_trick_only`, the app hides the earlier tricks of
the deal in play. With `kunukku`, in Twenty-Eight and Fifty-Six, the losers of a match wear an ornament. */
export interface Settings {
  game: string;
  players: number;
  rules: Partial<Record<string, unknown>>;
  pace: Pace;
  title: string;
  /** Seconds for each turn; 0 is no clock. */
  turn_clock: number;
  locked: boolean;
  quiet: boolean;
  screen_chat: boolean;
  hints: boolean;
  review: boolean;
  last_trick_only: boolean;
  kunukku: boolean;
}

/** Who sits in a seat. `device_of` names the person whose phone they share.

A `closed` seat moved on one person's word. A bot plays it, and its hand shows from the next deal. */
export interface SeatView {
  id: string;
  name: string;
  bot?: BotLevel | null;
  stand_in?: boolean;
  device_of?: string | null;
  closed?: boolean;
}

/** A person or a bot. No two who are still here have names that look alike.

`colour` counts arrivals. `picture` is an emoji, and is empty once they are erased. `face` is the id of a
photo to show in its place. At a club's table, the results of a `visitor` count for nobody.
Someone with a `kunukku` lost a match here, and has not made a bid or won a match since. */
export interface PersonView {
  name: string;
  colour: number;
  bot?: BotLevel | null;
  wins?: number;
  muted?: boolean;
  left?: boolean;
  removed?: boolean;
  erased?: boolean;
  picture?: string;
  visitor?: boolean;
  face?: string;
  kunukku?: boolean;
}

/** A request that stays open until `until`. `by` is the `me` of whoever asked; `person` holds `seat`.

`may` says who can answer it, and from when. `alone` means that someone wants their seat back at a table
where nobody but their lost device could allow it. Once the seat has `moved`, a second Allow opens its
hand. It is `contested` if the holder has sent a command since, and then only they can allow it.
It `needs` so many more Allows to open the hand, or 0 if those who are seated cannot.
A `take_back` names its `move`: only the verb, if the rest is or could be a secret.
`seat` is null only for a `last_deal` from a host who is not playing. */
export interface AskView {
  id: number;
  kind: "bot_seat" | "deal_again" | "hints" | "last_deal" | "own_seat" | "take_back";
  by: string;
  person: string;
  seat: number | null;
  until: number;
  alone: boolean;
  moved: boolean;
  contested: boolean;
  needs: number;
  move: string | null;
}

/** What everyone can see. Between deals, the last deal still lies on the table. */
export interface Board {
  /** How many deals have begun, redeals included. */
  deal: number;
  /** Who dealt this deal; between deals, who deals next. */
  dealer: number;
  turn: number | null;
  /** The match score of each side. */
  scores: Array<number>;
  /** The side that won the match. */
  winner: number | null;
  /** How many sides there are. A seat's side is `seat % sides`. */
  sides: number;
  phase: Phase;
  /** The score that wins the match, unless its length is fixed. */
  target: number;
  /** Which way round to draw seats 0, 1, 2 and so on. */
  clockwise: boolean;
  /** How many cards each seat has in its hand. */
  held: Array<number>;
  tricks_in_deal: number;
  /** The match is playing on until one seat leads alone. */
  tiebreak?: boolean;
  /** A score is shown as tables: this many, plus the score. */
  tables?: number;
  /** A score is shown as the pips of a red six, or below zero a black one. */
  pips?: boolean;
  /** The rule `deals`: the match ends when so many are scored. */
  deals_in_match?: number;
  /** How many of those have been. A void deal is not counted. */
  deals_scored?: number;
  /** Last deal was called: the next to be scored ends the match. */
  last_deal?: boolean;
  /** The seat that holds the bid. */
  bidder?: number | null;
  bid?: number | null;
  /** Seats that have left the auction for good. */
  passed?: Array<number>;
  /** 2 if doubled and 4 if redoubled. */
  multiplier?: number;
  /** The trump suit, once everyone may know it. */
  trump: Suit | null;
  /** The best trumps in order, played or not. */
  top_trumps?: Array<Face>;
  /** Tricks won by each side, once play begins. */
  tricks?: Array<number>;
  /** The trick under way; empty before its lead. */
  trick?: Trick | null;
  last_trick?: Trick | null;
  /** The rest of this deal cannot change the score. */
  settled?: boolean;
  /** The card that named trump, even after it is robbed. */
  turn_up: Card | null;
  /** The seat that took the turn-up. */
  robber?: number | null;
  /** Trump has been chosen and is still hidden. */
  face_down?: boolean;
  /** The bidder plays alone for every trick, with no trump. */
  thani?: boolean;
  sitting_out?: Array<number>;
  /** Card points the bidder needs: 17 in '12 of 17'. */
  needed?: number | null;
  /** Card points the bidder's side has: 12 in '12 of 17'. */
  taken?: number | null;
  /** Card points the defenders need between them. */
  needed_to_defeat?: number | null;
  /** Card points taken by each side; in 110, for tricks. */
  points?: Array<number>;
  /** The seat that called the pair. */
  paired?: number | null;
  /** Fifty-Six's whole auction, kept through the deal. */
  calls?: Array<Spoken>;
  /** A `multiplier` of 2 only adds 1 to the stake, and one of 4 adds 2. */
  doubles_add?: boolean;
  /** How many cards each seat drew; null until it has. */
  drew?: Array<number | null>;
  /** The most cards that the seat on turn may draw. */
  may_draw?: number | null;
}

/** Where a deal stands. `between` is before a deal, and `over` after the match. */
export type Phase = "between" | "auction" | "hide" | "name_trump" | "draw" | "raise" | "single_hand" | "double" | "redouble" | "play" | "over";

/** A card named by a rule. It is spelled out, so that card notation always means a card seen.

The joker is given the trump suit. */
export interface Face {
  rank: "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "A" | "J" | "K" | "Q" | "T" | "joker";
  suit: Suit;
}

/** One round of cards, in the order played. */
export interface Trick {
  number: number;
  plays: Array<TrickCard>;
  /** The suit that the first card counts as. */
  led: Suit | null;
  /** The seat that is winning, or that won. */
  winning: number | null;
}

/** A card in a trick, and who played it. */
export interface TrickCard {
  seat: number;
  card: Card;
}

/** One turn of the auction. */
export interface Spoken {
  seat: number;
  /** `pass`, `double`, `redouble`, or a bid as it was worded, such as `+2 H`. */
  call: string;
  /** The points that a bid came to. */
  bid?: number | null;
}

/** What one seat alone can see. */
export interface Holding {
  seat: number;
  /** Trumps first, and each suit from best to worst. */
  hand: Array<Card>;
  /** The moves open to this seat; empty off turn. */
  legal: Array<string>;
  /** A note for each card that needs one. */
  cards: Partial<Record<Card, CardNote>>;
  /** What is asked of this seat; null off turn. */
  prompt: Prompt | null;
  /** What is asked of a seat that turns down `may_rob` or `may_pair`. */
  prompt_if_declined?: Prompt | null;
  /** The card points in the hand, with its face-down trump. */
  points?: number;
  hidden?: Hidden | null;
  /** The card that this seat gave up to rob. */
  discard?: Card | null;
  exchange?: Exchange | null;
}

/** What to mark on a card in the hand. */
export interface CardNote {
  points?: number;
  /** For the bidder, this includes the hidden suit. */
  trump?: boolean;
  /** Why it cannot be played on this turn. */
  refusal?: Refusal | null;
}

/** Why a move is not allowed. */
export interface Refusal {
  code: RefusalCode;
  /** What fills the blanks in its sentence. */
  values: Partial<Record<string, number | string>>;
}

/** Why a move is against the rules. */
export type RefusalCode = "not_your_turn" | "between_deals" | "deal_in_progress" | "match_over" | "not_in_hand" | "must_play_card" | "rule_off" | "must_follow_or_trump" | "must_play_trump" | "cannot_renege" | "must_rob" | "rob_needs_ace" | "rob_dealer_only" | "rob_too_late" | "must_bid_or_pass" | "must_open" | "dealer_must_open" | "bid_too_low" | "bid_too_high" | "bid_number_only" | "bid_over_partner" | "redeal_opener_only" | "redeal_has_points" | "must_hide" | "must_name_trump" | "must_raise_or_pass" | "raise_too_low" | "thani_bidder_only" | "must_thani_or_pass" | "must_double_or_pass" | "must_redouble_or_pass" | "must_follow_suit" | "card_face_down" | "cannot_lead_trump" | "cannot_discard_trump" | "must_trump_after_reveal" | "reveal_on_lead" | "reveal_can_follow" | "nothing_to_reveal" | "pair_too_early" | "pair_needs_cards" | "pair_already_called" | "pair_needs_trump" | "bid_needs_suit" | "bid_suit_not_held" | "no_bid_to_answer" | "plus_out_of_range" | "cannot_double" | "cannot_redouble" | "must_self_raise_or_pass" | "bid_in_fives" | "must_draw" | "too_many_to_draw" | "draw_limit" | "stock_too_small";

/** What is asked of a seat. */
export interface Prompt {
  code: PromptCode;
  /** What fills the blanks in its sentence. */
  values: Partial<Record<string, number | string>>;
}

/** What is asked of the seat whose turn it is. */
export type PromptCode = "lead" | "play_any" | "follow_or_trump" | "play_trump" | "no_trumps" | "may_renege" | "may_rob" | "must_rob" | "open" | "open_or_redeal" | "bid_or_pass" | "bid_pass_or_redeal" | "bid_over_partner" | "match_or_pass" | "hide" | "name_trump" | "raise_or_pass" | "raise_or_thani" | "thani_or_pass" | "double_or_pass" | "redouble_or_pass" | "lead_not_trump" | "follow_suit" | "discard_or_reveal" | "trump_after_reveal" | "may_pair" | "bid_or_double" | "bid_or_redouble" | "only_pass" | "self_raise_or_pass" | "hold_or_pass" | "name_open_trump" | "discard_to_five" | "discard_or_draw" | "draw";

/** The trump that only the bidder knows. */
export interface Hidden {
  /** Null if the bidder chose to have no trump. */
  suit: Suit | null;
  /** The face-down card, unless the suit was only named. */
  card: Card | null;
}

/** The cards that came into a hand, and left it, before the tricks of Hundred and Ten. */
export interface Exchange {
  kitty?: Array<Card>;
  discards?: Array<Card>;
  drawn?: Array<Card>;
}

/** Who is here. Sent only to clients that pass the `presence` parameter; `key` changes when the rest does.

`away` says since when, for the seated, the queue and the host; `typing` says until when.
Sent by itself, it renews `may` and `may_now`. */
export interface Presence {
  type: "presence";
  key: string;
  away: Partial<Record<string, number>>;
  typing: Partial<Record<string, number>>;
  screens: number;
  watchers: number;
  may?: Array<Permission> | null;
  may_now?: Array<Permission>;
}

/** What this viewer may do from the time `after`, to any of the seats, people or asks in `about`.

With `when`, it holds only while `table.game.turn`, or `table.undo`, is one of the seats in `about`. That
way it need not be sent again at every move. Most acts are named for their command, and docs/api.md
explains the rest. On a device with several `people`, a personal act is `about` those who may do it. */
export interface Permission {
  act: "abandon" | "add_bot" | "answer" | "ask_hints" | "change_game" | "change_seat" | "claim" | "come_back" | "configure" | "deal_again" | "delete" | "draw_partners" | "erase" | "fill" | "hint" | "invite" | "keep_link" | "last_deal" | "leave" | "let_go" | "moderate" | "next_deal" | "nudge" | "open_lobby" | "pass_host" | "pause" | "pin" | "queue" | "readmit" | "reclaim" | "rematch" | "rename" | "resume" | "review" | "rotate" | "say" | "set_bot" | "set_picture" | "share" | "show" | "sit" | "skip_rest" | "stand" | "stand_in" | "start" | "step_away" | "swap" | "take_back" | "take_host" | "ticket" | "unseat" | "watch" | "withdraw";
  about?: Array<number | string>;
  after?: number;
  when?: "turn" | "undo" | null;
}

/** A JSON Merge Patch (RFC 7386) against the last update, as patched so far. It comes with `patches=on`.

Beside these fields it has whichever of an update's have changed. A null removes a field, and a field that
is absent from the result is null or at its default. */
export interface Patch {
  type: "patch";
  seq: number;
  events: Array<Event>;
}

/** The command is stored, and its last event is `seq`. */
export interface Ack {
  type: "ack";
  id: string;
  seq: number;
}

/** The answer to `ping`, with the latest `seq` that was sent on this socket. */
export interface Pong {
  type: "pong";
  seq: number;
  now: number;
}

/** A refusal. Nothing changed, except that after `unavailable` it is unknown: resend the same id. */
export interface ErrorReply {
  type: "error";
  id: string | null;
  code: string;
  values: Partial<Record<string, unknown>>;
  message: string;
}

/** The server's own refusals. The engine's codes for moves and rules travel in the same shape. */
export type ErrorCode = "malformed" | "unknown_command" | "too_large" | "too_deep" | "name_empty" | "message_empty" | "too_long" | "bad_code" | "no_such_table" | "expired" | "damaged" | "not_found" | "wrong_method" | "no_token" | "bad_origin" | "secret_needed" | "rate_limited" | "unavailable" | "internal" | "locked" | "removed" | "crowded" | "not_host" | "not_seated" | "already_seated" | "no_such_seat" | "no_such_person" | "seat_taken" | "seat_empty" | "not_a_bot" | "table_full" | "queue_first" | "too_many_seated" | "cannot_start" | "uneven_teams" | "not_in_lobby" | "not_playing" | "not_finished" | "no_change" | "solo_table" | "private_table" | "daily_first" | "drive_table" | "stale" | "paused" | "deal_in_play" | "not_settled" | "cannot_take_back" | "not_away" | "seen_a_hand" | "no_such_ask" | "not_yours_to_answer" | "bad_ticket" | "nothing_to_reclaim" | "seat_moved" | "which_person" | "hand_closed" | "no_last_deal" | "not_stuck" | "bad_pin" | "muted" | "quiet" | "no_such_event" | "no_such_message" | "not_your_message" | "cannot_edit" | "not_an_emoji" | "bad_poll" | "no_such_option" | "not_joined" | "bad_media" | "not_a_photo" | "photo_too_large" | "voice_too_long" | "media_full" | "no_room_for_media" | "no_such_upload" | "no_such_file" | "nobody_to_nudge" | "just_nudged" | "hints_off" | "hints_not_agreed" | "review_off" | "deal_sealed" | "no_such_move" | "no_such_deal";

/** The fields that every event has in the log.

`at` is in milliseconds since 1970. `by` is whoever sent the command or, for a game event about a seat,
whoever sat there. `lineup` comes with `dealt`, `deal_ended` and `match_won`: who sat in each seat.
`by_clock` marks a move that the turn clock made for `by`. */
export interface Stamp {
  seq: number;
  at: number;
  by: string | null;
  lineup?: Array<string> | null;
  by_clock?: boolean;
}

/** A game that can be played, as a form needs it. */
export interface GameInfo {
  name: string;
  family: "twenty_eight" | "twenty_five";
  players: Array<number>;
  default_players: number;
  options: Array<OptionInfo>;
  bundles: Array<Bundle>;
}

/** A house rule, as a form needs it. */
export interface OptionInfo {
  key: string;
  default: boolean | number | string;
  /** Every allowed value, in order. */
  values: Array<boolean | number | string>;
  /** The gap between values, when they are a run of numbers. */
  step: number | null;
  /** The table sizes at which it can be changed. */
  players: Array<number>;
  /** Table sizes with a default of their own. */
  default_for: Partial<Record<string, boolean | number | string>>;
  /** What other rules must be for this one to be changed. */
  needs: Partial<Record<string, boolean | number | string>>;
  /** Most hosts want to see it, ahead of the other house rules. */
  basic: boolean;
}

/** Some house rules that a form offers together, in one tap. */
export interface Bundle {
  key: string;
  rules: Partial<Record<string, boolean | number | string>>;
  /** The table's own settings that go with them. */
  settings: Partial<Record<string, boolean | number | string>>;
}

/** The cards that count as one suit, from best to worst. */
export interface SuitOrder {
  suit: Suit;
  trump: boolean;
  cards: Array<RankedCard>;
}

/** A card and its card points. */
export interface RankedCard {
  card: Card;
  points: number;
}

/** Why some text is not a move. The text is never repeated, since it may name a card. */
export type MalformedCode = "move_too_long" | "unknown_move" | "unknown_card" | "unknown_suit" | "unknown_bid" | "extra_words";

/** Why a game cannot be set up as asked. */
export type RulesCode = "unknown_game" | "bad_players" | "unknown_rule" | "bad_rule_value" | "rule_needs_players" | "rule_conflict" | "bad_setup";

/** The server's public key in URL-safe base64, for a browser's `applicationServerKey`. */
export interface PushKey {
  key: string;
}

/** The whole of a push. The browser adds the words, in its own language. */
export interface YourTurn {
  type: "your_turn";
  code: string;
  title: string;
}

/** A push for someone whose @name was in a message. It does not hold the message. */
export interface Mentioned {
  type: "mentioned";
  code: string;
  title: string;
  club?: boolean;
}

/** It names the sender, but holds no words: they could name a card, or be deleted before they are read. */
export interface NewMessage {
  type: "new_message";
  code: string;
  title: string;
  name: string;
  kind: "photo" | "poll" | "position" | "text" | "voice";
  club?: boolean;
}

/** A push for a member who wants to hear of their club's tables. `title` is the club's name. */
export interface TableIsOpen {
  type: "table_is_open";
  code: string;
  title: string;
}

/** A club to make. A repeated `id` gives the same club. */
export interface NewClub {
  name: string;
  id?: string | null;
  /** For a server started with `--create-secret`. */
  secret?: string | null;
  /** A table that you host: it brings its people and wins. */
  table?: string | null;
  device?: string;
  /** An IANA name, as Europe/Dublin. */
  zone?: string;
}

/** `phoneless` is for someone with no device. `merged` has the names of their duplicates, by id. */
export interface MemberView {
  id: string;
  name: string;
  picture: string;
  organiser?: boolean;
  phoneless?: boolean;
  merged?: Partial<Record<string, string>>;
  face?: string;
}

/** A device that is linked to you. `by` is the member who let it in, and `this` marks your own.

An `unconfirmed` one never shares your hand. If it is `confirmable`, this device can `confirm` it. With
`ends_key`, dropping it ends your key, which was made on it. */
export interface DeviceView {
  id: string;
  label: string;
  since: number;
  how: "approved" | "founded" | "joined" | "key" | "recovery" | "table";
  by?: string | null;
  this?: boolean;
  unconfirmed?: boolean;
  confirmable?: boolean;
  ends_key?: boolean;
}

/** Someone asks to be let in under `name`. `member` is whom that seems to mean, unless they are `new`. */
export interface RequestView {
  id: number;
  name: string;
  member: string | null;
  device: string;
  new?: boolean;
}

/** Seasons are numbered from 1, in the order of this list. */
export interface SeasonView {
  name: string;
  started: number;
}

/** The events after your cursor, and how the club now stands. A stranger's `me` is null, and lists empty.

`tables` are those in use lately, the latest first. `former` members have left, but are named in results.
`book` changes whenever the results do. `asks` are the requests that you may answer, and `asking` says how
your own stands. `next_evening` is a time, in milliseconds since 1970. `pinned` is the `seq` of the
pinned message, and `face` the id of the club's photo. Its days end at midnight in `zone`. */
export interface ClubUpdate {
  type: "update";
  seq: number;
  tag: string;
  now: number;
  events: Array<ClubEvent>;
  code: string;
  name: string;
  closed: boolean;
  me: string | null;
  members: Array<MemberView>;
  tables: Array<ClubListing>;
  reset?: boolean;
  former?: Array<MemberView>;
  seasons?: Array<SeasonView>;
  book?: string;
  usual?: UsualGame | null;
  evening?: Evening | null;
  next_evening?: number | null;
  zone?: string;
  today?: TodayView | null;
  devices?: Array<DeviceView>;
  asks?: Array<RequestView>;
  has_key?: boolean;
  notify?: boolean;
  asking?: "refused" | "waiting" | null;
  pinned?: number | null;
  face?: string;
  alerts?: Alerts;
  presence?: Presence | null;
}

/** A table or a drive, as its club's page shows it. `active` is roughly when it was last used.

A `slow` one is played over days. `asks` counts the open requests for seats there. The table of a
`daily` deal is never shown on the page. */
export interface ClubListing {
  code: string;
  kind: "drive" | "table";
  title: string;
  game: string;
  status: "finished" | "lobby" | "playing";
  active: number;
  seats?: Array<ListedSeat | null>;
  locked?: boolean;
  slow?: boolean;
  asks?: number;
  daily?: boolean;
}

export interface ListedSeat {
  picture: string;
  member?: string | null;
  bot?: boolean;
}

/** The latest day's deal, which is today's until `ends`. `changes` rises as its tries begin and end. */
export interface TodayView {
  day: string;
  ends: number;
  changes: number;
}

/** With `patches=on`: a JSON Merge Patch against the last update, with only the fields that changed. */
export interface ClubPatch {
  type: "patch";
  seq: number;
  events: Array<ClubEvent>;
}

/** With no `member`, a key for yourself. */
export interface KeyRequest {
  member: string | null;
}

/** Equal ratings share a `place`. `trend` is 1 or -1 if the last few matches moved the rating much.

A rating is `provisional` until the fifth match. Someone `erased` has no name of their own. */
export interface StandingRow {
  member: string;
  name: string;
  picture: string;
  place: number;
  played: number;
  won: number;
  rating: number;
  trend: number;
  provisional: boolean;
  erased: boolean;
}

/** Those who have played in a season, best first. `games` are all that were played in it.

A `kept` season ended under an earlier way of rating, and none of its results has changed since. */
export interface ClubStandings {
  season: number;
  games: Array<string>;
  rows: Array<StandingRow>;
  kept: boolean;
}

/** Matches with or against a member, and how many of them the subject won. */
export interface HeadToHead {
  member: string;
  played: number;
  won: number;
}

/** A member's season. `form` is their rating before and after each of the latest times they played. */
export interface MemberRecord {
  member: string;
  played: number;
  won: number;
  rating: number;
  form: Array<number>;
  best_partner: HeadToHead | null;
  opponents: Array<HeadToHead>;
  bids: number;
  bids_made: number;
  provisional: boolean;
}

/** An `undecided` result is void because its drive gave it no winner, so its `winner` means nothing. */
export interface NumberedResult {
  number: number;
  result: MatchResult;
  season: number;
  undecided: boolean;
}

/** A finished match. `sides` holds member ids, with null for a visitor or a bot; `winner` is a side.

`id` names the match. Whoever reports it again with a higher `revision` corrects it. `bots` says that a
bot had a seat as it began. `scores` are as players say them, so where tables are played for, those left.
They are empty if nobody noted them. */
export interface MatchResult {
  id: string;
  at: number;
  game: string;
  sides: Array<Array<string | null>>;
  winner: number;
  scores?: Array<number>;
  rules?: Partial<Record<string, unknown>>;
  contracts?: Array<BidResult>;
  bots?: boolean;
  void?: boolean;
  revision?: number;
}

/** One deal's contract. `by` is the bidder's member id, or null for a visitor or a bot. */
export interface BidResult {
  by: string | null;
  bid: number;
  made: boolean;
}

/** The latest played first. If there are `more`, pass the last `number` as `before`. */
export interface ResultsPage {
  results: Array<NumberedResult>;
  more: boolean;
}

/** Whether a table `belongs` to a club or a drive. Only a member of its club is told the rest.

A visitor who has asked to be let in is told how that stands, in `asking`. */
export interface TableClub {
  belongs: boolean;
  code: string | null;
  phoneless: Array<MemberView>;
  asking: "refused" | "waiting";
}

/** The latest first. Unless `before` is null, pass it to go on searching among earlier messages. */
export interface FoundMessages {
  messages: Array<FoundMessage>;
  before: number | null;
}

export interface FoundMessage {
  seq: number;
  at: number;
  by: string | null;
  text: string;
  media?: Media | null;
  position?: Position | null;
}

/** `reached` is whether another device has connected at an address that this computer still has. */
export interface HostStatus {
  url: string;
  qr: QrCode;
  reached: boolean;
  sharing: Sharing;
  folder: string | null;
  copied: number | null;
  damaged: boolean;
  restored: Restored | null;
}

/** A QR code as SVG path data, to be filled on a square of `size` that includes the quiet zone. */
export interface QrCode {
  size: number;
  path: string;
}

/** The tunnel for friends far away. `lines` are the words of its program, which may ask for something. */
export interface Sharing {
  state: "failed" | "not_installed" | "off" | "on" | "starting" | "unavailable";
  program: string;
  lasts: boolean;
  lines: Array<string>;
}

/** How the latest restore ended. What it replaced is saved in the file `replaced`. */
export interface Restored {
  at: number;
  counts: Counts;
  replaced: string;
  failure: string;
}

export interface Counts {
  tables: number;
  clubs: number;
  drives: number;
}

/** `missing` are in the backup and not here, and `different` are in both but have changed.

`changed` names the clubs and drives among the latter. */
export interface BackupComparison {
  last_used: number;
  missing: Counts;
  different: Counts;
  changed: Array<string>;
}

/** A line for the server's host. `seated` names the people, the organisers or the desk. */
export interface Listing {
  code: string;
  status: "finished" | "lobby" | "playing" | "club" | "damaged" | "drive";
  game: string;
  title: string;
  seated: Array<string>;
  used: number;
  drive: string | null;
  solo: boolean;
}

/** `seat` is null in a link for a club or a drive. */
export interface SeatLink {
  seat: number | null;
  name: string;
  url: string;
  qr: QrCode;
}

export type ClubErrorCode = "not_member" | "not_organiser" | "club_closed" | "not_invited" | "no_way_back" | "unconfirmed" | "club_full" | "no_such_member" | "no_such_device" | "no_such_result" | "no_such_season" | "no_such_day" | "bad_zone" | "no_evening" | "bad_evening" | "bad_sides" | "bad_winner" | "bad_date" | "sides_unfit" | "undecided" | "last_organiser" | "both_seated" | "has_a_club";

export type KeyErrorCode = "bad_key";

export interface GuestName {
  name: string;
}

/** A device's identity. The id is public; only the token proves it. */
export interface Guest {
  id: string;
  name: string;
}

export interface NewGuest {
  id: string;
  name: string;
  token: string;
}

/** A table to make, by default of the game's usual size. A repeated `id` gives the same table. */
export interface NewTable {
  game: string;
  players?: number | null;
  rules?: Partial<Record<string, unknown>> | null;
  pace?: Pace;
  title?: string | null;
  sit?: boolean;
  id?: string | null;
  /** For a server started with `--create-secret`. */
  secret?: string | null;
  /** Its maker only shows it, and is nobody at the table. */
  screen?: boolean;
  /** The code of a club that you are a member of. */
  club?: string | null;
  kunukku?: boolean;
}

/** A new table, club or drive. */
export interface Created {
  code: string;
}

/** A line in the list of my tables. `last` is its latest event worth a line, and `people` names it.

`asks` counts the requests that I may answer, now or soon. `tag` is that of its latest update. */
export interface TableSummary {
  code: string;
  title: string;
  game: string;
  status: "finished" | "lobby" | "playing";
  me: string;
  seats: Array<string | null>;
  people: Partial<Record<string, PersonView>>;
  last: Event | null;
  unread: number;
  your_turn: boolean;
  asks?: number;
  alerts?: Alerts;
  solo?: "practice" | null;
  tag?: string;
}

/** A line in the list of my clubs. `last` is its latest event worth a line, and `members` names it and me.

`asks` counts the requests that I may answer. `tag` is that of its latest update. */
export interface ClubSummary {
  code: string;
  name: string;
  asks?: number;
  me?: string;
  face?: string;
  members?: Partial<Record<string, string>>;
  last?: ClubEvent | null;
  unread?: number;
  alerts?: Alerts;
  tag?: string;
}

/** A line in the list of my drives.

`asks` counts the claims that I may answer. `tag` is that of its latest update. */
export interface DriveSummary {
  code: string;
  title: string;
  game: string;
  status: "finished" | "lobby" | "playing";
  created: number;
  asks?: number;
  tag?: string;
}

/** Who this device is, if anyone, and its tables, clubs and drives, the latest first.

`damaged` holds the codes of any that cannot be opened until the store is repaired. */
export interface Me {
  guest: Guest | null;
  tables: Array<TableSummary>;
  clubs?: Array<ClubSummary>;
  drives?: Array<DriveSummary>;
  damaged?: Array<string>;
}

/** The `seq` of the last event that this guest has seen in a chat. */
export interface ReadMark {
  read: number;
}

/** A link that other devices can reach. */
export interface Invitation {
  code: string;
  url: string;
  qr: QrCode;
}

/** A key, which is shown this once. The link's fragment holds it. */
export interface KeyLink {
  key: string;
  url: string;
  qr: QrCode;
}

/** A `shared` device must give `seat`. A `lasting` link works again and again, until replaced. */
export interface TicketRequest {
  seat?: number | null;
  lasting?: boolean;
}

/** A link that moves a seat. Its fragment holds `ticket`, for `redeem`, and `name`. */
export interface Ticket {
  url: string;
  qr: QrCode;
  until: number;
}

/** A screen's pairing code, and the table that a player has sent to it, if any has. */
export interface Pairing {
  pin: string;
  until: number;
  table: string | null;
}

export interface Pin {
  pin: string;
}

/** A finished deal: its `deal_ended` event, unstamped, and the match's winner if this deal ended it. */
export interface SheetLine {
  match: number;
  game: string;
  lineup: Array<string>;
  sides: number;
  result: DealEnded;
  winner: number | null;
}

/** The table's latest finished deals, oldest first. */
export interface ScoreSheet {
  deals: Array<SheetLine>;
}

export interface Health {
  status: "ok";
}

/** `rows` are the best first, and null until you have finished your own try or the day `ends`.

`date` is in the club's zone. `table` is your own, if you have begun. `finished` are members' ids. */
export interface DailyDeal {
  date: string;
  ends: number;
  game: string;
  sides: number;
  table: string | null;
  finished: Array<string>;
  rows: Array<DailyRow> | null;
}

/** A finished try, from seat 0. The expert's has no `member`. A `new` member joined that day. */
export interface DailyRow {
  member: string | null;
  table: string;
  place: number;
  ended: DealEnded;
  new?: boolean;
}

/** A legal move for the turn at `step`, and why. `message` is the reason in English.

In a draw, `discards` are all the cards that should go, of which `move` names the first. */
export interface Hint {
  step: number;
  move: string;
  reason: HintReason;
  message: string;
  discards?: Array<Card>;
}

/** Why a hint suggests its move. */
export interface HintReason {
  code: HintCode;
  /** What fills the blanks in its sentence. */
  values: Partial<Record<string, number | string>>;
}

/** Why a hint suggests its move. */
export type HintCode = "only_move" | "allowed" | "lead_winner" | "cheapest_winner" | "cannot_win" | "partner_winning" | "draw_trumps" | "lead_safe" | "lead_low" | "return_suit" | "keep_card" | "rob_worst" | "lead_plain" | "take_the_lead" | "save_top_trump" | "stop_opponent" | "go_out" | "feed_partner" | "keep_points" | "unless_trumped" | "reveal_to_win" | "reveal_and_see" | "keep_hidden" | "keep_secret" | "call_pair" | "idle_pair" | "worth_a_bid" | "not_worth_a_bid" | "open_low" | "partner_has_bid" | "ask_redeal" | "best_suit" | "side_jack" | "raise_stakes" | "worth_a_double" | "keep_stakes" | "play_safe" | "try_seventh" | "show_jack" | "show_no_jack" | "show_support" | "show_void" | "strong_all_round" | "bid_looks_high" | "let_it_stand" | "best_chance" | "discard_weakest" | "keep_best_five" | "keep_the_rest";

/** The finished deals whose hands may be opened, oldest first. */
export interface Reviews {
  deals: Array<DealNumber>;
}

export interface DealNumber {
  match: number;
  deal: number;
}

/** A finished deal with every hand open: a moment as it was dealt, and one after each move. */
export interface Review {
  lineup: Array<string>;
  moments: Array<Moment>;
}

/** A deal between two moves: the `events` that led here, unstamped, and the `move` that comes next. */
export interface Moment {
  events: Array<Dealt | Robbed | BidMade | Passed | RedealCalled | AuctionWon | TrumpHidden | TrumpNamed | KittyTaken | Discarded | Drew | RestDealt | ThaniCalled | Doubled | Redoubled | Played | TrumpRevealed | Annulled | PairCalled | TrickWon | BestTrumpScored | DealEnded | MatchWon>;
  board: Board;
  hands: Array<Holding>;
  move?: string | null;
}

/** One moment of a review, with all that is needed to draw it. `names` are by seat. */
export interface Diagram {
  game: string;
  rules: Partial<Record<string, unknown>>;
  names: Array<string>;
  moment: Moment;
}

/** The expert's choice for each move of a deal so far, made from that seat's view alone.

It is the move made, unless another is clearly better. Each request adds a few: ask again until `done`.
`as_hinted` are the places in `moves` of the choices that a hint gives, whether or not one was asked for.
Those are not judged. `reasons` are by the place of each move that it would change. */
export interface Opinions {
  moves: Array<string>;
  done: boolean;
  as_hinted: Array<number>;
  reasons: Partial<Record<number, Comparison>>;
}

/** Two moves, each tried in the same imagined deals. `cost` is the chance that the first gave away. */
export interface Comparison {
  deals: number;
  played: Prospect;
  better: Prospect;
  cost: number;
}

/** A move's averages. `chance` is roughly that of winning the match.

For a card, `haul` is the points that the mover's side took in the deal, and `made` the share of the
deals in which the bid was made, whoever's it was. */
export interface Prospect {
  chance: number;
  made?: number | null;
  haul?: number | null;
}

/** The decisions that cost each player most in a match, of the `judged` so far. Ask again until `done`. */
export interface Costliest {
  players: Array<PlayerMistakes>;
  judged: number;
  done: boolean;
}

/** Up to three, the costliest first. It is `done` once all of this player's moves are judged. */
export interface PlayerMistakes {
  player: string;
  mistakes: Array<Mistake>;
  done: boolean;
}

/** A move, the `step`th of its deal, and the expert's `better` one.

`cost` is roughly the chance of winning the match that was lost, in percentage points. */
export interface Mistake {
  deal: number;
  step: number;
  move: string;
  better: string;
  cost: number;
}

/** A fixed deal as seat 0 sees it. `coaching` names the coach's lines for each moment. */
export interface Lesson {
  table: TableView;
  moments: Array<Moment>;
  coaching: Array<Array<string>>;
}

/** `players` are the numbers of those in `names`. A tie shares a `place`, until it is `played_off`. */
export interface EntryView {
  id: number;
  names: Array<string>;
  players: Array<number>;
  won: number;
  played: number;
  place: number;
  left: boolean;
  played_off: boolean;
}

/** A table in one round. `helper` is whoever at the desk gave the result, or 0.

With `no_winner`, its game is over and counts for nothing. */
export interface GameView {
  number: number;
  entries: Array<number>;
  winner: number | null;
  no_winner: boolean;
  helper: number;
}

export interface ResultReport {
  entry: number;
  winner: number;
}

/** `reports` are the players' own. Under `winners_up`, the winners go to table `winners_to`. */
export interface LiveGameView {
  number: number;
  entries: Array<number>;
  winner: number | null;
  no_winner: boolean;
  helper: number;
  phones: boolean;
  reports: Array<ResultReport>;
  winners_to: number | null;
}

export interface LonePlayer {
  player: number;
  name: string;
}

/** Whose phone this is, or has asked to be. `table` is the code of their table, if that is on phones.

The desk `refused` its claim, or `replaced` it as that player's phone. With `lent`, the desk has given
this member's place to another phone too. A `claim` of their own `player` ends that. A `member`'s
phone is theirs by the club's word. With `substituted`, someone else now has their place. */
export interface DrivePlace {
  player?: number | null;
  entry?: number | null;
  asks_for?: number | null;
  table?: string | null;
  refused?: boolean;
  replaced?: number | null;
  lent?: boolean;
  member?: boolean;
  substituted?: boolean;
}

/** A guest says that theirs is this player's phone. With `taken`, the player has had one already. */
export interface PhoneClaim {
  guest: string;
  player: number;
  taken: boolean;
}

export interface HelperView {
  number: number;
  name: string;
  here: boolean;
}

/** What only the desk is told. `phones` are the players who have one, and `members` those of the club.

A player whose name several members have `could_be` any who is not entered. A `rename` says which. */
export interface DeskView {
  me: number;
  helpers: Array<HelperView>;
  claims: Array<PhoneClaim>;
  phones: Array<number>;
  phone_tables: Array<number>;
  club: string | null;
  members: Partial<Record<number, string>>;
  member_names: Partial<Record<number, string>>;
  could_be: Partial<Record<number, Array<string>>>;
}

/** The events after your cursor, and how things now stand.

An entry is `side` people, and `sizes` are the tables that those present would fill. `entries` are best
first. Those in `out` fitted no table in this round, and those who are `alone` wait for partners.
`desk_empty` says that every helper has lost their place, since it rested on a member who has gone.
`draw` names this round's draw. `play_offs` are the places that the last rounds were played for. */
export interface DriveUpdate {
  type: "update";
  seq: number;
  tag: string;
  now: number;
  events: Array<DriveEvent>;
  reset: boolean;
  code: string;
  status: "finished" | "lobby" | "playing";
  round: number;
  draw: number;
  play_offs: Array<number>;
  settings: DriveSettings;
  side: number;
  sizes: Array<number>;
  entries: Array<EntryView>;
  tables: Array<LiveGameView>;
  out: Array<number>;
  alone: Array<LonePlayer>;
  you: DrivePlace;
  desk: DeskView | null;
  desk_empty: boolean;
}

/** `players` is a full table. With `phones`, tables play on phones unless the desk says otherwise.

While `door_open`, people may enter themselves. */
export interface DriveSettings {
  game: string;
  players: number;
  rounds: number;
  movement: Movement;
  rules: Partial<Record<string, unknown>>;
  title: string;
  /** The wins that take it; 0 is no jackpot. */
  jackpot: number;
  /** For first place, second and so on. */
  prizes: Array<string>;
  phones: boolean;
  door_open: boolean;
}

/** With `patches=on`: a JSON Merge Patch against the last update, with only the fields that changed. */
export interface DrivePatch {
  type: "patch";
  seq: number;
  events: Array<DriveEvent>;
}

/** Every round so far, from the first, and the `draw` of each. */
export interface DriveRounds {
  rounds: Array<Array<GameView>>;
  draws: Array<number>;
}

/** The scores at a table on phones, in the order of its entries. In Fifty-Six, the tables left. */
export interface TableScores {
  number: number;
  scores: Array<number>;
}

export interface DriveScores {
  round: number;
  tables: Array<TableScores>;
}

/** A drive to make, with the fields of `DriveSettings`. A repeated `id` gives the same drive. */
export interface NewDrive {
  game: string;
  players: number;
  rounds: number;
  movement: Movement;
  rules?: Partial<Record<string, unknown>> | null;
  title?: string | null;
  /** The wins that take it; 0 is no jackpot. */
  jackpot?: number;
  /** For first place, second and so on. */
  prizes?: Array<string>;
  phones?: boolean;
  door_open?: boolean;
  /** The code of a club whose season it counts for. */
  club?: string | null;
  id?: string | null;
  /** For a server started with `--create-secret`. */
  secret?: string | null;
}

export type DriveErrorCode = "not_desk" | "last_helper" | "drive_full" | "door_closed" | "already_entered" | "same_name" | "is_waiting" | "has_left" | "entered_too_often" | "wrong_count" | "no_such_entry" | "has_played" | "not_started" | "started" | "drive_over" | "too_few" | "other_round" | "results_missing" | "too_few_rounds" | "no_tie" | "played_off" | "other_draw" | "no_such_game" | "not_at_table" | "not_your_table" | "settled" | "round_over" | "disputed";

export type ListErrorCode = "list_not_text" | "list_empty" | "list_too_long" | "list_long_cell" | "list_row_doubt" | "list_column_doubt";

/** What a list holds. `entered` counts the rows that were new, and is 0 for a preview. */
export interface ListRead {
  entered: number;
  rows: Array<ListedRow>;
  skipped: Array<SkippedRow>;
  columns: Array<ListColumn>;
  doubts: Array<Doubt>;
}

/** A `repeat` was entered before, and is not entered again. They may have `left` since.

In a club's drive, `members` gives the member whom each name is taken for. */
export interface ListedRow {
  row: number;
  names: Array<string>;
  text: string;
  repeat: boolean;
  left: boolean;
  members: Array<string | null>;
}

/** One that is left out. `names` are those that keeping it would enter. */
export interface SkippedRow {
  row: number;
  text: string;
  reason: "absent" | "dropped" | "header" | "heading" | "no_name";
  names: Array<string>;
}

/** One that holds anything. `samples` are its first few cells. */
export interface ListColumn {
  column: number;
  heading: string;
  role: "first_name" | "name" | "other" | "status" | "surname";
  samples: Array<string>;
}

/** It has a `row` or a `column`. `text` quotes that, or gives the name that is there twice. */
export interface Doubt {
  cause: Cause;
  text: string;
  row: number | null;
  column: number | null;
}

/** Why a column or a row is in doubt. */
export type Cause = "no_header" | "unknown_heading" | "same_people" | "not_a_name" | "unclear" | "too_many" | "absent" | "no_name" | "long_name" | "garbled" | "listed_twice" | "in_drive" | "left_out";
