import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../../device/storage";
import { t } from "../../../i18n";
import type { DriveUpdate } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { Form, TextField } from "../../../ui/Form";
import { IconButton } from "../../../ui/Icon";
import { Note } from "../../../ui/Note";
import { usePaced } from "../../../ui/paced";
import { useResource } from "../../../ui/resource";
import { navigate } from "../../../ui/route";
import { keyInAddress, watchKeyInAddress } from "../../keyInAddress";
import { NameField, requireName } from "../../NameField";
import { Page } from "../../Page";
import { switches } from "../../preferences";
import { openSheet } from "../../sheet";
import { Banners } from "../Banners";
import { useSession } from "../drive";
import { Header } from "../parts";
import { Questions } from "../Questions";
import { Standings } from "../Standings";
import { MyGame } from "./MyGame";
import { Setbacks } from "./Setbacks";
import { Welcome } from "./Welcome";

export function PlayerPage() {
  const session = useSession();
  const { you, round, status, entries, code } = session.drive;
  const [isHelping, setHelping] = useState(() => !!keyInAddress());
  const [showsStandings, setShowsStandings] = useState(false);
  const { player: followed = 0 } = session.following.value;
  const hasLostDesk = session.hasLostDesk.value;
  const isKnown = !!you.player || entries.some(({ players }) => players.includes(followed));
  useEffect(() => watchKeyInAddress(() => setHelping(true)), []);
  useEffect(() => {
    if (round && switches.vibration.value && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(200);
  }, [round]);
  useEffect(() => {
    // Once for each table, so that the way back to this page stays open.
    if (!you.table || isHelping || hasLostDesk || recall(`drive.${code}.seated`, "") === you.table) return;
    remember(`drive.${code}.seated`, you.table);
    navigate(`/t/${you.table}`);
  }, [you.table, hasLostDesk]);
  return (
    <Page look="drive">
      <Header>
        <IconButton
          icon="settings"
          label={t("action.settings")}
          onClick={() => openSheet({ name: "settings" })}
        />
      </Header>
      <Banners session={session} />
      <Note />
      <Questions />
      <div class="scrolls">
        <Setbacks />
        {isHelping ? <JoinDesk /> : isKnown ? <MyGame /> : <Welcome />}
        {(showsStandings || status === "finished") && <AllStandings />}
        <div class="panel buttons">
          {status === "playing" && !showsStandings && (
            <Button onClick={() => setShowsStandings(true)}>{t("drive.standings")}</Button>
          )}
          <Button look="plain" onClick={() => setHelping(!isHelping)}>
            {isHelping ? t("ui.cancel") : t("drive.key.join")}
          </Button>
        </div>
      </div>
    </Page>
  );
}

/** A full hall's results come in a rush, and each reading is of the whole hall. */
const STANDINGS_PACE_MS = 3000;

/** This phone is sent only its own table, so it reads the rest again after any change. */
function AllStandings() {
  const { drive, following } = useSession();
  const { code, seq, you } = drive;
  const mine = you.entry ?? following.value.entry;
  const whole = useResource<DriveUpdate>(`/drives/${code}`, usePaced(seq, STANDINGS_PACE_MS));
  return <div class="panel">{whole && <Standings drive={whole} mine={mine} />}</div>;
}

function JoinDesk() {
  const session = useSession();
  const [key, setKey] = useState("");
  useEffect(() => watchKeyInAddress(setKey), []);
  const join = () => {
    const name = requireName();
    if (name) session.sendAs(name, { type: "link", key: key || "?" });
  };
  return (
    <Form class="panel stacked" onSubmit={join}>
      <NameField />
      <TextField label={t("drive.key.key")} value={key} onText={setKey} inputMode="numeric" />
      <Button look="primary">{t("drive.key.join")}</Button>
    </Form>
  );
}
