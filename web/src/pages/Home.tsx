import { useEffect, useState } from "preact/hooks";
import { CardFace } from "../cards/Card";
import { t } from "../i18n";
import { replyOf } from "../net/api";
import type { Card, GameInfo } from "../net/protocol";
import { loadMe, me } from "../state/guest";
import { tell } from "../state/note";
import { gameName } from "../state/people";
import { markSaved } from "../state/reading";
import { navigate, openSheet } from "../state/route";
import { LessonLinks } from "../teach/links";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/Form";
import { useResource } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { NameField, requireName } from "../ui/NameField";
import { Note } from "../ui/Note";
import { MyTables } from "./MyTables";
import { Page } from "./Page";
import "./home.css";

const REFRESH_MS = 10_000;
/** Decoration for each game's button. */
const EMBLEMS: Partial<Record<string, Card[]>> = {
  25: ["AH", "5C"],
  45: ["JS", "5D"],
  28: ["9H", "JS"],
  29: ["QD", "KD"],
};

export function Home() {
  const games = useResource<GameInfo[]>("/games");
  useEffect(keepTablesFresh, []);
  const tables = me.value?.tables ?? [];
  return (
    <Page look="home">
      <header class="bar">
        <img src="/icon.svg" alt="" width="34" height="34" />
        <h1>{t("app.name")}</h1>
        <IconButton
          icon="settings"
          label={t("action.settings")}
          onClick={() => openSheet({ name: "settings" })}
        />
      </header>
      <Note />
      <div class="scrolls">
        {tables.length > 0 ? <MyTables tables={tables} /> : <p class="tagline">{t("home.tagline")}</p>}
        {tables.length === 0 && <LessonLinks />}
        <section class="panel">
          <h2>{t("home.new_table")}</h2>
          <NameField />
          <div class="games">
            {games?.map(({ name }) => (
              <GameButton key={name} game={name} games={games} />
            ))}
          </div>
        </section>
        <JoinByCode />
        {tables.length > 0 && <LessonLinks />}
      </div>
    </Page>
  );
}

function GameButton({ game, games }: { game: string; games: GameInfo[] }) {
  const choose = () => {
    const host = requireName();
    if (host) openSheet({ name: "newTable", game, games, host });
  };
  return (
    <button type="button" class="game-button" onClick={choose}>
      <span class="emblem" aria-hidden="true">
        {EMBLEMS[game]?.map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </span>
      <span>
        <b>{gameName(game)}</b> {t.maybe(`game.${game}.about`)}
      </span>
    </button>
  );
}

function JoinByCode() {
  const [typed, setTyped] = useState("");
  const join = () => {
    // A whole invitation may be pasted. The server reads the code in any case and spacing.
    const code = (/\/t\/([^/?#\s]+)/.exec(typed)?.[1] ?? typed).replace(/[^\p{L}\p{N}]/gu, "");
    if (code) navigate(`/t/${encodeURIComponent(code)}`);
    else tell(t("error.bad_code"));
  };
  return (
    <section class="panel">
      <h2>{t("home.join")}</h2>
      <Form class="inline-form" onSubmit={join}>
        <TextField label={t("home.code")} value={typed} onText={setTyped} autocapitalize="characters" />
        <Button>{t("home.open")}</Button>
      </Form>
    </section>
  );
}

function keepTablesFresh(): () => void {
  const refresh = () => document.hidden || markSaved.then(loadMe).catch(replyOf);
  const timer = setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
  refresh();
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", refresh);
  };
}
