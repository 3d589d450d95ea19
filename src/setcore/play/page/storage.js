// Storage can be full or switched off. What it refuses then lasts as long as the page.

const unstored = new Map();

export const isStored = (key) => !unstored.has(key);

export function recall(area, key) {
  try {
    return unstored.get(key) ?? JSON.parse(window[area].getItem(`setcore:${key}`));
  } catch {
    return null;
  }
}

export function remember(area, key, value) {
  try {
    window[area].setItem(`setcore:${key}`, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}
