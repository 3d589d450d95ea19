// Puts a session into words. They are derived anew for each state, so none outlives the truth.
import { counted, listed, sentence } from "./dom.js";
import { difference, gameTitle, nameOf } from "./titles.js";

const THIRD_CARD = "A pair’s third card is the one that makes an ordinary set with it.";
const GLOSSARY = {
  ultra: THIRD_CARD,
  ghost:
    `${THIRD_CARD} Six cards balance in an attribute when their third cards are ` +
    "all alike or all different in it.",
};

const NEWS = {
  opened: "Opened the saved game. ",
  replacing: "Your unfinished game waits under Recent games. ",
  unfitted: "There is no opponent like you until you have played these rules more. ",
};

// The rules, and any words that they need explained.
export function description({ game: { rules, sets_on_table }, details: { daily, practice } }) {
  const glossary = GLOSSARY[rules.match] ?? "";
  const [whatASetIs] = rules.description.split(/(?<=\.) /);
  const alone = "It is played without an opponent.";
  if (daily) {
    const puzzle = `The Daily Puzzle is one table with ${sets_on_table} sets, the same for everyone.`;
    return [`${whatASetIs} ${puzzle} ${alone}`, glossary];
  }
  if (practice) return [`${whatASetIs} In practice, each table has one set. ${alone}`, glossary];
  return [rules.description, glossary];
}

// The text, its tone, and any pairs to draw with it.
export function message(session, artwork) {
  const [text, ...rest] = state(session, artwork);
  const { dropped } = session.event ?? {};
  return [dropped ? `${text} Recent games is full, so “${gameTitle(dropped)}” has gone.` : text, ...rest];
}

function state(session, artwork) {
  const { game, event, hold, selected } = session;
  const { kind, player, reason, cards, pairs = [] } = event ?? {};
  if (hold === "offline") return ["The game is on hold until the server is back.", "bad"];
  if (hold === "opponent") return ["The opponent found this set.", "", pairs];
  if (kind === "refused") return [sentence(reason), "bad"];
  const news = (event?.news ?? []).map((item) => NEWS[item]).join("");
  if (hold === "paused") return [`${news}The game is paused, with its cards face down.`];
  if (game.is_over) return [pairs.length ? "The last set:" : news, "", pairs];
  const size = whyLarge(game);
  switch (kind) {
    case "taken":
      if (session.details.practice) return [`A set! ${task(session)}`, "good", pairs];
      return [`${taken(game, player)}${size}`, player === "player" ? "good" : "", pairs];
    case "wrong":
      return [wrong(game, event.why_not[artwork.palette], reason), "bad", pairs];
    case "too_late":
      return [`That is the previous set itself. ${linkToChain(game)}`];
    case "already_found":
      return [sentence(reason)];
    case "no_set":
      return [`There is no ${kindOfSet(game)} here. Ask for more cards.`];
    case "dealt":
      return [`${nameOf(player)} asked for more, so the table has ${game.table.length} cards.`];
    case "undone":
      return [`The last move is undone.${size}`];
    case "revealed":
      if (selected.size !== cards.length || !cards.every((id) => selected.has(id))) break;
      const names =
        cards.length === 2
          ? listed(cards.map((id) => artwork.nameOf(id)))
          : counted(cards.length, "card");
      return [`Selected ${names}. Find the last card.`];
  }
  const race = session.opponent ? " Be quicker than the opponent." : "";
  return [`${news}${task(session)}${race}${size}`];
}

function task({ game, details: { daily, practice } }) {
  const { set_size, puzzle } = game.rules;
  const select = `Select ${set_size} cards that make a set`;
  if (daily) return `The puzzle for ${daily}: find all ${game.sets_on_table} sets.`;
  if (practice) {
    const table = `Table ${game.sets_found + 1} of ${game.tables}`;
    return `${table}: find its only set, whose cards differ ${difference(practice)}.`;
  }
  if (game.previous.length) return `${select}. ${linkToChain(game)}`;
  return puzzle ? `${select}. Find every set on the table.` : `${select}.`;
}

const linkToChain = ({ rules }) =>
  `Pick ${counted(rules.chain, "card")} from the previous set, and the rest from the table.`;

function taken(game, player) {
  const own = player === "player";
  if (game.rules.puzzle && !game.found.length) {
    return `${own ? "That was" : "The opponent found"} the last set on that table, so here is a new one.`;
  }
  if (!own)
    return `The opponent ${game.rules.puzzle ? "found" : "took"} a set, and has ${game.scores.opponent}.`;
  const count = Object.keys(game.scores).length > 1 ? game.scores.player : game.sets_found;
  const next = game.previous.length ? ` Pick ${game.rules.chain} of its cards for the next.` : "";
  return `A set! That makes ${count}.${next}`;
}

function wrong({ rules: { penalty } }, whyNot, reason) {
  const cost = penalty ? `, which costs ${counted(penalty, "point")}` : "";
  if (!whyNot.length) return `That breaks the chain${cost}. ${sentence(reason)}`;
  // Not a sentence of its own, whose capital would change a pack's word.
  return `Not a set${cost} — ${whyNot.join("; ")}.`;
}

function whyLarge(game) {
  const { table, rules, cards_were_asked_for } = game;
  if (table.length <= rules.table_size) return "";
  const causes = [
    rules.auto_deal && `there was no ${kindOfSet(game)}`,
    cards_were_asked_for && "more were asked for",
  ].filter(Boolean);
  return ` The table has ${table.length} cards, because ${causes.join(" or ")}.`;
}

export const kindOfSet = ({ previous }) => (previous.length ? "set that carries on the chain" : "set");
