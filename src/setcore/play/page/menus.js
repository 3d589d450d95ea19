// The menus of rules, opponents and recent games.
import { byId, capitalized, clock, counted, element, listed } from "./dom.js";
import { glossary } from "./messages.js";
import { recentGames } from "./recent.js";
import { get, post } from "./server.js";

const LIKE_YOU = "likeness";
const LONGEST_FITTED_RECORD = 50_000;

export const choices = await get("choices");
const titles = Object.assign({}, ...Object.values(choices.rules));
const opponents = { ...choices.opponents };
let [fittedTo, listedGames] = [null, null];

const house = element("option", { value: "", hidden: true, disabled: true });
const titleOf = ({ name, pack }) => titles[name] ?? (pack ? `House rules (${pack})` : "House rules");

byId("rules").append(
  ...Object.entries(choices.rules).map(([label, names]) =>
    element(
      "optgroup",
      { label },
      ...Object.entries(names).map(([name, title]) => new Option(title, name)),
    ),
  ),
  house,
);
byId("opponent").append(
  new Option("None", ""),
  ...Object.keys(opponents).map((name) => new Option(capitalized(name), name)),
);
const likeYou = new Option("Plays like you", LIKE_YOU);

export const opponentNamed = (name) => (name ? { ...opponents[name], name } : undefined);

export function showMenus(session) {
  if (session.isBusy) return;
  const { game, details } = session;
  house.textContent = titleOf(game.rules);
  byId("rules").value = game.rules.name ?? "";
  byId("description").textContent = game.rules.description;
  byId("attributes").textContent = `Cards differ in ${listed(game.attributes)}.`;
  byId("glossary").textContent = glossary(game.rules);
  const query = details.daily ? new URLSearchParams({ daily: details.daily }) : game.link;
  byId("link").hidden = !query;
  byId("link").search = query ?? "";
  byId("lesson").hash = game.lesson;
  showOpponents(session);
  showRecentGames(session);
  fitLikeness(session);
}

function showOpponents({ game, details: { opponent } }) {
  const isChosen = opponent?.name === LIKE_YOU;
  if (opponents[LIKE_YOU] || isChosen) byId("opponent").append(likeYou);
  else likeYou.remove();
  byId("opponent").value = opponent?.name ?? "";
  byId("play-likeness").hidden = !opponents[LIKE_YOU] || isChosen || !game.is_over;
}

async function fitLikeness(session) {
  const { game, details } = session;
  const occasion = `${details.id} ${game.is_over}`;
  if (occasion === fittedTo) return;
  fittedTo = occasion;
  const records = recentGames()
    .filter(({ sets }) => sets)
    .map(({ saved }) => saved.record)
    .filter((record) => record.length < LONGEST_FITTED_RECORD);
  const request = { records, pack: game.pack, match: game.rules.match };
  const likeness = records.length ? await post("likeness", request).catch(() => null) : null;
  if (occasion !== fittedTo) return;
  opponents[LIKE_YOU] = likeness;
  showOpponents(session);
}

function showRecentGames(session) {
  const games = recentGames().filter(({ id }) => id !== session.details.id);
  const labels = games.map(describe);
  const listing = JSON.stringify([games.map(({ id }) => id), labels]);
  if (listing === listedGames) return;
  listedGames = listing;
  byId("recent").hidden = !games.length;
  byId("recent-games").replaceChildren(
    ...games.map(({ id }, n) =>
      element("li", {}, element("button", { onclick: () => session.returnTo(id) }, labels[n])),
    ),
  );
}

function describe({ daily, rules, sets, seconds, isOver, isUnderWay }) {
  const title = daily ? `Puzzle of ${daily}` : titleOf(rules);
  if (!isOver && !isUnderWay) return `${title}: not begun`;
  const stage = isOver ? "finished" : "unfinished";
  return `${title}: ${counted(sets, "set")}, ${seconds ? `${clock(seconds)}, ` : ""}${stage}`;
}
