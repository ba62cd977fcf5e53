// No copy outlasts an answer from `/me` that disagrees with it, whichever page is open.

import { effect, untracked } from "@preact/signals";
import { keepsAnything, loadMe, me } from "../../device/guest";
import type { Logged } from "../../model/amend";
import { type Copy, copyOf, emptied, MOST_MESSAGES } from "../../model/copy";
import { isMessage } from "../../model/fold";
import { isTemporary, replyOf, request } from "../../net/api";
import type { ClubUpdate, Me, Update } from "../../net/protocol";
import { allCopies, dropCopy, readCopy, saveCopy } from "./copies";
import { refreshDesks } from "./desks";
import { followed } from "./followed";

const ASK_EVERY_MS = 60_000;
const RETRY_MS = 5000;
/** A table's pages are mostly moves. */
const MOST_PAGES = 3;
const PAST_THE_END = 2 ** 31 - 1;

const fetching = new Set<string>();

/** Runs for as long as the page does. */
export function keepCopiesFresh(): void {
  effect(() => {
    const answer = me.value;
    if (answer) untracked(() => compareWith(answer));
  });
  let timer = 0;
  const ask = async () => {
    const hasFailed = keepsAnything() && !document.hidden && "code" in (await loadMe().catch(replyOf));
    clearTimeout(timer);
    timer = setTimeout(ask, hasFailed ? RETRY_MS : ASK_EVERY_MS);
  };
  for (const name of ["visibilitychange", "online"]) addEventListener(name, ask, true);
  if (me.peek()) timer = setTimeout(ask, ASK_EVERY_MS);
  else ask();
}

function compareWith({ tables, clubs = [], drives = [] }: Me): void {
  refreshDesks(drives);
  for (const copy of allCopies()) {
    if (followed.has(copy.code)) continue;
    const listed = [...tables, ...clubs].find(({ code }) => code === copy.code);
    if (!listed) dropCopy(copy.code);
    else if (listed.tag !== copy.tag && !fetching.has(copy.code)) fetchAgain(copy, copy.opened);
  }
}

/** It is emptied first, so that nothing stale is left if the network goes or the page closes. */
async function fetchAgain(stale: Copy, opened: number): Promise<void> {
  const { code } = stale;
  saveCopy(emptied(stale), opened);
  fetching.add(code);
  const fresh = await latestOf(stale).catch(replyOf);
  fetching.delete(code);
  // Meanwhile it may have been dropped, or its own page may have saved it.
  if (readCopy(code)?.tag !== "") return;
  if (fresh && "events" in fresh) saveCopy(fresh, opened);
  else if (!fresh || !isTemporary(fresh)) dropCopy(code);
}

/** A read with `before` does not count as being present, so nobody is shown to be back and no push is lost. */
async function latestOf({ kind, code, events }: Copy): Promise<Copy | null> {
  const read = (before: number) => request<Update | ClubUpdate>("GET", `/${kind}s/${code}?before=${before}`);
  const update = await read(PAST_THE_END);
  const oldest = events[0]?.seq ?? PAST_THE_END;
  let log: Logged[] = update.events;
  for (let pages = 1; pages < MOST_PAGES; pages++) {
    const first = log[0]?.seq ?? 0;
    if (first <= oldest || log.filter(isMessage).length >= MOST_MESSAGES) break;
    const page = await read(first);
    log = [...page.events, ...log];
    // An earlier page names visitors who have long gone.
    if ("table" in page && "table" in update) Object.assign(update.table.people, page.table.people);
  }
  return copyOf(update, log);
}
