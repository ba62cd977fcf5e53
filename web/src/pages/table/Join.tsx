import { t } from "../../i18n";
import { actionLabel } from "../../state/actions";
import { me as device } from "../../state/guest";
import { useRoom } from "../../state/room";
import { openSheet } from "../../state/route";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { NameField, requireName } from "../../ui/NameField";

/** The way in for someone with no seat: a name, if they are new here, and one tap. */
export function Join() {
  const room = useRoom();
  const { table, me, missing } = room;
  const busy = table.queue.includes(me ?? "") || table.asks.some(({ by }) => by === me) || missing;
  if (room.isRemoved) return <p class="join removed">{t("error.removed")}</p>;
  if (room.isSeated || busy) return null;
  const type = table.status === "lobby" && table.seats.includes(null) ? "sit" : "queue";
  // A device can come with a name that its holder never gave, such as that of a seat it once asked for.
  const asksName = !me || (!table.people[me] && !!device.value?.guest);
  const join = (order?: { type: typeof type }) => {
    const name = requireName();
    if (name) room.join(name, order);
  };
  return (
    <Form class="join" onSubmit={() => (asksName ? join({ type }) : room.send({ type }))}>
      <div class="inline-form">
        {asksName && <NameField />}
        <Button look="primary">{actionLabel(type)}</Button>
      </div>
      <div class="buttons">
        {!me && (
          <Button look="plain" onClick={() => join()}>
            {t("join.watch")}
          </Button>
        )}
        {table.seats.some(Boolean) && (
          <Button look="plain" onClick={() => openSheet({ name: "people" })}>
            {t("join.have_seat")}
          </Button>
        )}
      </div>
    </Form>
  );
}
