// Keeps the open chat's copy, and its line in the list of chats, in step with what the page hears.

import { effect, untracked } from "@preact/signals";
import { lastClubs, lastTables, loadMe, me } from "../../device/guest";
import { isAmendment } from "../../model/amend";
import { type Copy, copyOf } from "../../model/copy";
import { isMessage } from "../../model/fold";
import { timeOf } from "../../model/lines";
import { replyOf } from "../../net/api";
import type { ClubUpdate, Update } from "../../net/protocol";
import type { OpenChat } from "./chat";
import { dropCopy, readCopy, saveCopy } from "./copies";
import { followed } from "./followed";

/** Returns the way to stop. */
export function keepCopy({ code: typed, feed }: OpenChat): () => void {
  const opened = Date.now();
  let isFirst = true;
  const keep = (update: Update | ClubUpdate) => {
    const copy = copyOf(update, feed.events.value);
    if (!copy) return drop(codeOf(update));
    saveCopy(copy, opened);
    const line = lineOf(copy.code);
    const changesLine = update.events.some((it) => isAmendment(it) && it.message === line?.last?.seq);
    // Only the server can say what an erasure or a deletion leaves as the last line.
    if (isFirst ? line?.tag !== copy.tag : update.reset || changesLine) loadMe().catch(replyOf);
    isFirst = false;
  };
  const stops = [
    effect(() => {
      const [update, refusal] = [feed.update.value, feed.refusal.value];
      if (!refusal) return void (update && untracked(() => keep(update)));
      untracked(() => drop(update ? codeOf(update) : typed.toUpperCase()));
    }),
    effect(() => {
      const update = feed.update.value;
      if (!update || feed.link.value === "down") return;
      // The list may have been read just before the latest message.
      if (me.value) untracked(() => showLastMessage(readCopy(codeOf(update))));
      followed.add(codeOf(update));
      return () => void followed.delete(codeOf(update));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function codeOf(update: Update | ClubUpdate): string {
  return "table" in update ? update.table.code : update.code;
}

function lineOf(code: string) {
  return [...lastTables.value, ...lastClubs.value].find((it) => it.code === code);
}

function drop(code: string): void {
  if (readCopy(code) && lineOf(code)) loadMe().catch(replyOf);
  dropCopy(code);
}

function showLastMessage(copy?: Copy): void {
  const [last, line] = [copy?.events.filter(isMessage).pop(), copy && lineOf(copy.code)];
  if (!copy || !last || !line || last.seq === line.last?.seq || last.at < (timeOf(line) ?? 0)) return;
  const { code, people, keptAs } = copy;
  const by = last.by ?? "";
  const speaker = people[keptAs[by] ?? by];
  lastTables.value = lastTables.value.map((it) =>
    it.code === code ? { ...it, last, people: { ...it.people, [by]: speaker }, unread: 0 } : it,
  );
  lastClubs.value = lastClubs.value.map((it) =>
    it.code === code ? { ...it, last, members: { [by]: speaker?.name }, unread: 0 } : it,
  );
}
