// Small helpers. Text only ever goes into the page as text.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const counted = (count, noun) => `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;

export const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;
