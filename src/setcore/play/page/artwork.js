// The library's drawings, in the palette that the player chose.
import { byId } from "./dom.js";
import { askUntilAnswered } from "./server.js";
import { recall, remember } from "./storage.js";

export const artwork = { palette: null, cards: [], examples: [] };

export function drawing(id) {
  return new DOMParser().parseFromString(artwork.cards[id], "image/svg+xml").documentElement;
}

export const nameOf = (id) => drawing(id).getAttribute("aria-label");

export async function offerPalettes(names, redraw) {
  const menu = byId("palette");
  const kept = recall("localStorage", "palette");
  menu.append(...names.map((name) => new Option(name, name, false, name === kept)));

  async function load() {
    const palette = menu.value;
    const loaded = await askUntilAnswered(`artwork/${palette}`);
    if (palette !== menu.value) return;
    Object.assign(artwork, loaded, { palette });
    redraw();
  }

  menu.addEventListener("change", () => {
    remember("localStorage", "palette", menu.value);
    load();
  });
  await load();
}
