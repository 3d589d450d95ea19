// The menus of rules, opponents and recent games.
import { choices } from "./choices.js";
import { isSolo } from "./details.js";
import { byId, element, listed } from "./dom.js";
import { description } from "./messages.js";
import { recent } from "./openings.js";
import { LIKE_YOU, likenessRequest, opponentTitle } from "./opponents.js";
import { nextToGo, recentGames, recentGamesWillLast } from "./recent.js";
import { post } from "./server.js";
import { gameTitle, rulesTitle } from "./titles.js";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

let [fittedTo, hasLikeness, listedGames] = [null, false, null];

const house = element("option", { value: "", hidden: true, disabled: true });
const opponentOption = (name) => new Option(opponentTitle(name), name);
const likeYou = opponentOption(LIKE_YOU);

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
byId("opponent").append(new Option("None", ""), ...Object.keys(choices.opponents).map(opponentOption));

export function showMenus(session) {
  if (session.isBusy) return;
  const { game, details } = session;
  house.textContent = details.practice ? "Practice" : rulesTitle(game.rules);
  byId("rules").value = details.practice ? "" : (game.rules.name ?? "");
  [byId("description").textContent, byId("glossary").textContent] = description(session);
  byId("attributes").textContent = `Cards differ in ${listed(game.attributes)}.`;
  const query = details.daily ? new URLSearchParams({ daily: details.daily }) : game.link;
  byId("link").hidden = !query || Boolean(details.practice);
  byId("link").search = query ?? "";
  byId("lesson").hash = details.practice ? "practice" : game.lesson;
  showOpponents(session);
  showRecentGames(session);
  offerLikeness(session);
}

function showOpponents({ game, details, opponent }) {
  const isChosen = opponent?.name === LIKE_YOU;
  if (hasLikeness || isChosen) byId("opponent").append(likeYou);
  else likeYou.remove();
  Object.assign(byId("opponent"), { value: opponent?.name ?? "", disabled: isSolo(details) });
  byId("play-likeness").hidden = !hasLikeness || isChosen || !game.is_over || isSolo(details);
}

async function offerLikeness(session) {
  const { game, details } = session;
  const occasion = `${details.id} ${game.is_over}`;
  if (occasion === fittedTo) return;
  fittedTo = occasion;
  const request = likenessRequest(game.saved.record);
  const likeness = request.records.length && (await post("likeness", request).catch(() => null));
  if (occasion !== fittedTo) return;
  hasLikeness = Boolean(likeness);
  showOpponents(session);
}

function whatWillGo() {
  if (!recentGamesWillLast())
    return "The browser’s storage is full or off. New games go when you leave, so save any to keep.";
  const next = nextToGo();
  return next
    ? `The list is full. The next game that you begin replaces “${gameTitle(next)}”, so save that to keep it.`
    : "";
}

function showRecentGames(session) {
  const warning = whatWillGo();
  Object.assign(byId("recent-full"), { textContent: warning, hidden: !warning });
  const games = recentGames().filter(({ id }) => id !== session.details.id);
  const listing = JSON.stringify(games.map((game) => [game.id, game.playedAt, gameTitle(game)]));
  if (listing === listedGames) return;
  listedGames = listing;
  byId("recent").hidden = !games.length;
  byId("recent-games").replaceChildren(
    ...games.map((game) => {
      const date = game.playedAt ? [" ", element("small", {}, DATE.format(game.playedAt))] : [];
      const onclick = () => session.replace(recent(game.id));
      return element("li", {}, element("button", { onclick }, gameTitle(game), ...date));
    }),
  );
}
