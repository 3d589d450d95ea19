// The notice that fifteen cards held no set. It lasts as long as they lie on the table.
import { byId } from "./dom.js";
import { get } from "./server.js";

let figures = null;

export async function showRarity({ game, details }) {
  byId("rare").hidden = !game.is_rare || details.notice === "dismissed";
  if (byId("rare").hidden || figures) return;
  figures = get("rarity");
  const { fresh, in_play, largest_cap } = await figures;
  const odds = `1 time in ${fresh.toLocaleString("en")}`;
  byId("rare-odds").textContent = `In a fresh deal: ${odds}.`;
  byId("rare-in-play").textContent =
    `Fifteen freshly dealt cards hold no set only ${odds}. Of the 15-card tables that come up in ` +
    `play, about 1 in ${in_play} has none, because the cards that stay when a set is taken make ` +
    "fewer sets.";
  byId("rare-answer").textContent =
    `${largest_cap + 1}. Some ${largest_cap} cards hold no set, but any ${largest_cap + 1} hold one.`;
}
