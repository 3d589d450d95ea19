// What rules, games and players are called.
import { choices } from "./choices.js";
import { clock, counted } from "./dom.js";

const RULES = Object.assign({}, ...Object.values(choices.rules));
const LONGEST_NAME = 40;

export const rulesTitle = ({ name, pack }) =>
  RULES[name] ?? (pack ? `House rules (${pack})` : "House rules");

export function gameTitle({ daily, practice, rules, sets, seconds, isOver }) {
  const title = daily ? `Puzzle of ${daily}` : practice ? `Practice of ${practice}` : rulesTitle(rules);
  const stage = isOver ? "finished" : "unfinished";
  return `${title}: ${counted(sets, "set")}, ${seconds ? `${clock(seconds)}, ` : ""}${stage}`;
}

export function nameOf(player) {
  if (player === "player") return "You";
  if (player === "opponent") return "The opponent";
  const letters = [...(player || "Someone")];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join("")}…` : letters.join("");
}

// How the sets with one of `analysis.traits` differ.
export function difference(trait) {
  const [, kind] = trait.match(/^kind (\d)$/) ?? [];
  return `in ${kind ? counted(Number(kind), "attribute") : trait}`;
}
