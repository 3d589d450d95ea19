// The games that this browser has played lately, newest first.
import { recall, remember } from "./storage.js";

const KEY = `recent:${location.pathname}`;
const MOST_GAMES = 20;

export const recentGames = () => recall("localStorage", KEY) ?? [];

export const recentGame = (id) => recentGames().find((entry) => entry.id === id);

// Two tabs can each hold a day's puzzle. The one that has got further counts.
export const puzzleOf = (day, games = recentGames()) =>
  games.filter(({ daily }) => daily === day).sort((a, b) => b.sets - a.sets)[0];

export function keepRecent(entry) {
  const games = [entry, ...recentGames().filter(({ id }) => id !== entry.id)];
  if (games.length > MOST_GAMES) {
    // The oldest of those that matter least makes way, though never one of the last few.
    const older = games.slice(MOST_GAMES / 4).reverse();
    const days = games.flatMap(({ daily }) => daily ?? []).sort();
    const today = days.length && puzzleOf(days.at(-1), games);
    const worth = (game) => (game === today ? 3 : game.isOver ? 1 : game.isUnderWay ? 2 : 0);
    games.splice(games.indexOf(older.sort((a, b) => worth(a) - worth(b))[0]), 1);
  }
  remember("localStorage", KEY, games);
}
