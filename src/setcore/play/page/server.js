// Talks to the server, and says so when it is gone.
import { byId, sleep } from "./dom.js";

const PATIENCE_MS = { GET: 8000, POST: 30_000 };
const RETRY_MS = 700;

export class Refusal extends Error {}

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
      if (error instanceof Refusal) throw error;
      byId("offline").hidden = false;
      await sleep(RETRY_MS);
    }
  }
}

export const untilServerIsBack = () => get("choices");

async function ask(method, path, options) {
  const signal = AbortSignal.timeout(PATIENCE_MS[method]);
  const response = await fetch(`api/${path}`, { method, signal, ...options });
  const answer = await response.json();
  byId("offline").hidden = true;
  if (!response.ok) throw new Refusal(answer.error);
  return answer;
}
