// Talks to the server, and says so when it is gone.
import { byId } from "./dom.js";

const PATIENCE_MS = 8000;
const RETRY_MS = 700;

export class Refusal extends Error {
  constructor(reason, status) {
    super(reason);
    this.status = status;
  }
}

export async function ask(path, body) {
  const posting = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`api/${path}`, {
    ...posting,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const answer = await response.json();
  byId("offline").hidden = true;
  if (!response.ok) throw new Refusal(answer.error, response.status);
  return answer;
}

export async function untilAnswered(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      byId("offline").hidden = false;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export const askUntilAnswered = (path, body) => untilAnswered(() => ask(path, body));
