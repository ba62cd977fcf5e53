import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { sayRefusal } from "../../i18n/notes";
import type { ErrorReply } from "../../net/protocol";
import { useRoom } from "../../state/room";
import { linkTo } from "../../state/route";
import { recall } from "../../state/storage";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { NameField, requireName } from "../../ui/NameField";
import { Note } from "../../ui/Note";
import { BackLink, Page } from "../Page";

/** Before the table has loaded, or when it will not have us. */
export function Doorstep() {
  const { feed } = useRoom();
  const refusal = feed.refusal.value;
  return (
    <Page>
      <header class="bar">
        <BackLink />
        <h1>{t("app.name")}</h1>
      </header>
      <Note />
      <div class="doorstep scrolls">
        <p role="status">
          {refusal
            ? sayRefusal(refusal)
            : t(feed.link.value === "down" ? "install.offline" : "link.connecting")}
        </p>
        {refusal?.code === "locked" && <Knock values={refusal.values} />}
        {refusal && (
          <a class="button" {...linkTo("/")}>
            {t("door.home")}
          </a>
        )}
      </div>
      {feed.link.value === "connecting" && !recall("known", false) && <EarlyJoin />}
    </Page>
  );
}

/** On a slow network, a newcomer can type their name while the table is still on its way. */
function EarlyJoin() {
  const room = useRoom();
  const sit = () => {
    const name = requireName();
    if (name) room.join(name, { type: "sit" }, { rename: false });
  };
  return (
    <Form class="join early" onSubmit={sit}>
      <div class="inline-form">
        <NameField />
        <Button look="primary">{t("action.sit")}</Button>
      </div>
    </Form>
  );
}

/** A locked table still lets a player ask for their own seat. */
function Knock({ values }: Pick<ErrorReply, "values">) {
  const room = useRoom();
  const [sent, setSent] = useState(false);
  const seats = (values.seats ?? []) as Array<string | null>;
  const ask = async (name: string, seat: number) => {
    setSent(true);
    await room.join(name, { type: "claim", seat }, { rename: false });
    room.feed.connection.open();
    setSent(false);
  };
  if (values.asking) return <p class="private">{t("ask.waiting")}</p>;
  return (
    <>
      <p>{t("door.yours")}</p>
      <div class="buttons">
        {seats.map(
          (name, seat) =>
            name && (
              <Button key={seat} look="primary" disabled={sent} onClick={() => ask(name, seat)}>
                {name}
              </Button>
            ),
        )}
      </div>
    </>
  );
}
