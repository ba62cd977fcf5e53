import { useState } from "preact/hooks";
import { eraseMe, lastClubs } from "../../device/guest";
import { forgetAll } from "../../device/storage";
import { t } from "../../i18n";
import { listed } from "../../i18n/names";
import { sayRefusal } from "../../i18n/sentences";
import { replyOf } from "../../net/api";
import { Button } from "../../ui/Button";
import { tell } from "../../ui/notes";
import { closeSheet } from "../../ui/route";
import { AreYouSure } from "../../ui/Sheet";
import { useSceneIfAny } from "../../ui/scene";
import { loadExtras } from "../chat/later";
import { useRoom } from "../room/room";
import { openSheet } from "../sheet";
import { Holder } from "../table/Holder";
import { ForHolder } from "./Who";

/** At a table where the phone has several people it is for one of them, unless it is for `everyone`. */
export function Erase({ everyone }: { everyone?: string[] }) {
  const people = useSceneIfAny()?.feed.update.value?.people;
  if (everyone || !people?.length) return <EraseDevice known={everyone ?? []} />;
  return (
    <ForHolder>
      <ErasePerson />
    </ForHolder>
  );
}

function ErasePerson() {
  const room = useRoom();
  const name = room.name(room.holder);
  const everyone = room.hand.people.map((person) => room.name(person));
  const erase = () => {
    // Left open, it would go on to offer the next person's deletion under the same finger.
    closeSheet();
    room.send({ type: "erase" }).then((isDone) => isDone && tell(t("erase.done")));
  };
  return (
    <AreYouSure action={t("erase.one", { name })} warning={t("erase.one.warning", { name })} onSure={erase}>
      <Holder />
      <Button look="plain" onClick={() => openSheet({ name: "erase", everyone })}>
        {t("erase.everyone")}
      </Button>
    </AreYouSure>
  );
}

/** The server says who shares the phone at any table. Nobody is deleted before they have been named here. */
function EraseDevice({ known }: { known: string[] }) {
  const [names, setNames] = useState(known);
  const erase = async (query = ""): Promise<unknown> => {
    const refusal = await eraseMe(query).then(() => null, replyOf);
    if (!refusal) {
      forgetAll();
      loadExtras().then(
        ({ uploads }) => uploads.forgetAll(),
        () => undefined,
      );
      return location.replace("/");
    }
    if (refusal.code !== "which_person") return tell(sayRefusal(refusal));
    const unnamed = (refusal.values.names as string[]).filter((name) => !names.includes(name));
    return unnamed.length ? setNames([...names, ...unnamed]) : erase("?everyone=on");
  };
  return (
    <AreYouSure
      key={names.length}
      action={t(names.length ? "erase.everyone" : "settings.erase")}
      warning={names.length ? t("erase.everyone.warning", { names: listed(names) }) : t("confirm.erase")}
      onSure={() => erase()}
    >
      {lastClubs.value.length > 0 && <p>{t("confirm.erase.clubs")}</p>}
      {/* A phone may have been let in as the wrong person, so it says who goes. */}
      {lastClubs.value.map(({ code, name, me = "", members }) => (
        <p key={code}>
          <bdi>{name}</bdi>: <b>{members?.[me]}</b>
        </p>
      ))}
      <p class="caption">{t("confirm.erase.moved")}</p>
    </AreYouSure>
  );
}
