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
        "squiggly, wave, wavy, tilde, tilda, peanut, bean, worm, snake, swirl, wiggle, curve"
    ),
    "diamond": _each("rhombus, rhombi, rhomb, lozenge"),
    "oval": _each("circle, pill, capsule, ellipse, stadium, oblong, rounded rectangle"),
    "four": _each("4, quadruple"),
    "checked": _each("checkered, chequered"),
}

# A writer who uses one of these beside a second word for its value may mean two values.
DOUBTFUL: Final = _each("blue, indigo, shaded, lined, lines, circle, oblong, lozenge")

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
    "border": _each("border, frame"),
}
# These often head something else, so they count only where their cells could be the attribute.
VAGUE_COLUMNS: Final = {
    "number": _each("num, no, nr, n"),
    "color": _each("col"),
    "shading": _each("style, opacity"),
    "shape": _each("type, suit"),
}
LABEL_COLUMNS: Final = _each("card, label, code, class, name, prediction, description")

# What a recogniser or a spreadsheet puts in place of a card.
PLACEHOLDERS: Final = _each("none, null, nan, na, n/a, unknown, missing, error")
PICTURE_TYPES: Final = _each("png, jpg, jpeg, gif, svg, webp, bmp, tif, tiff")

# These say nothing about a value, as in "Card(color: red, ...)" or "two ovals in red".
FILLERS: Final = _each("card, a, an, and, with, of, in, num, shaped, shapes, symbols")


def forms_of(word: str) -> list[str]:
    """A word and its plural, or the ways to write a digit."""
    if word.isdecimal():
        return [word, f"0{word}"]
    return [word, word + ("es" if word[-1] in "sh" else "s")]
