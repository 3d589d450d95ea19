// Draws the examples of "How to play".
import { artworkOf, offerPalettes, palette } from "./artwork.js";
import { element } from "./dom.js";
import { get } from "./server.js";

async function example({ title, pack, cards, pairs, is_set, lines }) {
  const artwork = await artworkOf(pack);
  const captions = lines.map(({ text, fails }) =>
    element("li", { className: fails ? "fails" : "" }, text),
  );
  return element(
    "section",
    { className: "example panel" },
    element("h3", {}, `${title}: ${is_set ? "a set" : "not a set"}`),
    pairs.length ? artwork.pairs(pairs) : artwork.row(cards),
    element("ul", {}, ...captions),
  );
}

async function draw() {
  const chosen = palette();
  const lessons = await get(`lessons/${chosen}`);
  for (const [name, examples] of Object.entries(lessons)) {
    const drawn = await Promise.all(examples.map(example));
    if (chosen === palette())
      document.querySelector(`[data-examples="${name}"]`).replaceChildren(...drawn);
  }
}

offerPalettes((await get("choices")).palettes, draw);
await draw();
// The examples have pushed down the section that a link asked for.
document.querySelector(":target")?.scrollIntoView();
