// Puts what happened into words.
import { nameOf } from "./artwork.js";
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
  const set = game.rules.chain ? "set that carries on the chain" : "set";
  const left = game.table.length ? ` The last ${game.table.length} cards hold no ${set}.` : "";
  return `${found} ${score}${left}`;
}

// The text, and its tone.
export function describe({ kind, reason }, { game, daily, canGoBack }) {
  if (kind === "refused") return [sentence(reason), "bad"];
  if (game.is_over) return ["The game is over.", "good"];
  const isLarge = game.rules.auto_deal && game.table.length > game.rules.table_size;
  const grown = isLarge ? ` The table has ${game.table.length} cards.` : "";
  const back = canGoBack ? " Undo goes back to your last game." : "";
  switch (kind) {
    case "started":
      if (daily) return [`The puzzle for ${daily}: find all ${game.sets_on_table} sets.${back}`];
      return [`Select ${game.rules.set_size} cards that make a set.${grown}${back}`];
    case "taken":
      return [`A set! That makes ${game.sets_found}.${grown}`, "good"];
    case "wrong":
      return [`Not a set. ${sentence(reason)}`, "bad"];
    case "revealed": {
      const names = game.selected.map(nameOf);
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
