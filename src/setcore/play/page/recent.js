// The games that this browser has played lately, newest first.
import { recall, remember } from "./storage.js";

const KEY = `recent:${location.pathname}`;
const MOST_GAMES = 20;

export const recentGames = () => recall("localStorage", KEY) ?? [];

export const recentGame = (id) => recentGames().find((entry) => entry.id === id);

export function keepRecent(entry) {
  const games = [entry, ...recentGames().filter(({ id }) => id !== entry.id)];
  if (games.length > MOST_GAMES) {
    // The oldest of those that matter least makes way, though never one of the last few.
    const older = games.slice(MOST_GAMES / 4).reverse();
    const today = games.find(({ daily }) => daily);
    const worth = (game) => (game === today ? 3 : game.isOver ? 1 : game.isUnderWay ? 2 : 0);
    games.splice(games.indexOf(older.sort((a, b) => worth(a) - worth(b))[0]), 1);
  }
  remember("localStorage", KEY, games);
}
