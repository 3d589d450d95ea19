// Holds the cards of a real table, and asks the server about them a step at a time.
import { add, artwork, choices, edit, refill, tile } from "./check-cards.js";
import { asJpeg, showMarks, showPhoto, shrunk } from "./check-photo.js";
import { byId, counted, element, sentence } from "./dom.js";
import { get, Outage, post, Refusal } from "./server.js";

const NO_HINT = { doubtful: [], repeated: [], text: "", groups: [], question: null };

// Each card has an id, whether that is sure, and its corners if it is in the photo.
let cards = [];
let [hint, asked] = [NO_HINT, 0];
// The requests on their way. An answer to any other has been overtaken.
const awaited = { photo: null, hint: null };

function setCards(changed) {
  [cards, hint, asked, awaited.photo] = [changed, NO_HINT, 0, null];
  tell("");
  ask(0);
}

function ask(count) {
  const request = { cards: cards.map(({ id, is_sure }) => ({ id, is_sure })), asked: count };
  whenAnswered("hint", get("check/hints", request), (answer) => ([hint, asked] = [answer, count]));
}

function readPhoto({ target }) {
  const [file] = target.files;
  if (!file) return;
  target.value = "";
  const read = async () => {
    const canvas = await shrunk(file, choices.photo_side);
    const seen = await post("check/photo", await asJpeg(canvas), "image/jpeg");
    if (!seen.length) throw new Refusal("no cards were found in that photo; try from above, in good light");
    return { canvas, seen };
  };
  tell("Reading the photo…");
  whenAnswered("photo", read(), ({ canvas, seen }) => {
    showPhoto(canvas);
    setCards(seen);
  });
}

async function whenAnswered(kind, request, accept) {
  awaited[kind] = request;
  show();
  const { answer, error } = await request.then((answer) => ({ answer }), (error) => ({ error }));
  if (awaited[kind] !== request) return;
  awaited[kind] = null;
  if (!error) accept(answer);
  else if (error instanceof Refusal || error instanceof Outage) tell(sentence(error.message), "bad");
  else reportError(error);
  show();
}

function tell(text, className = "") {
  Object.assign(byId("news"), { textContent: text, className });
  if (text) byId("sources").scrollIntoView({ block: "nearest" });
}

// A photo on its way is about to replace the cards, so neither dialog opens meanwhile.
function addCards() {
  if (!awaited.photo) add(() => cards.map(({ id }) => id), toggle);
}

function correct(card) {
  if (awaited.photo) return;
  edit(card, `Card ${cards.indexOf(card) + 1}`, (id) => {
    if (id === undefined) setCards(cards.filter((each) => each !== card));
    else if (id !== card.id || !card.is_sure)
      setCards(cards.map((each) => (each === card ? { ...card, id, is_sure: true } : each)));
    if (!cards.length) byId("add").focus();
  });
}

function toggle(id) {
  const others = cards.filter((card) => card.id !== id);
  setCards(others.length < cards.length ? others : [...cards, { id, is_sure: true }]);
}

function show() {
  byId("welcome").hidden = cards.length > 0 || !byId("photo").hidden;
  byId("clear").hidden = !byId("welcome").hidden;
  byId("entered").hidden = byId("hints").hidden = !cards.length;
  byId("count").textContent = counted(cards.length, "card");
  showCards();
  showHint();
  document.body.dataset.busy = Boolean(awaited.photo || awaited.hint);
}

const badge = (text) => element("span", { className: "badge" }, text);

function showCards() {
  const hinted = hint.groups.length === 1 ? hint.groups[0] : [];
  const [tiles, marks] = [[], []];
  cards.forEach((card, position) => {
    const { id, corners, is_sure } = card;
    const doubt = !is_sure ? "Unsure" : hint.repeated.includes(position) ? "Repeated" : "";
    const className = doubt ? "doubtful" : hinted.includes(position) ? "hinted" : "";
    const [number, onclick] = [`${position + 1}${doubt && "?"}`, () => correct(card)];
    const caption = element("span", {}, element("strong", {}, doubt && `${doubt}: `), artwork.nameOf(id));
    tiles.push(tile(id, { className: `tile ${className}`, onclick }, badge(number), " ", caption));
    if (corners) marks.push({ corners, className, onclick, children: [artwork.card(id), badge(number)] });
  });
  refill(byId("cards"), tiles);
  showMarks(marks);
}

function showHint() {
  const { text, groups, question, doubtful } = hint;
  const drawn = (position) => element("span", {}, artwork.card(cards[position].id), badge(position + 1));
  const row = (group) => element("li", { className: "row" }, ...group.map(drawn));
  byId("groups").replaceChildren(...groups.map(row));
  byId("groups").hidden = !groups.length;
  if (byId("answer").textContent !== text) byId("answer").textContent = text;
  // It stays as it is until the answer comes, so that it keeps the keyboard's focus.
  if (awaited.hint) return;
  const onward = question ?? (asked ? "Hide the Hints" : "");
  const label = doubtful.length ? `Check Card ${doubtful[0] + 1}` : onward;
  Object.assign(byId("next"), { textContent: label, hidden: !label });
}

function next() {
  if (awaited.hint || awaited.photo) return;
  if (hint.doubtful.length) correct(cards[hint.doubtful[0]]);
  else ask(hint.question ? asked + 1 : 0);
}

function clear() {
  showPhoto(null);
  setCards([]);
  byId("add").focus();
}

const { why_no_photos } = choices;
for (const id of ["take", "choose", "photo-advice"]) byId(id).hidden = Boolean(why_no_photos);
Object.assign(byId("no-photos"), {
  hidden: !why_no_photos,
  textContent: why_no_photos && `Tap the cards in with Add Cards. ${sentence(why_no_photos)}`,
});
byId("take").addEventListener("click", () => byId("camera").click());
byId("choose").addEventListener("click", () => byId("file").click());
byId("camera").addEventListener("change", readPhoto);
byId("file").addEventListener("change", readPhoto);
byId("add").addEventListener("click", addCards);
byId("clear").addEventListener("click", clear);
byId("next").addEventListener("click", next);
// The second half of a double click would land in a dialog, or tell more than was asked.
document.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
byId("sources").hidden = false;
show();
