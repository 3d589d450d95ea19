// Connects the page's controls to its session.
import { offerPalettes } from "./artwork.js";
import { choices } from "./choices.js";
import { byId, today } from "./dom.js";
import { saveFile } from "./files.js";
import { landscape, useKey } from "./keys.js";
import { against, another, dailyPuzzle, dailyPuzzleAgain, fromFile, newGame } from "./openings.js";
import { LIKE_YOU } from "./opponents.js";
import { showYourPlay } from "./profile.js";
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

function open({ target }) {
  const [file] = target.files;
  if (file) session.replace(fromFile(file));
  target.value = "";
}

function begin() {
  const query = [...new URLSearchParams(location.search)].filter(([key]) => LINK_KEYS.includes(key));
  const request = Object.fromEntries(query);
  // Without its query, a reload carries on rather than dealing again.
  history.replaceState(null, "", location.pathname);
  if (query.length) session.replace("daily" in request ? dailyPuzzle(request.daily) : newGame(request));
  else session.resume();
}

offerPalettes(choices.palettes, () => show(session));
onPress("reveal", () => session.move("reveal"));
onPress("more", () => session.move("more"));
onPress("undo", () => session.move("undo"));
onPress("pause", () => session.note({ isPaused: !session.details.isPaused }));
onPress("again", () => session.replace(another()));
onPress("new-game", () => session.replace(another()));
onPress("play-likeness", () => session.replace(another(LIKE_YOU)));
onPress("to-review", () => byId("review").focus());
onPress("review-so-far", () => session.note({ isPaused: "review" }));
onPress("play-on", () => {
  session.note({ isPaused: false });
  byId("pause").focus();
});
onPress("daily", () => session.replace(dailyPuzzle(today())));
for (const id of ["restart", "replay"]) onPress(id, () => session.replace(dailyPuzzleAgain));
onPress("to-profile", () => showYourPlay(session, "profile"));
onPress("to-practice", () => showYourPlay(session, "practice-sorts"));
onPress("close", () => byId("your-play").close());
onPress("save", () => saveFile(session));
onPress("open", () => byId("file").click());
onPress("dismiss", () => {
  session.note({ notice: "dismissed" });
  document.querySelector("#table .card")?.focus();
});
byId("file").addEventListener("change", open);
byId("rules").addEventListener("change", ({ target }) => session.replace(newGame({ rules: target.value })));
byId("opponent").addEventListener("change", ({ target }) => {
  if (session.game) session.replace(against(target.value));
});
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
