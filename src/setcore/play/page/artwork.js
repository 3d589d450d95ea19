// The library's drawings, in the palette that the player chose.
import { byId, element, svgFrom } from "./dom.js";
import { get } from "./server.js";
import { recall, remember } from "./storage.js";

const loaded = new Map();

class Artwork {
  constructor(key, palette, cards) {
    Object.assign(this, { key, palette, cards });
  }

  card(id) {
    const svg = svgFrom(this.cards[id]);
    svg.querySelector("title").remove(); // its tooltip would cover the cards
    return svg;
  }

  nameOf(id) {
    return this.card(id).getAttribute("aria-label");
  }

  row(ids) {
    return element("span", { className: "row" }, ...ids.map((id) => this.card(id)));
  }

  // Each pair, and the third card that it needs.
  pairs(pairs) {
    const drawn = pairs.map(([a, b, third]) => {
      const arrow = element("span", { className: "arrow", role: "img", ariaLabel: "need" }, "→");
      return element("span", { className: "pair" }, this.card(a), this.card(b), arrow, this.card(third));
    });
    return element("span", { className: "pairs" }, ...drawn);
  }
}

export const palette = () => byId("palette").value;

export function artworkOf(pack, name = palette()) {
  const key = `${name} ${pack}`;
  if (!loaded.has(key))
    loaded.set(
      key,
      get("artwork", { palette: name, pack }).then((cards) => new Artwork(key, name, cards)),
    );
  return loaded.get(key);
}

export function offerPalettes(names, redraw) {
  const menu = byId("palette");
  const kept = recall("localStorage", "palette");
  menu.append(...names.map((name) => new Option(name, name, false, name === kept)));
  menu.addEventListener("change", () => {
    remember("localStorage", "palette", menu.value);
    redraw();
  });
}
