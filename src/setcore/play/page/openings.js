// The ways to come by a game. Each is for `Session.replace`, and gives the game as it is stored,
// with any news to tell of it.
import { readFile } from "./files.js";
import { opponentFor } from "./opponents.js";
import { puzzleOf, recentGame } from "./recent.js";
import { Refusal } from "./server.js";

async function dealt(session, request, details) {
  const { game } = await session.ask("games", request);
  return { saved: game.saved, opponent: session.details.opponent, ...details };
}

async function withOpponent(session, entry, name = entry.opponent?.name) {
  const opponent = await opponentFor(name, entry.saved.record, session);
  return { ...entry, opponent, news: name && !opponent ? ["unfitted"] : [] };
}

export const newGame = (request, opponentName) => async (session) =>
  withOpponent(session, await dealt(session, request), opponentName);

export const another = (opponentName) => (session) => {
  const { practice, saved } = session.entry;
  return (practice ? practiceOf(practice) : newGame({ like: saved.record }, opponentName))(session);
};

export const against = (name) => (session) => withOpponent(session, session.entry, name);

export const dailyPuzzle = (daily) => (session) => {
  if (session.details.daily === daily) return session.entry;
  const begun = puzzleOf(daily);
  if (!begun) return dealt(session, { daily }, { daily });
  return { ...begun, opponent: session.details.opponent };
};

export const dailyPuzzleAgain = (session) => {
  const { daily } = session.details;
  return dealt(session, { daily }, { daily, attempt: (puzzleOf(daily)?.attempt ?? 0) + 1 });
};

export const practiceOf = (practice) => (session) =>
  dealt(session, { like: session.entry.saved.record, practice }, { practice });

export const recent = (id) => () => {
  const entry = recentGame(id);
  if (!entry) throw new Refusal("that game has made way for newer ones");
  return entry;
};

export const fromFile = (file) => async (session) => ({
  ...(await readFile(file, session)),
  playedAt: Date.now(),
  news: ["opened"],
});
