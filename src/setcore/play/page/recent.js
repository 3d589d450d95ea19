// The tab's own game, and those that this browser has played lately, newest first.
import { isStored, recall, remember } from "./storage.js";

const [TAB_KEY, RECENT_KEY] = ["game", "recent"].map((name) => `${name}:${location.pathname}`);
const MOST_GAMES = 50;
const NEWEST_THAT_STAY = 5;
const MOST_CHARACTERS_SENT = 800_000;

const isBegun = ({ isUnderWay, isOver }) => isUnderWay || isOver;
const storedGames = () => recall("localStorage", RECENT_KEY) ?? [];

export const tabsGame = () => recall("sessionStorage", TAB_KEY) ?? {};

export const recentGames = () => storedGames().filter(isBegun);

export const recentGamesWillLast = () => isStored(RECENT_KEY);

export const recentGame = (id) => storedGames().find((entry) => entry.id === id);

// The last attempt counts. Two tabs can each hold it, and then the one that has got further does.
export const puzzleOf = (day, games = storedGames()) =>
  games
    .filter(({ daily }) => daily === day)
    .sort((a, b) => (b.attempt ?? 0) - (a.attempt ?? 0) || b.sets - a.sets)[0];

function latestPuzzle(games) {
  const days = games.flatMap(({ daily }) => daily || []).sort();
  return days.length ? puzzleOf(days.at(-1), games) : null;
}

// Stores a game, and returns the one that made way for it, if any did.
export function keepGame(entry) {
  remember("sessionStorage", TAB_KEY, entry);
  const games = [entry, ...storedGames().filter(({ id }) => id !== entry.id)];
  const dropped = games.filter(isBegun).length > MOST_GAMES ? leastWanted(games, NEWEST_THAT_STAY) : null;
  // The day's puzzle is kept for its clock, even before its first set.
  const puzzle = latestPuzzle(games);
  const kept = games.filter((game) => game !== dropped && (isBegun(game) || game === puzzle));
  remember("localStorage", RECENT_KEY, kept);
  return dropped;
}

// The game that the next to be begun would push out.
export const nextToGo = () =>
  recentGames().length < MOST_GAMES ? null : leastWanted(storedGames(), NEWEST_THAT_STAY - 1);

function leastWanted(games, spared) {
  const puzzle = latestPuzzle(games);
  const worth = (game) => (game === puzzle ? 3 : !game.isOver ? 2 : game.practice ? 0 : 1);
  const oldestFirst = games.filter(isBegun).slice(spared).reverse();
  return oldestFirst.sort((a, b) => worth(a) - worth(b))[0];
}

const inOrderOfPlay = () =>
  recentGames()
    .reverse()
    .sort((a, b) => (a.playedAt ?? 0) - (b.playedAt ?? 0));

export const practiceRuns = (trait, { match, pack }) =>
  inOrderOfPlay().filter(
    ({ practice, isOver, rules }) =>
      practice === trait && isOver && rules.match === match && rules.pack === pack,
  );

// The games that show how the player searches, oldest first, and as many as a request can carry.
export function playedRecords() {
  let room = MOST_CHARACTERS_SENT;
  return inOrderOfPlay()
    .filter(({ sets, practice, attempt }) => sets && !practice && !attempt)
    .map(({ saved }) => saved.record)
    .reverse()
    .filter(({ length }) => length <= room && (room -= length) >= 0)
    .reverse();
}
