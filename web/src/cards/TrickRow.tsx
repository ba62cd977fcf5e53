import { t } from "../i18n";
import type { Card } from "../net/protocol";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { CardFace, CardSlot } from "./Card";

export interface Place {
  seat: number;
  name: string;
  /** Missing while the seat has yet to play. */
  card?: Card;
  /** On its way to the table. */
  sending?: boolean;
}

interface Props {
  places: Place[];
  winning: number | null;
  turn?: number | null;
}

/** The cards of one trick in the order played, each above its player's name. */
export function TrickRow({ places, winning, turn }: Props) {
  const columns = places.length <= 5 ? Math.max(places.length, 3) : Math.ceil(places.length / 2);
  return (
    <ol class="trick-row" style={{ "--columns": columns }}>
      {places.map(({ seat, name, card, sending }) => (
        <li key={seat} class={classes(seat === winning && "winning", seat === turn && !card && "awaited")}>
          {card ? <CardFace card={card} /> : <CardSlot />}
          <span class="clipped" dir="auto">
            {sending && <Icon name="clock" label={t("chat.sending")} />}
            {name}
          </span>
        </li>
      ))}
    </ol>
  );
}
