import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { HandView } from "../cards/HandView";
import { Announcer } from "../chat/Announcer";
import { Log } from "../chat/Log";
import { t } from "../i18n";
import { replyOf } from "../net/api";
import type { Lesson } from "../net/protocol";
import { BackLink, Page } from "../pages/Page";
import { MoveButtons } from "../pages/table/MoveButtons";
import { ActionOffer } from "../pages/table/Offers";
import { Pinned } from "../pages/table/Pinned";
import { TurnBar } from "../pages/table/TurnBar";
import { loadMe, me } from "../state/guest";
import { rescueFocus } from "../state/input";
import { gameName } from "../state/people";
import { RoomContext } from "../state/room";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Form, TextField } from "../ui/Form";
import { useResource } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { Note } from "../ui/Note";
import { useTableMaker } from "../ui/tableMaker";
import { Classroom } from "./classroom";

/** A guided deal, drawn with the real table's parts. */
export function LessonPage({ game }: { game: string }) {
  const lesson = useResource<Lesson>(`/lessons/${game}`);
  const [round, setRound] = useState(0);
  const room = useMemo(() => lesson && new Classroom(lesson), [lesson, round]);
  useLayoutEffect(() => room?.open(), [room]);
  useEffect(() => void loadMe().catch(replyOf), []);
  const begun = room?.feed.update.value && room;
  return (
    <Page look={classes("table lesson", begun?.hand.isMyTurn && "my-turn")}>
      <header class="bar">
        <BackLink />
        <h1>{t("lesson.title", { game: gameName(game) })}</h1>
        <IconButton icon="undo" label={t("lesson.again")} onClick={() => setRound(round + 1)} />
      </header>
      {begun ? (
        <RoomContext.Provider key={round} value={begun}>
          <GuidedTable room={begun} />
        </RoomContext.Provider>
      ) : (
        <Note />
      )}
    </Page>
  );
}

function GuidedTable({ room }: { room: Classroom }) {
  const { game, settings } = room.table;
  const awaits = room.awaits.value;
  useEffect(() => rescueFocus(".go-on button", ".turn-buttons button", ".playable", ".graduate .primary"));
  return (
    <>
      {/* Its buttons open a real table's sheets. */}
      <fieldset disabled>{game && <Pinned board={game} />}</fieldset>
      <div class="middle">
        <Log>
          {awaits === "learner" && <ActionOffer names={["skip"]} />}
          <MoveButtons asked />
        </Log>
      </div>
      <div class="dock">
        <Note />
        {awaits === "nothing" ? (
          <RealGame game={settings.game} players={settings.players} />
        ) : (
          <>
            {awaits === "tap" ? (
              <div class="go-on">
                <Button look="primary" onClick={() => room.goOn()}>
                  {t("lesson.next")}
                </Button>
              </div>
            ) : (
              <TurnBar />
            )}
            <HandView />
          </>
        )}
      </div>
      <Announcer />
    </>
  );
}

/** One tap to a table of novices. A name is welcome but not needed. With one `id`, a repeat makes no second table. */
function RealGame(table: { game: string; players: number }) {
  const [name, setName] = useState("");
  const { busy, secretField, make } = useTableMaker();
  const submit = () => make(me.value?.guest?.name ?? (name.trim() || t("lesson.learner")), table, "novice");
  return (
    <Form class="stacked graduate" onSubmit={submit}>
      {!me.value?.guest && (
        <TextField label={t("lesson.name")} value={name} onText={setName} autocapitalize="words" />
      )}
      {secretField}
      <Button look="primary" disabled={busy}>
        {t("lesson.play")}
      </Button>
    </Form>
  );
}
