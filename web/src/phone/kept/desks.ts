// The copy of a drive with which its desk opens, and takes results, before the server has answered.

import { keysAfter, recall, remember } from "../../device/storage";
import { isTemporary, replyOf, request } from "../../net/api";
import type { DriveSummary, DriveUpdate } from "../../net/protocol";
import { followed } from "./followed";

const keyOf = (code: string) => `drive.${code}.desk`;

function deskCodes(): string[] {
  return keysAfter("drive.").flatMap((key) => key.match(/^(\w+)\.desk$/)?.[1] ?? []);
}

/** An older release's has no `play_offs`, and is no use. */
export function readDesk(code: string): DriveUpdate | undefined {
  return recall<DriveUpdate[]>(keyOf(code), []).find((it) => it.play_offs);
}

export function saveDesk(code: string, update: DriveUpdate | null): void {
  const isNeeded = update?.desk && update.status !== "finished";
  remember(keyOf(code), isNeeded ? [{ ...update, events: [] }] : null);
}

/** So that no copy keeps a name that has been erased, or outlasts its helper's place at the desk. */
export function refreshDesks(drives: DriveSummary[]): void {
  for (const code of deskCodes()) {
    if (followed.has(code)) continue;
    const copy = readDesk(code);
    const listed = drives.find((it) => it.code === code);
    if (!copy || !listed) saveDesk(code, null);
    else if (listed.tag !== copy.tag) fetchAgain(copy);
  }
}

/** The old copy stays until a new one comes, since a hall's Wi-Fi may go at any moment. */
async function fetchAgain({ code, tag, seq }: DriveUpdate): Promise<void> {
  const fresh = await request<DriveUpdate>("GET", `/drives/${code}`).catch(replyOf);
  if (readDesk(code)?.tag !== tag) return;
  // `seq` is how far the helper has been told of results that others changed.
  if ("events" in fresh) saveDesk(code, { ...fresh, seq });
  else if (!isTemporary(fresh)) saveDesk(code, null);
}
