"""Tells what a misspelled word was nearly."""

from collections.abc import Iterable


class Lookalikes:
    """Finds a word that is one slip away: a letter added, lost, changed or moved."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_remnant = {remnant: word for word in words for remnant in _remnants(word)}
        self._longest = max(map(len, self._by_remnant))

    def near(self, word: str) -> str | None:
        if len(word) > self._longest + 1:
            return None
        return next(filter(None, map(self._by_remnant.get, _remnants(word))), None)


def _remnants(word: str) -> list[str]:
    return [word, *(word[:i] + word[i + 1 :] for i in range(len(word)))]


def nearest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches  # only an error needs it

    return next(iter(get_close_matches(word[:40], sorted(known), n=1, cutoff=0.65)), None)
