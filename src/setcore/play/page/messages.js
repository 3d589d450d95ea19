// Puts what happened into words.
import { artwork } from "./artwork.js";
import { counted, sentence } from "./dom.js";

export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

export function result({ game, seconds }) {
  const found = `${counted(game.sets_found, "set")} in ${clock(seconds)}.`;
  const scores = Object.entries(game.scores);
  const score = scores.some(([player]) => player !== "player")
    ? `Scores: ${scores.map(([player, points]) => `${player} ${points}`).join(", ")}.`
    : `Score: ${game.scores.player ?? 0}.`;
  const left = game.table.length ? ` No set is left among the last ${game.table.length} cards.` : "";
  return `${found} ${score}${left}`;
}

// The text, and its tone.
export function describe({ kind, reason }, { game, daily }) {
  if (kind === "refused") return [sentence(reason), "bad"];
  if (game.is_over) return ["The game is over.", "good"];
  const isLarge = game.rules.auto_deal && game.table.length > game.rules.table_size;
  const grown = isLarge ? ` The table has ${game.table.length} cards.` : "";
  switch (kind) {
    case "started":
      if (daily) return [`The puzzle for ${daily}: find all ${game.sets_on_table} sets.`];
      return [`Select ${game.rules.set_size} cards that make a set.${grown}`];
    case "taken":
      return [`A set! That makes ${game.sets_found}.${grown}`, "good"];
    case "wrong":
      return [`Not a set. ${sentence(reason)}`, "bad"];
    case "revealed": {
      const names = game.selected.map((id) => artwork.cards[id].name);
      const cards = names.length === 2 ? names.join(" and ") : counted(names.length, "card");
      return [`Selected ${cards}. Find the last card.`];
    }
    case "no_set":
      return ["There is no set here. Ask for more cards."];
    case "dealt":
      return [`The table has ${game.table.length} cards.`];
    case "undone":
      return ["The last move is undone."];
    default:
      return [sentence(reason)];
  }
}
