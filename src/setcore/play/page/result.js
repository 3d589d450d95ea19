// Says how a game ended.
import { clock, counted, inSeconds, listed } from "./dom.js";
import { kindOfSet } from "./messages.js";
import { opponentTitle } from "./opponents.js";
import { practiceRuns } from "./recent.js";
import { nameOf } from "./titles.js";

export function result(session) {
  const { game, details } = session;
  const found = `${counted(game.sets_found, "set")}${game.is_timed ? ` in ${clock(game.seconds)}` : ""}.`;
  return `${found} ${details.practice ? pace(session) : scores(session)}${leftover(game)}`;
}

function leftover(game) {
  const count = game.table.length;
  if (count < 2) return count ? " One card is left." : "";
  return ` The last ${count} cards hold no ${kindOfSet(game)}.`;
}

function pace({ game, details: { id, practice } }) {
  const runs = practiceRuns(practice, game.rules);
  const before = runs[runs.findIndex((run) => run.id === id) - 1];
  const change = before ? `, against ${inSeconds(before.pace)} the time before` : "";
  return `Your pace is ${inSeconds(game.pace)} a set${change}.`;
}

function scores({ game, isRace, details }) {
  if (game.standings.some(({ name }) => name !== "player" && name !== "opponent")) {
    const all = game.standings.map(({ name, score }) => `${nameOf(name)} ${score}`);
    return `${lead(game)} Scores: ${all.join(", ")}.`;
  }
  const { player: own = 0, opponent = 0 } = game.scores;
  if (!isRace) return `Score: ${own}.`;
  if (own === opponent) return `It is a draw, with ${own} each.${whoRaced(details)}`;
  return `You ${own > opponent ? "win" : "lose"}, ${own} to ${opponent}.${whoRaced(details)}`;
}

export function lead({ standings, is_over }) {
  const names = standings.filter(({ place }) => place === 1).map(({ name }) => nameOf(name));
  const title = is_over ? "Winner" : "Leader";
  return `${title}${names.length > 1 ? "s" : ""}: ${listed(names)}.`;
}

function whoRaced({ rivals }) {
  const spells = [...new Set(rivals.filter(Boolean))].map((name) => {
    const sets = rivals.filter((each) => each === name).length;
    return `“${opponentTitle(name)}”${sets < rivals.length ? ` for ${counted(sets, "set")}` : ""}`;
  });
  return spells.length ? ` The opponent was ${listed(spells)}.` : "";
}
