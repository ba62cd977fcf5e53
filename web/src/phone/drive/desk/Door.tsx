import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { listed } from "../../../i18n/names";
import { counting, namesIn } from "../../../model/drive";
import { matches } from "../../../model/spelling";
import { newId } from "../../../net/api";
import { Button } from "../../../ui/Button";
import { Form, TextField } from "../../../ui/Form";
import { Icon } from "../../../ui/Icon";
import { drawSheet } from "../../sheet";
import { useSession } from "../drive";
import { Claims } from "./Claims";
import { EntrySheet } from "./EntrySheet";
import { ListSheet } from "./list/ListSheet";
import { MembersSheet } from "./MembersSheet";
import { InviteSheet } from "./Menu";
import { StartFoot } from "./Tables";

export function Door() {
  const session = useSession();
  const { status, desk } = session.drive;
  return (
    <>
      <div class="scrolls">
        <Claims session={session} />
        {status !== "finished" && (
          <div class="panel stacked">
            <EntryForm />
            <div class="buttons">
              {desk?.club && (
                <Button onClick={() => drawSheet(<MembersSheet />)}>{t("drive.door.members")}</Button>
              )}
              <Button onClick={() => drawSheet(<ListSheet />)}>{t("drive.door.list")}</Button>
              <Button onClick={() => drawSheet(<InviteSheet />)}>{t("drive.door.qr")}</Button>
            </div>
          </div>
        )}
        <Entries />
      </div>
      {status === "lobby" && <StartFoot />}
    </>
  );
}

function EntryForm() {
  const session = useSession();
  const { side, status } = session.drive;
  const [typed, setTyped] = useState<string[]>([]);
  const names = namesIn(typed, side);
  const submit = async () => {
    document.getElementById("player-1")?.focus();
    if (!names.length) return;
    // Cleared at once, so that the queue moves on with no Wi-Fi. What is refused comes back.
    setTyped([]);
    const id = newId();
    const isEntered = await session.send({ type: "enter", names }, id);
    const isAsked = session.questions.value.some(({ mine }) => mine.id === id);
    if (!isEntered && !isAsked) setTyped((since) => (since.length ? since : typed));
  };
  return (
    <Form class="inline-form" onSubmit={submit}>
      {counting(side).map((number) => (
        <TextField
          key={number}
          id={`player-${number}`}
          label={t("drive.door.player", { number })}
          value={typed[number - 1] ?? ""}
          onText={(text) => setTyped(Object.assign([...typed], { [number - 1]: text }))}
          autocapitalize="words"
        />
      ))}
      <Button look="primary">{t("drive.door.enter")}</Button>
      <p class="caption whole-row">
        {side > 1 && t("drive.door.alone")} {status === "playing" && t("drive.door.late")}
      </p>
    </Form>
  );
}

/** The latest first, so that whoever was just entered is in view. */
function Entries() {
  const session = useSession();
  const { entries, alone, desk } = session.drive;
  const [sought, setSought] = useState("");
  const shown = entries.filter(({ id, names }) => matches(`${id} ${names.join(" ")}`, sought));
  const unsent = session.unsent.flatMap((it) => (it.type === "enter" ? it : []));
  return (
    <section class="panel stacked">
      <h2>{t("drive.entries", { number: entries.filter(({ left }) => !left).length })}</h2>
      {entries.length > 8 && <TextField label={t("drive.door.search")} value={sought} onText={setSought} />}
      <ul class="drive-list">
        {unsent.map(({ id, names = [] }) => (
          <li key={id} class="line">
            <Icon name="clock" /> <bdi>{listed(names)}</bdi>
          </li>
        ))}
        {alone.map(({ player, name }) => (
          <li key={`alone ${player}`} class="line">
            <span>
              {t("drive.alone", { names: name })} <Members players={[player]} />
            </span>
            <Button
              label={t("drive.door.remove", { name })}
              onClick={() => session.send({ type: "strike_off", player })}
            >
              <Icon name="close" />
            </Button>
          </li>
        ))}
        {shown
          .sort((a, b) => b.id - a.id)
          .map(({ id, names, players, left }) => (
            <li key={id}>
              <button type="button" class="line" onClick={() => drawSheet(<EntrySheet id={id} />)}>
                <small>{id}</small>
                <span>
                  <bdi>{listed(names)}</bdi> {left && <small>{t("drive.left")}</small>}
                  <Members players={players} />
                </span>
                {players.some((it) => desk?.phones.includes(it)) && (
                  <Icon name="phone" label={t("drive.door.has_phone")} />
                )}
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}

/** Whose games count in the club. */
function Members({ players }: { players: number[] }) {
  const { desk } = useSession().drive;
  const names = players.flatMap((it) => desk?.member_names[it] ?? []);
  return (
    <>
      {names.length > 0 && <small class="taken-for">{t("drive.door.member", { name: listed(names) })}</small>}
      {players.some((it) => desk?.could_be[it]) && <b class="taken-for">{t("drive.door.which_member")}</b>}
    </>
  );
}
