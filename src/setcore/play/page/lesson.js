// Draws the examples of "How to play".
import { artwork, drawing, offerPalettes } from "./artwork.js";
import { byId, element } from "./dom.js";
import { askUntilAnswered } from "./server.js";

function example({ title, cards, is_set, lines }) {
  const captions = lines.map(({ text, fails }) => element("li", { className: fails ? "fails" : "" }, text));
  return element(
    "section",
    { className: "example panel" },
    element("h2", {}, `${title}: ${is_set ? "a set" : "not a set"}`),
    element("div", { className: "drawings" }, ...cards.map(drawing)),
    element("ul", {}, ...captions),
  );
}

const { palettes } = await askUntilAnswered("choices");
await offerPalettes(palettes, () => byId("examples").replaceChildren(...artwork.examples.map(example)));
