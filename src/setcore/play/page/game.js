// Connects the page's controls to its session.
import { offerPalettes } from "./artwork.js";
import { moveFocus } from "./cards.js";
import { byId, element } from "./dom.js";
import { askUntilAnswered } from "./server.js";
import { Session } from "./session.js";
import { say, show, showTime } from "./view.js";

const LINK_KEYS = ["rules", "seed", "deck", "daily"];

const session = new Session((event) => show(session, event));

function onPress(id, action) {
  byId(id).addEventListener("click", ({ currentTarget }) => {
    if (session.isBusy || currentTarget.getAttribute("aria-disabled") !== "true") action();
  });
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

async function open({ target }) {
  const [file] = target.files;
  if (!file) return;
  if (file.size > choices.largest_record) say("That file is too large to be a saved game.", "bad");
  else session.start({ record: await file.text() });
  target.value = "";
}

function begin() {
  const query = [...new URLSearchParams(location.search)].filter(([key]) => LINK_KEYS.includes(key));
  // Without its query, a reload carries on rather than dealing again.
  history.replaceState(null, "", location.pathname);
  if (query.length) session.start(Object.fromEntries(query));
  else session.resume();
}

const choices = await askUntilAnswered("choices");
byId("rules").append(
  ...choices.rules.map((name) => new Option(name)),
  element("option", { value: "", hidden: true, disabled: true }, "house rules"),
);
await offerPalettes(choices.palettes, () => show(session));

onPress("reveal", () => session.move("reveal"));
onPress("more", () => session.move("more"));
onPress("undo", () => session.move("undo"));
onPress("again", () => session.dealAgain());
onPress("daily", () => session.start({ daily: today() }));
onPress("save", save);
onPress("open", () => byId("file").click());
onPress("dismiss", () => {
  byId("rare").hidden = true;
  document.querySelector("#table .card")?.focus();
});
byId("file").addEventListener("change", open);
byId("rules").addEventListener("change", ({ target }) => session.start({ rules: target.value }));
document.addEventListener("click", ({ target }) => {
  if (target.matches(".card")) session.move("select", Number(target.dataset.id));
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") session.move("clear");
  else moveFocus(event);
});
setInterval(() => showTime(session), 250);
begin();
