"""The words that people use for values and for columns. The manual prints these tables."""

import re
import unicodedata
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
PLACEHOLDERS: Final = _each("none, null, nan, na, n/a, unknown, missing, error, card_back")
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

_INVISIBLE: Final = dict.fromkeys([0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF])
_JOINT: Final = "[ _\u2010\u2013-]"
_PHRASES: Final = [phrase for words in SYNONYMS.values() for phrase in words if " " in phrase]
PHRASE: Final = re.compile(f"(?:{'|'.join(_PHRASES)})(?=s?(?![a-z]))".replace(" ", _JOINT))
_NOISE: Final = re.compile(
    r"\(s\)"
    r"|id(?<!\wid)['\"]? ?[:=] ?\d+"  # an id among named fields
    r"|<\w{1,20}\.(\w{1,20}): [^>\n]{1,20}>"  # all but the name in "<Color.RED: 1>"
    r"|,(?<=^\d,)0+$|,0+e\+00\b|e(?<=\de)\+00\b"  # the ends of "2,00", "2,00E+00" and "2E+00"
    r"|0(?<=\d\.00)0*+(?![^\We_])"  # "2.000" is "2.0"
)
_SAYS_NOTHING: Final = frozenset(_each("card, name, the, of, value, predicted, pred"))
_COUNTED: Final = frozenset(_each("shape, shapes, symbol, symbols, items"))
_CAMEL_CASE_JOINT: Final = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_WORD: Final = re.compile(r"[^\W_]+")
_LONGEST_NAME: Final = 60


def forms_of(value: str) -> list[str]:
    """The value's word and its synonyms, singular and plural, with phrases run together."""
    words = [each.replace(" ", "") for each in (value, *(SYNONYMS | _PACK_SYNONYMS).get(value, ()))]
    words += [form for word in words if word.isdecimal() for form in (f"0{word}", f"{word}.0")]
    return words + [word + ("es" if word[-1] in "sh" else "s") for word in words if word.isalpha()]


def folded(text: str) -> str:
    """The text without differences of case, width or invisible characters."""
    if not text.isascii():
        # Character by character, because normalising a long run of accents takes quadratic time.
        plain = {ord(each): unicodedata.normalize("NFKC", each) for each in set(text)}
        text = text.translate(plain | _INVISIBLE)
    return text.casefold()


def simplified(text: str) -> str:
    """The text folded, without noise, and with each phrase as one word."""
    text = _NOISE.sub(lambda noise: noise[1] or "", folded(text))
    return PHRASE.sub(lambda phrase: re.sub(_JOINT, "", phrase[0]), text)


def plain_name(name: object) -> str:
    """A field's name without its case, its punctuation or words such as "card"."""
    spaced = _CAMEL_CASE_JOINT.sub(" ", name[:_LONGEST_NAME]) if isinstance(name, str) else "other"
    words = _WORD.findall(folded(spaced))
    words = [word for word in words if word not in _SAYS_NOTHING] or words[:1]
    if len(words) == 2 and _COUNTED.intersection(words):
        [other] = set(words) - _COUNTED or {""}
        return "number" if other in VAGUE_COLUMNS["number"] else other or " ".join(words)
    return " ".join(words)
