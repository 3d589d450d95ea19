// Storage can be full or switched off; the game then goes on without it.

export function recall(area, key) {
  try {
    return JSON.parse(window[area].getItem(`setcore:${key}`));
  } catch {
    return null;
  }
}

export function remember(area, key, value) {
  try {
    window[area].setItem(`setcore:${key}`, JSON.stringify(value));
  } catch {}
}
