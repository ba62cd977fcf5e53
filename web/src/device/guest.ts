import { batch, signal } from "@preact/signals";
import { clubLine, MOST_TABLES, type TableLine, tableLine } from "../model/lines";
import { request } from "../net/api";
import type { ClubSummary, DriveSummary, Guest, Me } from "../net/protocol";
import { COPIES, keysAfter, stored } from "./storage";

/** Who this device is, and its tables. Null until the server has said. */
export const me = signal<Me | null>(null);
/** The chats as they were last listed. Each answer from the server replaces them whole. */
export const lastTables = stored<TableLine[]>("tables", []);
export const lastClubs = stored<ClubSummary[]>("clubs", []);
export const lastDrives = stored<DriveSummary[]>("drives", []);

/** Whether this device holds names or messages that the server may since have erased. */
export function keepsAnything(): boolean {
  return [lastTables.peek(), lastClubs.peek(), keysAfter(COPIES), keysAfter("drive.")].some(
    (it) => it.length,
  );
}

/** A guest needs a name before a club's key has said whose it is. */
export const NAMELESS = "?";

/** The name to offer in a form, if this device has given one. */
export function givenName(): string | undefined {
  const name = me.value?.guest?.name;
  return name === NAMELESS ? undefined : name;
}

let [asked, answered] = [0, 0];
let [readings, erasing] = [Promise.resolve(), Promise.resolve()];
const ignore = () => undefined;

/** It never overlaps a reading, whose answer would renew the cookie. */
export function eraseMe(query: string): Promise<unknown> {
  const erased = readings.then(() => request("DELETE", `/me${query}`));
  erasing = erased.then(ignore, ignore);
  return erased;
}

export async function loadMe(): Promise<Me> {
  const turn = ++asked;
  const reading = erasing.then(() => request<Me>("GET", "/me"));
  readings = Promise.all([readings, reading.catch(ignore)]).then(ignore);
  const loaded = await reading;
  // An answer that was overtaken may hold a message that has since been deleted.
  if (turn < answered) return loaded;
  answered = turn;
  batch(() => {
    me.value = loaded;
    lastTables.value = loaded.tables.slice(0, MOST_TABLES).map(tableLine);
    lastClubs.value = (loaded.clubs ?? []).map(clubLine);
    lastDrives.value = loaded.drives ?? [];
  });
  return loaded;
}

/** Makes this device a guest if it is none yet. One that already is keeps its name, unless told to `rename`. */
export async function beGuest(name: string, { rename = true } = {}): Promise<Guest> {
  // Asked afresh: another tab may have made a guest since we last looked, or the cookie may have been cleared.
  const { guest, ...rest } = await loadMe();
  if (guest && (guest.name === name || !rename)) return guest;
  const named = await (guest
    ? request("PATCH", "/me", { name }).then(() => ({ id: guest.id, name }))
    : request<Guest>("POST", "/guests", { name }).then(({ id, name }) => ({ id, name })));
  me.value = { guest: named, ...rest };
  return named;
}
