// Your play: the player's profile over the recent games, and the practice that goes with it.
import { byId, counted, element, inSeconds, svgFrom } from "./dom.js";
import { practiceOf } from "./openings.js";
import { playedRecords, practiceRuns } from "./recent.js";
import { Report } from "./report.js";
import { difference } from "./titles.js";

const RUNS_SHOWN = 5;

const dialog = byId("your-play");
const report = new Report(byId("your-play-body"));

// Of one game or of many.
export function findings({ sets, games, pace, verdict, chart }) {
  const span = games > 1 ? ` in ${games} games` : "";
  const speed = pace === null ? "" : `, at ${inSeconds(pace)} a set`;
  return [
    element("p", {}, `${counted(sets, "set")}${span}${speed}.`),
    element("p", { className: "verdict" }, verdict),
    ...(chart ? [element("div", { className: "chart" }, svgFrom(chart))] : []),
  ];
}

// The game waits behind it.
export async function showYourPlay(session, sectionId) {
  const { isPaused } = session.details;
  session.note({ isPaused: isPaused || true });
  dialog.onclose = () => session.note({ isPaused });
  dialog.showModal();
  report.drawWith(({ profile, sorts }) => [profilePart(profile), practicePart(sorts, session)]);
  const request = { like: session.entry.saved.record, records: playedRecords() };
  await report.ask("profile", request, "Going over your games…");
  byId(sectionId)?.scrollIntoView({ block: "nearest" });
}

const part = (id, title, ...children) =>
  element("section", { id }, element("h3", {}, title), ...children);

function profilePart(profile) {
  const none = "Take some sets in a game like this one, and your pace and blind spots will show here.";
  const content = profile.sets ? findings(profile) : [element("p", {}, none)];
  return part("profile", "Recent games with these cards", ...content);
}

function practicePart(sorts, session) {
  const button = ({ trait, is_overlooked }) => {
    const paces = practiceRuns(trait, session.game.rules).map(({ pace }) => inSeconds(pace));
    const notes = [
      is_overlooked && "You overlook these.",
      paces.length && `Your pace: ${paces.slice(-RUNS_SHOWN).join(", then ")}.`,
    ].filter(Boolean);
    const onclick = () => {
      dialog.close();
      session.replace(practiceOf(trait));
    };
    const label = `${trait.startsWith("kind ") ? `K${trait.slice(1)}: sets` : "Sets"} that differ`;
    return element(
      "button",
      { className: is_overlooked ? "primary" : "", value: trait, onclick },
      `${label} ${difference(trait)}`,
      ...notes.flatMap((note) => [" ", element("small", {}, note)]),
    );
  };
  const about = element("p", {}, "A few tables, each with just one set, of the sort that you choose.");
  return part("practice-sorts", "Practice", about, ...sorts.map(button));
}
