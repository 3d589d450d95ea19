// Small helpers. Text only ever goes into the page as text.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const counted = (count, noun) => `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;

export const capitalized = (text) => `${text[0].toUpperCase()}${text.slice(1)}`;

export const sentence = (text) => `${capitalized(text)}.`;

export const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));

export const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const inSeconds = (seconds) => (seconds === null ? "–" : `${seconds.toFixed(1)} s`);

export const svgFrom = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

export function today() {
  const now = new Date();
  return new Date(now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}
