import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { sayRefusal } from "../i18n/notes";
import type { TableView } from "../net/protocol";
import type { Feed } from "../state/feed";
import { titleOf } from "../state/people";
import { Caption } from "./Caption";
import { Felt } from "./Felt";
import { useInvitation } from "./Invitation";
import { Lobby } from "./Lobby";
import { Menu } from "./Menu";
import { Pairing } from "./Pairing";
import { Rail } from "./Rail";
import { SceneContext, useSceneOf } from "./scene";
import { feed as showing } from "./showing";

export function App() {
  return (
    <main>
      <Page feed={showing.value} />
      <Menu />
    </main>
  );
}

function Page({ feed }: { feed: Feed | null }) {
  const refusal = feed?.refusal.value;
  if (!feed || refusal) return <Pairing reason={refusal ? sayRefusal(refusal) : ""} />;
  const table = feed.update.value?.table;
  if (table) return <Table key={table.code} feed={feed} table={table} />;
  return <h1 class="connecting">{t(feed.link.value === "down" ? "error.offline" : "link.connecting")}</h1>;
}

function Table({ feed, table }: { feed: Feed; table: TableView }) {
  const invitation = useInvitation(table.code);
  const title = titleOf(table.settings);
  useEffect(() => {
    document.title = `${title} · ${table.code}`;
    return () => {
      document.title = t("app.name");
    };
  }, [title, table.code]);
  return (
    <SceneContext.Provider value={useSceneOf(feed, table)}>
      {table.game ? (
        <div class="playing">
          <h1 class="unseen">{title}</h1>
          <Felt board={table.game} />
          <Caption />
          <Rail board={table.game} invitation={invitation} />
        </div>
      ) : (
        <div class="gathering">
          <Lobby invitation={invitation} />
          <Caption />
        </div>
      )}
    </SceneContext.Provider>
  );
}
