"""Says why three cards are, or are not, a set."""

from collections import Counter
from dataclasses import dataclass
from typing import final

from .._drawing import Palette, explanation_picture, resolve_palette
from .._support.attributes import ATTRIBUTES, SPOKEN_ORDER, WORDS, digit
from .._support.errors import listed
from .._support.names import public
from .._support.pickles import pickled_in_order
from .card import Card, checked_card


@final
@public
@pickled_in_order("cards")
@dataclass(frozen=True, slots=True)
class Explanation:
    """What :func:`explain` returns. It is true for a set, and prints a line for each attribute.

    Attributes:
        cards: The three cards.
    """

    cards: tuple[Card, Card, Card]

    @property
    def failing(self) -> tuple[str, ...]:
        """The attributes in which exactly two cards are alike, in the order of ``ATTRIBUTES``."""
        return tuple(name for name in ATTRIBUTES if len(set(self._digits(name))) == 2)

    def describe(self, palette: str | Palette = "classic", *, failing_only: bool = False) -> str:
        """The lines of ``str()``, with each color called what a palette calls it.

        Args:
            palette: A palette, or the name of one.
            failing_only: Leave out the attributes that are all alike or all different.

        Raises:
            SetError: There is no palette of that name.
        """
        words = WORDS | {"color": resolve_palette(palette)._words}
        names = self.failing if failing_only else ATTRIBUTES
        lines = [
            compared(name, [words[name][each] for each in self._digits(name)])
            for name in SPOKEN_ORDER
            if name in names
        ]
        if len(set(self.cards)) < 3:
            lines.insert(0, "a card is repeated, and a set is three distinct cards")
        return "\n".join(lines)

    def _digits(self, attribute: str) -> list[int]:
        return [digit(card.id, attribute) for card in self.cards]

    def __bool__(self) -> bool:
        return len(set(self.cards)) == 3 and not self.failing

    def __str__(self) -> str:
        return self.describe()

    def _repr_svg_(self) -> str:
        lines = ["A set" if self else "Not a set", *self.describe().splitlines()]
        return explanation_picture(bytes(card.id for card in self.cards), lines).to_svg()


def compared(attribute: str, words: list[str]) -> str:
    """A line on how cards compare in one attribute, given each card's word for it."""
    groups = Counter(words).most_common()
    if len(groups) == len(words):
        return f"{attribute}: all are different ({listed(words, 'and')})"
    counts = WORDS["number"] if groups[1:] else ("all",) * len(words)
    phrases = (f"{counts[n - 1]} {_predicate(attribute, word, n > 1)}" for word, n in groups)
    return f"{attribute}: {listed(phrases, 'and')}"


def _predicate(attribute: str, word: str, several: bool) -> str:
    if attribute == "number":
        return f"{'have' if several else 'has'} {word} symbol{'' if word == 'one' else 's'}"
    if attribute == "shape":
        return f"are {word}s" if several else f"is {'an' if word == 'oval' else 'a'} {word}"
    return f"{'are' if several else 'is'} {word}"


@public
def explain(a: Card, b: Card, c: Card) -> Explanation:
    """Compare three cards, attribute by attribute.

    >>> why = explain(*Table.parse("1RSO 2RHO 3GEO"))
    >>> bool(why), why.failing
    (False, ('color',))
    >>> print(why)
    number: all are different (one, two and three)
    color: two are red and one is green
    shading: all are different (solid, striped and open)
    shape: all are ovals

    Raises:
        TypeError: An argument is not a :class:`Card`.
    """
    return Explanation((checked_card("a", a), checked_card("b", b), checked_card("c", c)))
