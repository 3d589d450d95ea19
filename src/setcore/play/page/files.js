// Saved games. A file is the game's record, which every release can open, and then a line of notes.
// A record allows no other key, so the notes are in the white space that may follow any JSON:
// a space for each 0 bit, and a tab for each 1.
import { choices } from "./choices.js";
import { element, today } from "./dom.js";
import { Refusal } from "./server.js";

const MOST_NOTE_BITS = 8000;

export function saveFile({ saved, seconds, daily, practice }) {
  const notes = new URLSearchParams({ seconds, daily: daily ?? "", practice: practice ?? "" });
  const file = new Blob([saved.record, toBlanks(`${notes}`), "\n"], { type: "application/json" });
  const href = URL.createObjectURL(file);
  element("a", { href, download: `setcore-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function readFile(file, session) {
  if (file.size > choices.largest_file) throw new Refusal("that file is not a saved game: it is too large");
  const saved = await session.ask("files", file);
  const end = await file.slice(-MOST_NOTE_BITS).text();
  const { seconds, daily, practice } = Object.fromEntries(
    new URLSearchParams(fromBlanks(end.slice(end.lastIndexOf("}")))),
  );
  return { saved, seconds: Number(seconds) || 0, daily, practice };
}

const toBlanks = (ascii) =>
  [...ascii]
    .map((letter) => letter.charCodeAt(0).toString(2).padStart(8, "0"))
    .join("")
    .replace(/./g, (bit) => " \t"[bit]);

const fromBlanks = (text) =>
  (text.match(/[ \t]{8}/g) ?? [])
    .map((blanks) => blanks.replace(/./g, (blank) => " \t".indexOf(blank)))
    .map((bits) => String.fromCharCode(parseInt(bits, 2)))
    .join("");
