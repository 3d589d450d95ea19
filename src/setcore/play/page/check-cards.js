// Picks cards by their values: to add some, or to correct one.
import { artworkOf } from "./artwork.js";
import { showCloseUp } from "./check-photo.js";
import { byId, counted, element } from "./dom.js";
import { get } from "./server.js";

export const choices = await get("check");
// Real cards have these colors, whichever the player chose for the game.
export const artwork = await artworkOf(choices.pack, "classic");

const { values, cards } = choices;
const pairs = (rows, columns) =>
  values[rows].flatMap((row) => values[columns].map((column) => ({ [rows]: row, [columns]: column })));
const idOf = (wanted) =>
  cards.find((card) => Object.keys(values).every((name) => card[name] === wanted[name])).id;

// Its caption names it.
export function tile(id, properties, ...caption) {
  const drawing = Object.assign(artwork.card(id), { ariaHidden: true });
  const button = element("button", { className: "tile", ...properties }, drawing, ...caption);
  button.dataset.id = id;
  return button;
}

// Puts new buttons in place of the old, with the focus where it was.
export function refill(container, buttons) {
  const focused = [...container.children].indexOf(document.activeElement);
  container.replaceChildren(...buttons);
  buttons[Math.min(focused, buttons.length - 1)]?.focus();
}

// `settle` gets the card's id, or nothing if it is to go.
export function edit({ id, corners }, title, settle) {
  const choose = (chosen) => () => {
    byId("editor").close();
    settle(chosen);
  };
  const rows = Object.entries(values).map(([name, options]) => {
    const tiles = options.map((value) => {
      const other = idOf({ ...cards[id], [name]: value });
      return tile(other, { ariaPressed: other === id, onclick: choose(other) }, value);
    });
    return element("div", { className: "tiles", role: "group", ariaLabel: name }, ...tiles);
  });
  byId("editor-title").textContent = `${title}: ${artwork.nameOf(id)}`;
  showCloseUp(corners);
  byId("reading").replaceChildren(artwork.card(id));
  byId("corrections").replaceChildren(...rows);
  byId("confirm").onclick = choose(id);
  byId("remove").onclick = choose();
  byId("editor").showModal();
}

// `onTable` gives the ids that are there now, and `toggle` adds or removes one.
export function add(onTable, toggle) {
  const [families, members] = [pairs("color", "shape"), pairs("shading", "number")];
  const draw = (family) => {
    const ids = onTable();
    const familyTile = (each) => {
      const properties = { ariaPressed: each === family, onclick: () => draw(each) };
      return tile(idOf({ ...each, ...members[0] }), properties, `${each.color} ${each.shape}`);
    };
    const memberTile = (member) => {
      const id = idOf({ ...family, ...member });
      const onclick = () => {
        toggle(id);
        draw(family);
      };
      return tile(id, { ariaPressed: ids.includes(id), ariaLabel: artwork.nameOf(id), onclick });
    };
    refill(byId("families"), families.map(familyTile));
    refill(byId("members"), members.map(memberTile));
    byId("tally").textContent = counted(ids.length, "card");
  };
  draw(families[0]);
  byId("adder").showModal();
}

byId("cancel").onclick = () => byId("editor").close();
byId("done").onclick = () => byId("adder").close();
