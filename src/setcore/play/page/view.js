// Shows a session.
import { artwork, drawing } from "./artwork.js";
import { showCards } from "./cards.js";
import { byId, element } from "./dom.js";
import { clock, describe, result } from "./messages.js";
import { askUntilAnswered } from "./server.js";

let wasRare = false;

export function show(session, event = {}) {
  const { game } = session;
  if (!game || !artwork.palette) return;
  showTable(session);
  showFigures(session);
  showControls(session, event);
  showEnding(session);
  showRarity(game, event);
  if (event.kind) say(...describe(event, session));
  document.body.dataset.busy = session.isBusy;
}

export function say(text, tone = "") {
  // A new node, so that the same words are announced again.
  byId("message").replaceChildren(element("span", {}, text));
  byId("message").className = tone;
}

export function showTime(session) {
  byId("time").textContent = clock(session.seconds);
}

function showTable({ game, selected }) {
  const { chain, puzzle, set_size, table_size } = game.rules;
  const main = document.querySelector("main");
  main.classList.toggle("small-table", table_size <= 9);
  main.style.setProperty("--set-size", set_size);
  showCards(byId("table"), game.table, selected, game.is_over);
  showCards(byId("previous"), chain ? game.previous : [], selected, game.is_over);
  byId("chain").hidden = !chain;
  byId("puzzle").hidden = !puzzle;
  byId("found-title").textContent = `Found ${game.found.length} of ${game.sets_on_table}`;
  byId("found").replaceChildren(
    ...game.found.map((cards) => element("li", {}, ...cards.map(({ id }) => drawing(id)))),
  );
}

function showFigures(session) {
  const { game } = session;
  byId("sets-found").textContent = game.sets_found;
  byId("undealt").textContent = game.undealt;
  byId("score").textContent = game.scores.player ?? 0;
  byId("score-figure").hidden = !game.rules.penalty;
  showTime(session);
}

function showControls({ game, daily, canGoBack }, event) {
  // Not `disabled`, which would drop the keyboard's focus.
  byId("reveal").setAttribute("aria-disabled", game.is_over);
  byId("undo").setAttribute("aria-disabled", !game.can_undo && !canGoBack);
  byId("more").setAttribute("aria-disabled", !game.undealt);
  byId("more").hidden = game.rules.auto_deal;
  byId("description").textContent = game.rules.description;
  if (event.kind) byId("rules").value = game.rules.name ?? "";
  const query = daily ? new URLSearchParams({ daily }) : game.link;
  byId("link").hidden = !query;
  byId("link").search = query ?? "";
}

function showEnding(session) {
  const panel = byId("over");
  const hasJustEnded = panel.hidden && session.game.is_over;
  panel.hidden = !session.game.is_over;
  byId("result").textContent = panel.hidden ? "" : result(session);
  if (hasJustEnded) panel.focus();
}

async function showRarity(game, event) {
  if (event.kind === "started") [wasRare, byId("rare").hidden] = [false, true];
  // It outlasts the table that it is about by one set.
  if (event.kind === "taken" && !wasRare) byId("rare").hidden = true;
  const isNews = game.is_rare && !wasRare;
  wasRare = game.is_rare;
  if (!isNews) return;
  const { fresh, in_play, largest_cap } = await askUntilAnswered("rarity");
  byId("rare-odds").textContent =
    `In a fresh deal, 15 cards hold no set only 1 time in ${fresh.toLocaleString("en")}. In a ` +
    `standard game it is about 1 in ${in_play}, because taking sets leaves cards that are poor in them.`;
  byId("rare-answer").textContent =
    `${largest_cap + 1}. Some ${largest_cap} cards hold no set, but any ${largest_cap + 1} hold one.`;
  byId("rare").hidden = !wasRare;
}
