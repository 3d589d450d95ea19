"""The words that people use for values and for columns. The manual prints these tables."""

from typing import Final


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
INDEX_COLUMNS: Final = _each("id, index, row, position, pos, slot, num, no, nr, n, ")

TITLE_WORDS: Final = frozenset(
    _each(
        "set, sets, cards, table, board, hand, deal, layout, puzzle, game, round, level, team, "
        "group, class, grade, day, week, daily, example, exercise, problem, question, sheet, page"
    )
)

# What a recogniser or a spreadsheet puts in place of a card.
PLACEHOLDERS: Final = _each("none, null, nan, na, n/a, unknown, missing, error")
PICTURE_TYPES: Final = _each("png, jpg, jpeg, gif, svg, webp, bmp, tif, tiff")

# These say nothing about a value, as in "Card(color: red, ...)" or "2 x red solid oval.png".
FILLERS: Final = frozenset(
    [*_each("card, a, an, and, with, of, x, num, shaped, shapes, symbols, in")]
    + [*_each("new, setcard, struct"), *PICTURE_TYPES]
    + [name for names in COLUMNS.values() for name in names]
)

# Only the other packs know these.
_PACK_SYNONYMS: Final = {"four": _each("4, quadruple"), "checked": _each("checkered, chequered")}
PACK_COLUMNS: Final = {"border": _each("border, frame")}


def forms_of(value: str) -> list[str]:
    """The value's word and its synonyms, singular and plural."""
    words = [value, *(SYNONYMS | _PACK_SYNONYMS).get(value, ())]
    numerals = [form for word in words if word.isdecimal() for form in (f"0{word}", f"{word}.0")]
    plurals = [word + ("es" if word[-1] in "sh" else "s") for word in words if word[0].isalpha()]
    return words + numerals + plurals
