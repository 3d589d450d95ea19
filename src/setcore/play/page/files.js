// Saved games. A file is the game's record, with notes of what only the page knows.
import { choices } from "./choices.js";
import { element, today } from "./dom.js";
import { Refusal } from "./server.js";

// A record is ASCII, so that no choice of encoding can harm it.
const inAscii = (json) =>
  json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export function saveFile({ game, entry: { saved, seconds, daily, attempt, practice, rivals } }) {
  const notes = { seconds, daily, attempt, practice, rivals: rivals.some(Boolean) ? rivals : undefined };
  const record = { ...JSON.parse(saved.record), ...game.keys_for_notes, notes };
  const file = new Blob([inAscii(JSON.stringify(record)), "\n"], { type: "application/json" });
  const href = URL.createObjectURL(file);
  element("a", { href, download: `setcore-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function readFile(file, session) {
  if (file.size > choices.largest_file) throw new Refusal("that file is not a saved game: it is too large");
  return session.ask("files", file);
}
