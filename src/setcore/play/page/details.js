// What the page knows of a game, and its record does not hold. Browsers store these names.

export function detailsOf(entry, game) {
  const { daily, attempt, practice, opponent, notice, isPaused, playedAt } = entry;
  // The name of the opponent who played for each set. 1.1 stored only that one had.
  const rivals = entry.rivals ?? Array(game.sets_found).fill(entry.wasRaced && opponent?.name);
  return { daily, attempt, practice, opponent, rivals, notice, isPaused, playedAt };
}

export const isSolo = ({ daily, practice }) => Boolean(daily || practice);

// The chosen opponent sits out a solo game, and is back for the next.
export const opponentIn = (details) => (isSolo(details) ? undefined : details.opponent);
