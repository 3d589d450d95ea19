"""The words that people use for values and for columns. The manual prints these tables."""

import unicodedata
from typing import Final

from .._support.attributes import WORDS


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


def _meanings() -> dict[str, tuple[str, int]]:
    meanings = {}
    for attribute, words in WORDS.items():
        for digit, word in enumerate(words):
            for synonym in (word, *SYNONYMS[word]):
                singular = synonym.replace(" ", "")
                plural = singular + ("es" if singular.endswith(("s", "h")) else "s")
                for form in {singular, singular if singular.isdecimal() else plural}:
                    meanings[form] = attribute, digit
    return meanings


MEANINGS: Final = _meanings()
"""The attribute and the digit of each word, with phrases run together."""

_INVISIBLE: Final = dict.fromkeys([0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF])


def folded(text: str) -> str:
    """The text without differences of case, width or invisible characters."""
    if not text.isascii():
        # Character by character, because normalising a long run of accents takes quadratic time.
        plain = {ord(each): unicodedata.normalize("NFKC", each) for each in set(text)}
        text = text.translate(plain | _INVISIBLE)
    return text.casefold()
