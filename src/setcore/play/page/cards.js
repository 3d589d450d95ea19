// Cards as buttons. A position keeps its button, so focus stays where it was.
import { artwork, drawing, nameOf } from "./artwork.js";
import { element } from "./dom.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function showCards(container, cards, selected, isOver) {
  const buttons = container.children;
  while (buttons.length < cards.length) container.append(element("button", { className: "card" }));
  while (buttons.length > cards.length) {
    if (container.lastChild === document.activeElement) buttons[cards.length - 1]?.focus();
    container.lastChild.remove();
  }
  cards.forEach(({ id }, position) => {
    const button = buttons[position];
    if (button.dataset.id !== String(id) || button.dataset.palette !== artwork.palette) {
      Object.assign(button.dataset, { id, palette: artwork.palette });
      button.setAttribute("aria-label", nameOf(id));
      button.replaceChildren(drawing(id));
      button.querySelector("title").remove(); // its tooltip would cover the cards
    }
    button.setAttribute("aria-pressed", selected.has(id));
    button.disabled = isOver;
  });
}

// The arrows go by where cards are on the screen, and are the same on every keyboard layout.
export function moveFocus(event) {
  const direction = DIRECTIONS[event.key];
  const from = document.activeElement;
  if (!direction || event.altKey || event.metaKey || event.ctrlKey || from.matches("select")) return;
  const cards = [...document.querySelectorAll(".card:enabled")];
  const next = cards.includes(from) ? nearest(cards, from, direction) : cards[0];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function nearest(cards, from, [right, down]) {
  const origin = from.getBoundingClientRect();
  const ahead = cards.flatMap((card) => {
    const { x, y } = card.getBoundingClientRect();
    const along = (x - origin.x) * right + (y - origin.y) * down;
    const aside = Math.abs((x - origin.x) * down + (y - origin.y) * right);
    return along > 1 ? [{ card, cost: along + 3 * aside }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.card;
}
