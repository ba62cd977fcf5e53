import { useState } from "preact/hooks";
import { CardFace } from "../cards/Card";
import { SUITS, suitSymbol } from "../cards/names";
import { t } from "../i18n";
import type { Key } from "../i18n/catalogue";
import { capitalised, sayRule } from "../i18n/notes";
import { query } from "../net/api";
import type { GameInfo, Suit, SuitOrder } from "../net/protocol";
import { gameName } from "../state/people";
import { useRoom } from "../state/room";
import { useResource } from "../ui/hooks";
import { Frame } from "./Frame";
import { Chips } from "./fields";
import { optionsFor, settingOf } from "./options";

const TWENTY_FIVE: Key[] = ["guide.25.aim", "guide.25.order", "guide.25.follow", "guide.25.renege"];
const TWENTY_EIGHT: Key[] = [
  "guide.28.aim",
  "guide.28.auction",
  "guide.28.hide",
  "guide.28.play",
  "guide.28.score",
];
const GUIDES: Partial<Record<string, Key[]>> = {
  25: TWENTY_FIVE,
  45: TWENTY_FIVE,
  28: TWENTY_EIGHT,
  29: ["guide.28.aim", "guide.29.auction", "guide.29.name", "guide.28.play", "guide.29.score"],
};

export function Rules() {
  const { settings, differences } = useRoom().table;
  const info = useResource<GameInfo[]>("/games")?.find(({ name }) => name === settings.game);
  const sizeNote = t.maybe(`guide.${settings.game}.for_${settings.players}`);
  // A rule that is off, as it usually is, would only be noise.
  const inForce = (info ? optionsFor(info, settings) : []).filter(
    (it) => it.key in differences || settingOf(it, settings),
  );
  return (
    <Frame title={t("guide.title", { game: gameName(settings.game) })}>
      <CardOrder />
      <h2>{t("guide.this_table")}</h2>
      <ul class="in-force">
        {inForce.map((option) => (
          <li key={option.key}>
            {sayRule(option.key, settingOf(option, settings))}{" "}
            {option.key in differences && <span class="badge your-turn">{t("guide.house_rule")}</span>}
          </li>
        ))}
      </ul>
      <h2>{t("guide.how")}</h2>
      {GUIDES[settings.game]?.map((key) => (
        <p key={key}>{t(key)}</p>
      ))}
      {sizeNote && <p>{sizeNote}</p>}
    </Frame>
  );
}

/** Each suit from best to worst, for the present trump or, when there is none to see, one of the reader's choice. */
function CardOrder() {
  const { table, hand } = useRoom();
  const [chosen, choose] = useState<Suit>("H");
  const known = table.game?.trump ?? hand.visible?.hidden?.suit;
  const order = useResource<SuitOrder[]>(`/tables/${table.code}/order${query({ trump: known ?? chosen })}`);
  return (
    <section>
      <h2>{t("guide.order")}</h2>
      {!known && (
        <Chips
          label={t("guide.if_trump")}
          value={chosen}
          options={SUITS.map((suit) => [suit, suitSymbol(suit)])}
          onChange={choose}
        />
      )}
      {order?.map(({ suit, trump, cards }) => (
        <div key={suit}>
          <h3>{capitalised(trump ? t("guide.trumps", { suit: t(`suit.${suit}`) }) : t(`suit.${suit}`))}</h3>
          <ol class="order">
            {cards.map(({ card, points }) => (
              <li key={card}>
                <CardFace card={card} />
                {points > 0 && <small>{t("board.points", { count: points })}</small>}
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
