// Talks to the server, and says so when it is gone.
import { byId, sleep } from "./dom.js";

const PATIENCE_MS = { GET: 8000, POST: 30_000 };
const RETRY_MS = 700;

export class Refusal extends Error {}
export class Outage extends Error {}

// Only a GET is ever sent again: a POST may be what keeps the server busy.
export const post = (path, body) =>
  ask("POST", path, {
    headers: { "content-type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });

export async function get(path) {
  for (;;) {
    try {
      return await ask("GET", path);
    } catch (error) {
      if (!(error instanceof Outage)) throw error;
      byId("offline").hidden = false;
      await sleep(RETRY_MS);
    }
  }
}

export const untilServerIsBack = () => get("choices");

async function ask(method, path, options) {
  const signal = AbortSignal.timeout(PATIENCE_MS[method]);
  let response, answer;
  try {
    response = await fetch(`api/${path}`, { method, signal, ...options });
    answer = await response.json();
  } catch (cause) {
    throw new Outage("the server did not answer, so nothing was changed", { cause });
  }
  byId("offline").hidden = true;
  if (!response.ok) throw new Refusal(answer.error);
  return answer;
}
