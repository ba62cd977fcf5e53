import { signal } from "@preact/signals";
import { request } from "../net/api";
import type { Guest, Me } from "../net/protocol";

/** Who this device is, and its tables. Null until the server has said. */
export const me = signal<Me | null>(null);

export async function loadMe(): Promise<Me> {
  const loaded = await request<Me>("GET", "/me");
  me.value = loaded;
  return loaded;
}

/** Makes this device a guest if it is none yet. One that already is keeps its name, unless told to `rename`. */
export async function beGuest(name: string, { rename = true } = {}): Promise<Guest> {
  // Another tab may have made a guest since we last looked, and a second would cost it its seats.
  const { guest, tables } = me.peek()?.guest ? (me.peek() as Me) : await loadMe();
  if (guest && (guest.name === name || !rename)) return guest;
  const named = await (guest
    ? request("PATCH", "/me", { name }).then(() => ({ id: guest.id, name }))
    : request<Guest>("POST", "/guests", { name }).then(({ id, name }) => ({ id, name })));
  me.value = { guest: named, tables };
  return named;
}
