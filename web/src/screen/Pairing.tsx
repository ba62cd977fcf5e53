import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { sayRefusal } from "../i18n/notes";
import { newId, replyOf, request } from "../net/api";
import type { ErrorReply, GameInfo, NewTable, Pairing as Pin, TableCode } from "../net/protocol";
import { beGuest, loadMe } from "../state/guest";
import { gameName } from "../state/people";
import { showTable } from "./showing";
import "./pairing.css";

const GUEST_NAME = "TV";
const POLL_SECONDS = 25;
const RETRY_MS = 2000;

/** Shows a code for a phone to send its table to. `reason` says why the last table cannot be shown. */
export function Pairing({ reason }: { reason: string }) {
  const [pin, setPin] = useState("");
  const [games, setGames] = useState<GameInfo[]>([]);
  const [trouble, setTrouble] = useState<ErrorReply | null>(null);

  useEffect(() => {
    let wanted = true;
    let abort = new AbortController();
    let pairing: Pin | null = null;
    const advance = async () => {
      if (pairing) {
        abort = new AbortController();
        const patience = { abort, timeout: (POLL_SECONDS + 6) * 1000 };
        return request<Pin>("GET", `/screens/${pairing.pin}?wait=${POLL_SECONDS}`, undefined, patience);
      }
      await loadMe();
      await beGuest(GUEST_NAME, { rename: false });
      setGames(await request<GameInfo[]>("GET", "/games"));
      return request<Pin>("POST", "/screens");
    };
    const wait = async () => {
      if (!wanted) return;
      const answer = await advance().catch(replyOf);
      if (!wanted) return;
      const failure = "type" in answer ? answer : null;
      const lapsed = failure?.code === "bad_pin";
      pairing = "pin" in answer ? answer : null;
      if (pairing?.table) return showTable(pairing.table);
      setPin(pairing?.pin ?? "");
      setTrouble(lapsed ? null : failure);
      setTimeout(wait, failure && !lapsed ? RETRY_MS : 0);
    };
    wait();
    return () => {
      wanted = false;
      abort.abort();
    };
  }, []);

  const [id] = useState(newId);
  const open = async (game: string) => {
    const table: NewTable = { game, sit: false, id };
    const answer = await request<TableCode>("POST", "/tables", table).catch(replyOf);
    if ("type" in answer) setTrouble(answer);
    else showTable(answer.code);
  };

  return (
    <div class="pairing">
      <img src="/icon.svg" alt={t("app.name")} />
      <h1>{t("screen.pair.heading")}</h1>
      <p>{t("screen.pair.how")}</p>
      <p class="pin" data-pin={pin}>
        {pin ? `${pin.slice(0, 3)} ${pin.slice(3)}` : "··· ···"}
      </p>
      <p class="trouble" role="status">
        {trouble ? sayRefusal(trouble) : reason}
      </p>
      <h2>{t("screen.pair.no_table")}</h2>
      <div class="choices">
        {games.map(({ name }) => (
          <button key={name} type="button" onClick={() => open(name)}>
            {gameName(name)}
          </button>
        ))}
      </div>
    </div>
  );
}
