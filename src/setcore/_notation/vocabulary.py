"""The words that people use for values and for columns. The manual prints these tables."""

import unicodedata
from functools import cache
from typing import Final

from .._support.schemes import Scheme


def _each(words: str) -> tuple[str, ...]:
    return tuple(words.split(", "))


# A phrase also matches with hyphens or underscores, or run together. Any word may be plural.
SYNONYMS: Final = {
    "one": _each("1, single"),
    "two": _each("2, double"),
    "three": _each("3, triple"),
    "red": _each("crimson, scarlet"),
    "purple": _each("blue, violet, lilac, mauve, indigo"),
    "green": _each("lime, emerald"),
    "solid": _each("filled, full, filled in, fully filled, fully shaded, opaque"),
    "striped": _each(
        "stripe, stripes, stripy, stripey, stripped, shaded, hatched, hatch, hashed, "
        "cross hatched, lined, lines, dashed, partial, half, semi, half shaded, half filled, "
        "half full, half empty, semi filled, semi shaded, partly filled, partially filled, "
        "partly shaded, partially shaded"
    ),
    "open": _each(
        "empty, hollow, outline, outlined, blank, clear, transparent, unfilled, unshaded, "
        "no fill, not filled, not shaded"
    ),
    "squiggle": _each(
        "squiggly, wave, wavy, tilde, tilda, peanut, bean, worm, snake, swirl, wiggle"
    ),
    "diamond": _each("rhombus, rhombi, rhomb, lozenge"),
    "oval": _each("circle, pill, capsule, ellipse, stadium, oblong, rounded rectangle"),
}

# Other decks put some of these in place of either value.
AMBIGUOUS: Final = {
    "none": "open, or that a value is missing",
    "plain": "solid or open",
    "colored": "solid or striped",
    "light": "striped or open",
    "pink": "red or purple",
    "magenta": "red or purple",
    "orange": "red or green",
    "black": "green or purple",
    "teal": "green or purple",
    "rectangle": "oval or squiggle",
    "square": "diamond, or any shape that it replaces",
    "triangle": "diamond or squiggle",
}

COLUMNS: Final = {
    "number": _each("number, count, quantity, qty, amount, how many, cardinality, multiplicity"),
    "color": _each("color, colour, hue, ink"),
    "shading": _each("shading, shade, fill, filling, pattern, texture, infill"),
    "shape": _each("shape, symbol, form, figure"),
}
# These often head something else, so they count only where none of the names above is there.
VAGUE_COLUMNS: Final = {
    "number": _each("num, no, nr, n"),
    "color": _each("col"),
    "shading": _each("style, opacity"),
    "shape": _each("type, suit"),
}
LABEL_COLUMNS: Final = _each("card, label, code, class, name, prediction, description")
INDEX_COLUMNS: Final = _each("id, index, row, position, pos, slot, ")

TITLE_WORDS: Final = frozenset(
    _each(
        "set, sets, cards, table, board, hand, deal, layout, puzzle, game, round, level, team, "
        "group, class, grade, day, week, daily, example, exercise, problem, question, sheet, page"
    )
)

# What a recogniser or a spreadsheet puts in place of a card.
PLACEHOLDERS: Final = frozenset(_each("none, null, nan, na, n/a, #n/a, unknown, missing, error"))

# These say nothing about a value, as in "Card(color: red, ...)" or "2 x red solid oval.png".
FILLERS: Final = frozenset(
    [*_each("card, a, an, and, with, of, x, num, shaped, shapes, symbols, in")]
    + [*_each("new, setcard, struct, png, jpg, jpeg, gif, svg, webp")]
    + [name for names in COLUMNS.values() for name in names]
)


# Only the other packs know these.
_PACK_SYNONYMS: Final = {"four": _each("4, quadruple"), "checked": _each("checkered, chequered")}
_PACK_COLUMNS: Final = {"border": _each("border, frame")}

BITS: Final = {"number": 1, "color": 2, "shading": 4, "shape": 8, "border": 16}


class Lexicon:
    """The words of one pack."""

    def __init__(self, scheme: Scheme) -> None:
        self.scheme, self.words = scheme, scheme.words
        lowest_first = enumerate(reversed(scheme.attributes))
        self.places: dict[str, int] = {name: scheme.radix**n for n, name in lowest_first}
        self.whole = sum(BITS[attribute] for attribute in self.words)
        self.columns = self._by_name(COLUMNS | _PACK_COLUMNS)
        self.vague_columns = self._by_name(VAGUE_COLUMNS)
        # The attribute and the digit of each word, with phrases run together.
        self.meanings = {
            form: (attribute, digit)
            for attribute, words in self.words.items()
            for digit, word in enumerate(words)
            for synonym in (word, *(SYNONYMS | _PACK_SYNONYMS).get(word, ()))
            for form in _forms(synonym.replace(" ", ""))
        }

    def _by_name(self, columns: dict[str, tuple[str, ...]]) -> dict[str, str]:
        return {name: each for each in self.words for name in columns.get(each, ())}


def _forms(singular: str) -> set[str]:
    plural = singular + ("es" if singular.endswith(("s", "h")) else "s")
    return {singular} if singular.isdecimal() else {singular, plural}


lexicon_of: Final = cache(Lexicon)

_INVISIBLE: Final = dict.fromkeys([0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF])


def folded(text: str) -> str:
    """The text without differences of case, width or invisible characters."""
    if not text.isascii():
        # Character by character, because normalising a long run of accents takes quadratic time.
        plain = {ord(each): unicodedata.normalize("NFKC", each) for each in set(text)}
        text = text.translate(plain | _INVISIBLE)
    return text.casefold()
