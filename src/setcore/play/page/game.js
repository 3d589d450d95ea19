// Connects the page's controls to its session.
import { offerPalettes } from "./artwork.js";
import { byId, element } from "./dom.js";
import { landscape, useKey } from "./keys.js";
import { choices, opponentNamed } from "./menus.js";
import { Session } from "./session.js";
import { show, showTime } from "./view.js";

const LINK_KEYS = ["rules", "seed", "deck", "daily"];

const session = new Session(() => show(session));
let mayRepeat = true;

function onPress(id, action) {
  byId(id).addEventListener("click", ({ currentTarget }) => {
    // A move on its way may be about to enable the button.
    const isUsable = session.isBusy || currentTarget.getAttribute("aria-disabled") !== "true";
    if (session.game && isUsable) action();
  });
}

// Most clicks change what lies under the pointer, where the second half of a double click would land.
function click(event) {
  if (event.detail > 1 && !mayRepeat) return event.stopPropagation();
  mayRepeat = event.target.matches("#undo, #more");
  if (!event.target.matches(".card")) return;
  const [id, { selected, game }] = [Number(event.target.dataset.id), session];
  mayRepeat = selected.has(id) || selected.size < game.rules.set_size - 1;
  session.move("select", id);
}

function today() {
  const now = new Date();
  return new Date(now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

function save() {
  const href = URL.createObjectURL(new Blob([session.game.saved.record], { type: "application/json" }));
  element("a", { href, download: `setcore-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function open({ target }) {
  const [file] = target.files;
  if (file) session.openFile(file, choices.largest_file);
  target.value = "";
}

function begin() {
  const query = [...new URLSearchParams(location.search)].filter(([key]) => LINK_KEYS.includes(key));
  // Without its query, a reload carries on rather than dealing again.
  history.replaceState(null, "", location.pathname);
  if (query.length) session.start(Object.fromEntries(query));
  else session.resume();
}

offerPalettes(choices.palettes, () => show(session));
onPress("reveal", () => session.move("reveal"));
onPress("more", () => session.move("more"));
onPress("undo", () => session.move("undo"));
onPress("again", () => session.dealAgain());
onPress("new-game", () => session.dealAgain());
onPress("play-likeness", () => session.dealAgain(opponentNamed("likeness")));
onPress("to-review", () => byId("review").focus());
onPress("daily", () => session.start({ daily: today() }));
onPress("save", save);
onPress("open", () => byId("file").click());
onPress("dismiss", () => {
  session.setNotice("dismissed");
  show(session);
  document.querySelector("#table .card")?.focus();
});
byId("file").addEventListener("change", open);
byId("rules").addEventListener("change", ({ target }) => session.start({ rules: target.value }));
byId("opponent").addEventListener("change", ({ target }) =>
  session.playAgainst(opponentNamed(target.value)),
);
document.addEventListener("click", click, { capture: true });
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") session.move("clear");
  else useKey(event);
});
landscape.addEventListener("change", () => show(session));
setInterval(() => {
  session.tick();
  showTime(session);
}, 100);
begin();
