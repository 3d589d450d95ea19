// The opponents: the library's levels, and one who is fitted to the player's recent games.
import { choices } from "./choices.js";
import { capitalized } from "./dom.js";
import { playedRecords } from "./recent.js";

export const LIKE_YOU = "likeness";

export const opponentTitle = (name) => (name === LIKE_YOU ? "Plays like you" : capitalized(name));

export const likenessRequest = (record) => ({ like: record, records: playedRecords() });

// A likeness is fitted anew for each game, and there is none for rules that have been played little.
export async function opponentFor(name, record, session) {
  const figures =
    name === LIKE_YOU ? await session.ask("likeness", likenessRequest(record)) : choices.opponents[name];
  return figures ? { ...figures, name } : undefined;
}
