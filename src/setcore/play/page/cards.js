// Cards as buttons. A position keeps its button, so focus stays where it was.
import { element } from "./dom.js";

export function showCards(container, ids, artwork, { selected, taken, isOut }) {
  const buttons = container.children;
  while (buttons.length < ids.length) container.append(element("button", { className: "card" }));
  while (buttons.length > ids.length) {
    if (container.lastChild === document.activeElement) buttons[ids.length - 1]?.focus();
    container.lastChild.remove();
  }
  ids.forEach((id, position) => {
    const button = buttons[position];
    if (button.dataset.id !== String(id) || button.dataset.artwork !== artwork.key) {
      Object.assign(button.dataset, { id, artwork: artwork.key });
      button.setAttribute("aria-label", artwork.nameOf(id));
      button.replaceChildren(artwork.card(id));
    }
    button.setAttribute("aria-pressed", selected.has(id));
    button.classList.toggle("taken", taken.includes(id));
    button.disabled = isOut;
  });
}
