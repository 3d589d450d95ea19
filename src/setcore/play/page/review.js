// Goes over a game: a finished one always, and one that is paused if the player asks.
import { byId, counted, element, inSeconds } from "./dom.js";
import { findings } from "./profile.js";
import { Report } from "./report.js";
import { lead } from "./result.js";
import { nameOf } from "./titles.js";

const VERBS = { taken: "set", wrong: "wrong", dealt: "more cards" };

const report = new Report(byId("review-body"));
let [reviewed, drawnWith] = [null, null];

export function showReview({ game, hold, details }, artwork) {
  const isAskedFor = hold === "paused" && details.isPaused === "review";
  const record = game.is_over || isAskedFor ? game.saved.record : null;
  const hasJustOpened = isAskedFor && byId("review").hidden;
  byId("review").hidden = !record;
  byId("play-on").hidden = game.is_over;
  if (record && record !== reviewed) {
    const answered = report.ask("review", { record }, "Going over the game…");
    if (isAskedFor) answered.then(() => byId("review").scrollIntoView());
  }
  if (record && (record !== reviewed || artwork !== drawnWith))
    report.drawWith((review) => parts(review, game, artwork));
  [reviewed, drawnWith] = [record, artwork];
  if (hasJustOpened) byId("review").focus();
}

function parts({ turns, slowest, players, clearing }, game, artwork) {
  const isShared = turns.some(({ player }) => player && player !== "player");
  const part = (id, title, ...children) =>
    element("section", { id, className: "panel" }, element("h3", {}, title), ...children);
  const isTimed = turns.some(({ seconds }) => seconds !== null);
  const untimed = element("p", {}, "This game was saved without times.");
  return [
    game.standings.length && (isShared || !game.is_over) && part("scores", "Scores", ...scores(game)),
    clearing && part("clearing", "Clearing the deck", element("p", {}, clearing)),
    part("turns", "The time of each turn", isTimed ? turnList(turns, isShared) : untimed),
    slowest.length &&
      part("slowest", "The slowest tables", ...slowest.map((turn) => slowTable(turn, artwork))),
    players.length && part("kinds", "Kinds of set", ...players.map((each) => kinds(each, isShared))),
  ].filter(Boolean);
}

function scores(game) {
  const rows = game.standings.map(({ place, name, score }) =>
    element("li", {}, ...[`${place}.`, nameOf(name), score].map((text) => element("span", {}, text))),
  );
  return [...(rows.length > 1 ? [element("p", {}, lead(game))] : []), element("ol", {}, ...rows)];
}

function turnList(turns, isShared) {
  const longest = Math.max(1, ...turns.map(({ seconds }) => seconds));
  const items = turns.map(({ number, player, kind, seconds }) => {
    const texts = [`${number}.`, isShared ? `${nameOf(player)}:` : "", VERBS[kind], inSeconds(seconds)];
    const item = element("li", { className: kind }, ...texts.map((text) => element("span", {}, text)));
    item.style.setProperty("--share", `${(100 * seconds) / longest}%`);
    return item;
  });
  return element("ol", { className: isShared ? "shared" : "" }, ...items);
}

function slowTable({ number, player, seconds, table, previous, taken, missed, missed_count }, artwork) {
  const drawn = ({ cards, pairs }) =>
    element("li", {}, pairs.length ? artwork.pairs(pairs) : artwork.row(cards));
  const marked = (ids, className) => {
    const cards = Object.assign(artwork.row(ids), { className });
    ids.forEach((id, n) => cards.children[n].classList.toggle("taken", taken.cards.includes(id)));
    return cards;
  };
  const chain = previous.length ? [marked(previous, "row past-chain")] : [];
  const some = missed.length < missed_count ? ", such as these" : "";
  const others = missed_count
    ? `${counted(missed_count, "set")} missed${some}:`
    : "No set was missed.";
  return element(
    "div",
    { className: "slow" },
    element("h4", {}, `Turn ${number}: ${inSeconds(seconds)}`),
    element("div", {}, ...chain, marked(table, "past-table")),
    element(
      "div",
      {},
      element("p", {}, `${nameOf(player)} took:`),
      element("ul", {}, drawn(taken)),
      element("p", {}, others),
      element("ul", { className: "missed" }, ...missed.map(drawn)),
    ),
  );
}

function kinds(profile, isShared) {
  if (!isShared) return element("div", {}, ...findings(profile));
  const summary = element("summary", {}, nameOf(profile.name));
  return element("details", { open: profile.name === "player" }, summary, ...findings(profile));
}
