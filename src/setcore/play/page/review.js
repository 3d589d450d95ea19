// Goes over a finished game.
import { byId, counted, element, sentence } from "./dom.js";
import { nameOf } from "./messages.js";
import { post, Refusal } from "./server.js";

const VERBS = { taken: "set", wrong: "wrong", dealt: "more cards" };

let [reviewed, review, drawnWith] = [null, null, null];

export async function showReview(game, artwork) {
  const record = game.is_over ? game.saved.record : null;
  byId("review").hidden = !record;
  if (record !== reviewed) {
    [reviewed, drawnWith] = [record, null];
    review = record && post("review", { record }).catch((error) => ({ error }));
    byId("review-body").replaceChildren(element("p", {}, "Going over the game…"));
  }
  if (!record || artwork === drawnWith) return;
  drawnWith = artwork;
  const { error, ...found } = await review;
  if (record !== reviewed || artwork !== drawnWith) return;
  const reason =
    error instanceof Refusal ? error.message : "the server did not answer; reload to try again";
  byId("review-body").replaceChildren(
    ...(error ? [element("p", {}, sentence(reason))] : parts(found, artwork)),
  );
}

function parts({ turns, slowest, players, clearing }, artwork) {
  const isShared = turns.some(({ player }) => player && player !== "player");
  const part = (id, title, ...children) =>
    element("section", { id, className: "panel" }, element("h3", {}, title), ...children);
  const untimed = element("p", {}, "This game was saved without times.");
  return [
    part("clearing", "Clearing the deck", element("p", {}, clearing)),
    part("turns", "The time of each turn", slowest.length ? turnList(turns, isShared) : untimed),
    slowest.length &&
      part("slowest", "The slowest tables", ...slowest.map((turn) => slowTable(turn, artwork))),
    players.length &&
      part(
        "kinds",
        "Kinds of set",
        ...players.flatMap((each) => kinds(each, isShared)),
        element("p", { className: "note" }, "“By chance” is how many a pick at random might have taken."),
      ),
  ].filter(Boolean);
}

const inSeconds = (seconds) => (seconds === null ? "–" : `${seconds.toFixed(1)} s`);

function turnList(turns, isShared) {
  const longest = Math.max(1, ...turns.map(({ seconds }) => seconds));
  const items = turns.map(({ number, player, kind, seconds }) => {
    const what = isShared
      ? `${player === "player" ? "you" : (player ?? "someone")}: ${VERBS[kind]}`
      : VERBS[kind];
    const item = element(
      "li",
      { className: kind },
      ...[`${number}.`, what, inSeconds(seconds)].map((text) => element("span", {}, text)),
    );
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

function kinds({ name, pace, verdict, comparisons }, isShared) {
  const row = (tag, ...cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const speed = pace === null ? "" : `${nameOf(name)} needed ${inSeconds(pace)} for a set, on average. `;
  return [
    ...(isShared ? [element("h4", {}, nameOf(name))] : []),
    element("p", {}, `${speed}${verdict}`),
    element(
      "table",
      {},
      row("th", "Kind, or what varies", "Taken", "By chance"),
      ...comparisons.map(({ trait, taken, low, high }) =>
        row("td", trait, taken, low === high ? low : `${low} to ${high}`),
      ),
    ),
  ];
}
