// Talks to the server, and says so when it is gone.
import { byId, sleep } from "./dom.js";

const PATIENCE_MS = { GET: 8000, POST: 30_000 };
const RETRY_MS = 700;

export class Refusal extends Error {}
export class Crowded extends Refusal {}
export class Outage extends Error {}

// It is never sent again: it may be what keeps the server busy.
export const post = (path, body, type = "application/json") =>
  ask("POST", path, {
    headers: { "content-type": type },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });

// Asks for something that is quick to make, until it comes.
export async function get(path, body) {
  for (;;) {
    try {
      return await (body ? post(path, body) : ask("GET", path));
    } catch (error) {
      if (error instanceof Outage) byId("offline").hidden = false;
      else if (!(error instanceof Crowded)) throw error;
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
  if (!response.ok) throw new (response.status === 503 ? Crowded : Refusal)(answer.error);
  return answer;
}
