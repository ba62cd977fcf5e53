import { useState } from "preact/hooks";
import { reviewPath } from "../../chat/diagram";
import { t } from "../../i18n";
import { cardLabel } from "../../i18n/cards";
import { describe, describeStakes } from "../../i18n/events";
import { sayMove } from "../../i18n/moves";
import { capitalised, sayWhy } from "../../i18n/sentences";
import type { People } from "../../model/lineup";
import type { DealNumber, Event, Moment, Opinions, Review, Reviews } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Picker } from "../../ui/fields";
import { IconButton } from "../../ui/Icon";
import { attempt } from "../../ui/notes";
import { useResource } from "../../ui/resource";
import { SheetFrame } from "../../ui/Sheet";
import { actionLabel } from "../room/actions";
import { useRoom } from "../room/room";
import { openSheet } from "../sheet";
import { AtTable } from "./AtTable";
import { sayReason, stamped } from "./moves";
import { OpenHands } from "./OpenHands";
import { Auction, differencesIn, eventsOf, Findings, wholeDeal } from "./Overview";
import { PositionActions } from "./PositionActions";
import { downloadRecord, useOpinions } from "./reviews";
import { SendPosition, useChats } from "./Sending";
import { useTelevision } from "./television";
import "./review.css?later";

/** A finished deal with every hand open. */
export function ReviewSheet({
  table,
  match,
  deal,
  step = 0,
}: DealNumber & { table?: string; step?: number }) {
  return (
    <AtTable code={table} title={t("review.title", { deal })}>
      <DealReview key={`${match} ${deal}`} match={match} deal={deal} firstStep={step} />
    </AtTable>
  );
}

/** Step 0 is the whole deal, and step N the Nth move. */
function DealReview({ match, deal, firstStep }: DealNumber & { firstStep: number }) {
  const room = useRoom();
  const { code: table, people } = room.table;
  const path = reviewPath({ table, match, deal });
  const review = useResource<Review>(path);
  const opinions = useOpinions(path);
  const [wantedStep, setStep] = useState(firstStep);
  const [isSending, setSending] = useState(false);
  const step = Math.min(wantedStep, (review?.moments.length ?? 1) - 1);
  const whole = review && wholeDeal(review);
  const before = step ? review?.moments[step - 1] : whole;
  const after = step ? review?.moments[step] : whole;
  const title = t("review.title", { deal });
  const position = { table, match, deal, step: review && before ? review.moments.indexOf(before) : 0 };
  const tv = useTelevision(position);
  const chats = useChats();
  if (!review || !before || !after) return <SheetFrame title={title} />;
  if (isSending) return <SendPosition {...{ position, chats }} onDone={() => setSending(false)} />;

  const expert = opinions.moves[step - 1];
  const otherwise = expert === before.move ? undefined : expert;
  const isJudged = step > 0 && !before.board.settled && before.board.phase !== "draw";
  const agreement = opinions.as_hinted.includes(step - 1) ? "review.as_hinted" : "review.agrees";
  const verdict = otherwise
    ? t("review.expert", { move: sayMove(otherwise) })
    : t(expert ? agreement : "review.thinking");
  const reason = opinions.reasons[step - 1];
  const names = review.lineup.map((id) => room.name(id));
  const events = step
    ? stamped(after, review.lineup)
    : eventsOf(review).filter((it) => it.type === "deal_ended" && it.result !== "played");
  const [move = step ? "" : t("review.opening"), ...sequel] = events.map((event) => inFull(event, people));
  const footer = (
    <div class="review-foot">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: with large text it scrolls. */}
      <div class={classes("review-words", !step && "result-only")} role="status" tabIndex={0}>
        <p>{move}</p>
        {isJudged && <p class={classes("verdict", otherwise && "differs")}>{verdict}</p>}
        {otherwise && reason && <p class="reason">{sayReason(reason, before, otherwise, names)}</p>}
        {sequel.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <Stepper review={review} opinions={opinions} step={step} onStep={setStep} />
    </div>
  );
  return (
    <SheetFrame title={title} footer={footer}>
      <Standing moment={after} lineup={review.lineup} showsBid={step > 0} />
      {!step && <Auction review={review} />}
      <OpenHands lineup={review.lineup} before={before} after={after} otherwise={otherwise} />
      <PositionActions
        {...{ position, tv }}
        onSend={chats.table || chats.club ? () => setSending(true) : undefined}
      />
      {!step && <Findings review={review} opinions={opinions} onStep={setStep} />}
      <p class="caption">{t("review.about")}</p>
      <OtherDeals match={match} deal={deal} />
    </SheetFrame>
  );
}

function Standing({ moment, lineup, showsBid }: { moment: Moment; lineup: string[]; showsBid: boolean }) {
  const { turn_up, bidder, bid, needed, taken, tricks } = moment.board;
  const trump = moment.board.trump ?? moment.hands[bidder ?? -1]?.hidden?.suit;
  const room = useRoom();
  const goal = tricks?.length && needed ? t("board.progress", { taken: taken ?? 0, needed }) : bid;
  const facts = [
    trump && capitalised(t("guide.trumps", { suit: t(`suit.${trump}`) })),
    turn_up && t("chat.turned_up", { card: cardLabel(turn_up) }),
    showsBid && bid && room.label(lineup[bidder ?? -1]),
    showsBid && goal,
  ].filter(Boolean);
  if (!facts.length && !showsBid) return null;
  return <p class="caption review-state">{facts.join(" · ") || t("round.auction")}</p>;
}

function inFull(event: Event, people: People): string {
  return [
    describe(event, people),
    event.type === "trick_won" && sayWhy(event.why),
    event.type === "deal_ended" && describeStakes(event),
  ]
    .filter(Boolean)
    .join(" · ");
}

interface StepperProps {
  review: Review;
  opinions: Opinions;
  step: number;
  onStep(step: number): void;
}

function Stepper({ review, opinions, step, onStep }: StepperProps) {
  const last = review.moments.length - 1;
  const differences = differencesIn(review, opinions);
  const next = differences.find((each) => each > step) ?? differences[0];
  const count = differences.length;
  return (
    <>
      <div class="stepper">
        <IconButton icon="back" label={t("review.back")} onClick={() => onStep(Math.max(0, step - 1))} />
        <div class="track">
          {differences.map((each) => (
            <i key={each} style={{ left: `${(100 * each) / last}%` }} />
          ))}
          <input
            type="range"
            aria-label={t("review.step")}
            max={last}
            value={step}
            onInput={({ currentTarget }) => onStep(Number(currentTarget.value))}
          />
        </div>
        <IconButton
          icon="back"
          label={t("review.forward")}
          onClick={() => onStep(Math.min(last, step + 1))}
        />
      </div>
      <Button disabled={!count} onClick={() => onStep(next ?? step)}>
        {count
          ? t("review.differences", { count })
          : t(opinions.done ? "review.no_differences" : "review.thinking")}
      </Button>
    </>
  );
}

function OtherDeals({ match, deal }: DealNumber) {
  const room = useRoom();
  const table = room.table.code;
  const deals = useResource<Reviews>(`/tables/${table}/reviews`)?.deals ?? [];
  const shown = deals.find((each) => each.match === match && each.deal === deal);
  return (
    <div class="stacked">
      <Button onClick={() => openSheet({ name: "costliest", table, match })}>{t("review.costliest")}</Button>
      {shown && deals.length > 1 && (
        <Picker
          label={t("review.choose")}
          value={shown}
          options={deals.map((each) => [each, t("review.deal", { ...each })])}
          onChange={(chosen) => openSheet({ name: "review", table, ...chosen })}
        />
      )}
      <Button look="plain" onClick={() => attempt(downloadRecord(room, match))}>
        {actionLabel("record")}
      </Button>
    </div>
  );
}
