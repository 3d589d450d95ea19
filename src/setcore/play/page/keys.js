// Keys go by where they are on the keyboard and where cards are on the screen, in any layout.
import { byId } from "./dom.js";

const KEYBOARD = ["1234567890", "QWERTYUIOP", "ASDFGHJKL;", "ZXCVBNM,./"];
const CODES = {
  ";": "Semicolon",
  ",": "Comma",
  ".": "Period",
  "/": "Slash",
  "-": "Minus",
  "=": "Equal",
};
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const landscape = matchMedia("(orientation: landscape)");
// Only some browsers say what is printed on a key.
const printed = await navigator.keyboard?.getLayoutMap().catch(() => null);

// On a wide screen the table has that many rows, and on a tall one that many columns.
export function assignKeys(lines) {
  const isWide = landscape.matches;
  [...byId("table").children].forEach((card, position) => {
    const [along, across] = [Math.floor(position / lines), position % lines];
    // A tall table goes down four rows of keys, and then on to the block beside them.
    const [row, column] = isWide
      ? [across + 4 - lines, along]
      : [along % 4, across + lines * Math.floor(along / 4)];
    assign(card, isWide || along < 8 ? KEYBOARD[row][column] : undefined);
  });
  [...byId("previous").children].forEach((card, n) => assign(card, (isWide ? "123456" : "7890-=")[n]));
}

function assign(card, key) {
  const code = key ? (CODES[key] ?? `${/\d/.test(key) ? "Digit" : "Key"}${key}`) : "";
  const label = (printed?.get(code) ?? key ?? "").toUpperCase();
  Object.assign(card.dataset, { code, key: label });
  card.ariaKeyShortcuts = label || null;
}

export function useKey(event) {
  const from = document.activeElement;
  if (event.altKey || event.metaKey || event.ctrlKey) return;
  const cards = [...document.querySelectorAll(".card:enabled")];
  const pressed = cards.find((card) => event.code && card.dataset.code === event.code);
  // A menu keeps the focus once it is used. It gets the arrows, but a letter would change the game.
  const direction = !from.matches("select") && DIRECTIONS[event.key];
  const next = direction && (cards.includes(from) ? nearest(cards, from, direction) : cards[0]);
  if (!pressed && !next) return;
  event.preventDefault();
  // The focus follows the keys, or Space would press the button that was last used.
  (next || pressed).focus();
  if (pressed && !event.repeat) pressed.click();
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
