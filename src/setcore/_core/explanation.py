"""Says why cards are, or are not, a set of their pack's own match."""

from collections import Counter
from dataclasses import dataclass
from typing import final

from .._drawing import Palette, explanation_picture, words_in
from .._kernel.card_base import scheme_of
from .._packs.built_in import WORDS
from .._packs.scheme import Scheme
from .._support.errors import listed
from .._support.names import public
from .._support.pickles import pickled_in_order
from .card import Card
from .sets import cards_for_a_set


@final
@public
@pickled_in_order("cards")
@dataclass(frozen=True, slots=True)
class Explanation:
    """What :func:`explain` returns. It is true for a set, and prints a line for each attribute.

    Attributes:
        cards: The three cards, or the four.
    """

    cards: tuple[Card, ...]

    @property
    def failing(self) -> tuple[str, ...]:
        """The attributes that are not all alike, all different or two pairs, in a pack's order."""
        return failing_in(self._scheme, self._ids)

    def describe(self, palette: str | Palette = "classic", *, failing_only: bool = False) -> str:
        """The lines of ``str()``, with each color called what a palette calls it.

        Args:
            palette: A palette, or the name of one.
            failing_only: Leave out the attributes that are all alike or all different.

        Raises:
            SetError: There is no palette of that name.
        """
        lines = comparisons(self._scheme, self._ids, palette, failing_only)
        if len(set(self.cards)) < len(self.cards):
            size = WORDS["number"][len(self.cards) - 1]
            lines.insert(0, f"a card is repeated, and a set is {size} distinct cards")
        return "\n".join(lines)

    @property
    def _scheme(self) -> Scheme:
        return scheme_of(self.cards[0].pack)

    @property
    def _ids(self) -> bytes:
        return bytes(card.id for card in self.cards)

    def __bool__(self) -> bool:
        return len(set(self.cards)) == len(self.cards) and not self.failing

    def __str__(self) -> str:
        return self.describe()

    def _repr_svg_(self) -> str:
        lines = ["A set" if self else "Not a set", *self.describe().splitlines()]
        return explanation_picture(self._scheme, self._ids, lines).to_svg()


def failing_in(scheme: Scheme, ids: bytes) -> tuple[str, ...]:
    """An attribute passes if its values come in groups of one size: alike, different, or pairs."""
    columns = zip(scheme.attributes, zip(*(scheme.vectors[id] for id in ids)))
    return tuple(name for name, digits in columns if len(set(map(digits.count, digits))) > 1)


def comparisons(
    scheme: Scheme, ids: bytes, palette: str | Palette, failing_only: bool
) -> list[str]:
    """A line on how the cards compare in each attribute."""
    names = failing_in(scheme, ids) if failing_only else scheme.attributes
    return [
        _compared(name, [words[scheme.digit(id, name)] for id in ids], scheme.is_built_in)
        for name, words in words_in(scheme, palette).items()
        if name in names
    ]


def _compared(attribute: str, words: list[str], has_grammar: bool) -> str:
    groups = Counter(words).most_common()
    if len(groups) == len(words):
        return f"{attribute}: all are different ({listed(words, 'and')})"
    counts = WORDS["number"] if groups[1:] else ("all",) * len(words)
    kind = attribute if has_grammar else ""
    phrases = (f"{counts[n - 1]} {_predicate(kind, word, n > 1)}" for word, n in groups)
    return f"{attribute}: {listed(phrases, 'and')}"


def _predicate(attribute: str, word: str, several: bool) -> str:
    if attribute == "number":
        return f"{'have' if several else 'has'} {word} symbol{'' if word == 'one' else 's'}"
    if attribute == "shape":
        return f"are {word}s" if several else f"is {'an' if word == 'oval' else 'a'} {word}"
    return f"{'are' if several else 'is'} {word}"


@public
def explain(a: Card, b: Card, c: Card, d: Card | None = None) -> Explanation:
    """Compare three cards, or four of Quads, attribute by attribute.

    >>> why = explain(*Table.parse("1RSO 2RHO 3GEO"))
    >>> bool(why), why.failing
    (False, ('color',))
    >>> print(why)
    number: all are different (one, two and three)
    color: two are red and one is green
    shading: all are different (solid, striped and open)
    shape: all are ovals

    Raises:
        SetError: A set of their pack has another number of cards.
        TypeError: An argument is not a :class:`Card`, or the cards are of different packs.
    """
    return Explanation(cards_for_a_set(a, b, c, d))
