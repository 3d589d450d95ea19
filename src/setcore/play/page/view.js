// Shows a session.
import { artworkOf } from "./artwork.js";
import { showCards } from "./cards.js";
import { byId, clock, element, inSeconds } from "./dom.js";
import { assignKeys } from "./keys.js";
import { showMenus } from "./menus.js";
import { message } from "./messages.js";
import { showRarity } from "./rarity.js";
import { result } from "./result.js";
import { showReview } from "./review.js";

const SMALLEST_TEXT_PX = 10;

let [shownEvent, shownMessage, calls] = [null, null, 0];

export async function show(session) {
  const call = ++calls;
  document.body.dataset.busy = true;
  if (!session.game) {
    if (session.event) byId("message").textContent = "The server did not answer. Reload the page.";
    return;
  }
  const artwork = await artworkOf(session.game.pack);
  if (call !== calls) return;
  showTable(session, artwork);
  showFigures(session);
  showButtons(session);
  showMenus(session);
  showEnding(session);
  showMessage(session, artwork);
  showRarity(session);
  showReview(session, artwork);
  document.body.dataset.busy = session.isBusy;
}

export function showTime({ game, seconds }) {
  byId("time").textContent = game?.is_over && !game.is_timed ? "–" : clock(seconds);
}

function showTable({ game, selected, hold, event, details }, artwork) {
  const { chain, match, table_size } = game.rules;
  const puzzle = game.rules.puzzle && !details.practice;
  const count = Math.max(game.table.length, game.is_over ? 0 : table_size);
  const lines = table_size >= 16 && table_size % 4 === 0 && !chain ? 4 : 3;
  const shape = {
    lines,
    length: Math.max(3, Math.ceil(count / lines)),
    chain: +!!chain,
    puzzle: +puzzle,
  };
  for (const [name, value] of Object.entries(shape)) document.body.style.setProperty(`--${name}`, value);
  Object.assign(byId("screen").dataset, { hold: hold ?? "", over: game.is_over, match });

  const taken = hold === "opponent" ? event.cards : [];
  const marks = { selected, taken, isOut: game.is_over || hold === "paused" };
  showCards(byId("table"), game.table, artwork, marks);
  showCards(byId("previous"), game.previous, artwork, marks);
  assignKeys(lines);
  byId("chain").hidden = !chain || (game.is_over && !game.previous.length);
  byId("chain-title").textContent = chainTitle(game);
  byId("puzzle").hidden = !puzzle || !game.sets_on_table;
  byId("found-title").textContent = `Found ${game.found.length} of ${game.sets_on_table}`;
  // The newest comes first, so that it is in view however many there are.
  byId("found").replaceChildren(
    ...game.found.map((ids) => element("li", {}, artwork.row(ids))).reverse(),
  );
}

function chainTitle({ previous, is_over }) {
  if (!previous.length) return "The first set that is taken will stay here";
  return is_over ? "The last set" : "Previous set: these can be picked too";
}

function showFigures(session) {
  const { game, isRace, details } = session;
  const figures = {
    "sets-found": !isRace && game.sets_found,
    score: (isRace || game.rules.penalty > 0) && (game.scores.player ?? 0),
    "opponent-score": isRace && (game.scores.opponent ?? 0),
    undealt: !details.practice && game.undealt,
    pace: Boolean(details.practice) && inSeconds(game.pace),
  };
  for (const [id, value] of Object.entries(figures)) {
    byId(id).textContent = value || 0;
    byId(id).parentElement.hidden = value === false;
  }
  byId("score-name").textContent = isRace ? "You" : "Score";
  showTime(session);
}

function showButtons({ game, hold, details }) {
  const usable = { reveal: !game.is_over, undo: game.can_undo, more: game.undealt > 0 };
  // Not `disabled`, which would drop the keyboard's focus.
  for (const id in usable) byId(id).setAttribute("aria-disabled", !usable[id] || hold !== null);
  for (const id of ["again", "daily", "open"]) byId(id).setAttribute("aria-disabled", hold === "offline");
  byId("more").hidden = game.rules.auto_deal;
  byId("pause").hidden = game.is_over;
  byId("pause").textContent = details.isPaused ? "Resume" : "Pause";
  byId("pause").classList.toggle("primary", Boolean(details.isPaused));
  byId("review-so-far").hidden = game.is_over || !game.can_undo;
  byId("restart").hidden = game.is_over || !details.daily;
  byId("replay").hidden = !details.daily;
  byId("new-game").textContent = details.practice ? "Practice Again" : "New Game";
}

function showEnding(session) {
  const panel = byId("over");
  const hasJustEnded = panel.hidden && session.game.is_over;
  panel.hidden = !session.game.is_over;
  byId("result").textContent = panel.hidden ? "" : result(session);
  if (hasJustEnded) panel.focus();
}

function showMessage(session, artwork) {
  const [box, { event }] = [byId("message"), session];
  const [text, tone = "", pairs = []] = message(session, artwork);
  const isNews = event !== shownEvent;
  // A new node is announced, even with the same words.
  if (isNews || shownMessage !== `${text} ${artwork.key}`) {
    box.replaceChildren(element("span", {}, text), ...(pairs.length ? [artwork.pairs(pairs)] : []));
    box.className = tone;
  }
  [shownEvent, shownMessage] = [event, `${text} ${artwork.key}`];
  // The controls that cause these can be a screen away.
  if (isNews && ["started", "refused"].includes(event?.kind)) scrollTo(0, 0);

  Object.assign(box.style, { fontSize: "", overflowY: "" });
  let size = parseFloat(getComputedStyle(box).fontSize);
  while (box.scrollHeight > box.clientHeight && --size >= SMALLEST_TEXT_PX)
    box.style.fontSize = `${size}px`;
  if (size < SMALLEST_TEXT_PX) box.style.overflowY = "auto";
}

