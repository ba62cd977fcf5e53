// Runs at the top of the page, so that a table is on its way while the app is still arriving.

export interface EarlyRead {
  code: string;
  abort: AbortController;
  response: Promise<Response>;
}

declare global {
  var earlyRead: EarlyRead | undefined;
}

const code = /^\/t\/(\w+)$/.exec(location.pathname)?.[1];
if (code) {
  const abort = new AbortController();
  const response = fetch(`/api/v1/tables/${code}?presence=on`, { cache: "no-store", signal: abort.signal });
  response.catch(() => undefined); // the connection that takes it over hears of a failure
  window.earlyRead = { code, abort, response };
}
