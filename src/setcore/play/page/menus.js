// The menus of rules, opponents and recent games.
import { byId, capitalized, clock, counted, element } from "./dom.js";
import { glossary } from "./messages.js";
import { recentGames } from "./recent.js";
import { get, post } from "./server.js";

const LIKE_YOU = "likeness";
const LONGEST_FITTED_RECORD = 50_000;

export const choices = await get("choices");
const titles = Object.assign({}, ...Object.values(choices.rules));
const opponents = { ...choices.opponents };
let [fittedTo, listedGames] = [null, null];

byId("rules").append(
  ...Object.entries(choices.rules).map(([label, names]) =>
    element(
      "optgroup",
      { label },
      ...Object.entries(names).map(([name, title]) => new Option(title, name)),
    ),
  ),
  element("option", { value: "", hidden: true, disabled: true }, "House rules"),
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
  byId("rules").value = game.rules.name ?? "";
  byId("description").textContent = game.rules.description;
  byId("glossary").textContent = glossary(game.rules);
  const query = details.daily ? new URLSearchParams({ daily: details.daily }) : game.link;
  byId("link").hidden = !query;
  byId("link").search = query ?? "";
  byId("lesson").hash = lessonFor(game.rules);
  showOpponents(session);
  showRecentGames(session);
  fitLikeness(session);
}

function lessonFor({ pack, match, chain, puzzle }) {
  return pack ?? (match !== "set" ? match : chain ? "chains" : puzzle ? "puzzles" : "");
}

function showOpponents({ game, details: { opponent } }) {
  const isChosen = opponent?.name === LIKE_YOU;
  if (opponents[LIKE_YOU] || isChosen) byId("opponent").append(likeYou);
  else likeYou.remove();
  byId("opponent").value = opponent?.name ?? "";
  byId("play-likeness").hidden = !opponents[LIKE_YOU] || isChosen || !game.is_over;
}

// Speeds at one match say little about another.
async function fitLikeness(session) {
  const { game, details } = session;
  const occasion = `${details.id} ${game.is_over}`;
  if (occasion === fittedTo) return;
  fittedTo = occasion;
  const records = recentGames()
    .filter(
      ({ rules, sets }) => sets && rules.match === game.rules.match && rules.pack === game.rules.pack,
    )
    .map(({ saved }) => saved.record)
    .filter((record) => record.length < LONGEST_FITTED_RECORD);
  const likeness = records.length ? await post("likeness", { records }).catch(() => null) : null;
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
  const title = daily ? `Puzzle of ${daily}` : (titles[rules.name] ?? "House rules");
  if (!isOver && !isUnderWay) return `${title}: not begun`;
  const stage = isOver ? "finished" : "unfinished";
  return `${title}: ${counted(sets, "set")}, ${seconds ? `${clock(seconds)}, ` : ""}${stage}`;
}
