"""Checks a user's pack."""

import unicodedata
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import Final

from .._support.checks import integer, text_of
from .._support.errors import SetError, counted, shown, wrong_type
from .built_in import BUILT_IN
from .scheme import LARGEST_PACK, Scheme, Value

LONGEST_WORD: Final = 40
_MOST_ATTRIBUTES: Final = {3: 5, 4: 4}
_NOTATION_KEYWORDS: Final = "order", "pack"


def checked_scheme(name: object, attributes: object) -> Scheme:
    name = _name("a pack's name", name)
    if not isinstance(attributes, Mapping):
        raise wrong_type("attributes", "a mapping from names to values", attributes)
    if not attributes:
        raise SetError("a pack needs at least one attribute")
    given = islice(attributes.items(), max(_MOST_ATTRIBUTES.values()) + 1)
    values = {_name("an attribute's name", key): _values(key, each) for key, each in given}
    (first, radix), *others = ((key, len(each)) for key, each in values.items())
    for key, count in others:
        if count != radix:
            raise SetError(
                f"{shown(first)} has {radix} values and {shown(key)} has {count}; "
                "a pack's attributes all have three, or all four"
            )
    if len(attributes) > _MOST_ATTRIBUTES[radix]:
        raise SetError(
            f"a pack has at most {LARGEST_PACK} cards, so {_MOST_ATTRIBUTES[radix]} attributes "
            f"of {radix} values, not {len(attributes)}"
        )
    _require_distinct(values)
    if "id" in map(folded, values):
        raise SetError("no attribute can be called 'id', which is a card's number in its JSON")
    for key in _NOTATION_KEYWORDS:
        if key in values:
            raise SetError(f"no attribute can be called {key!r}, which is an argument of Notation")
    scheme = Scheme(name, values)
    if BUILT_IN.get(name, scheme) != scheme:
        raise SetError(f"{name!r} is the name of a built-in pack; choose another")
    return BUILT_IN.get(name, scheme)


def folded(word: str) -> str:
    """A word without its case, its width, or the way that its accents were typed."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", word).casefold())


def _name(what: str, name: object) -> str:
    text = text_of(what, name)
    is_fit = len(text) <= LONGEST_WORD and text.isprintable() and text == text.strip()
    if not (is_fit and any(map(str.isalnum, text))):
        raise SetError(
            f"{what} must be up to {LONGEST_WORD} printable characters, with a letter or a digit "
            f"and no space at either end, not {shown(text)}"
        )
    return text


def _values(attribute: object, values: object) -> tuple[Value, ...]:
    if isinstance(values, str | bytes | Set | Mapping) or not isinstance(values, Iterable):
        raise wrong_type(f"the values of {shown(attribute)}", "a list, in order", values)
    given = list(islice(values, 5))
    if len(given) not in _MOST_ATTRIBUTES:
        count = "more" if len(given) > 4 else counted(len(given), "value")
        raise SetError(f"an attribute has three values or four, and {shown(attribute)} has {count}")
    return tuple(_value(f"each value of {shown(attribute)}", value) for value in given)


def _value(what: str, value: object) -> Value:
    if not isinstance(value, str):
        try:
            return integer(what, value, 0, 999_999)
        except TypeError:
            raise wrong_type(what, "a word or an int", value) from None
    word = text_of(what, value)
    if len(word) > LONGEST_WORD or not (_is_word(word) and _is_word(folded(word))):
        wanted = f"one word of up to {LONGEST_WORD} letters or digits"
        raise SetError(f"{what} must be {wanted}, not {shown(word)}")
    return word


def _is_word(text: str) -> bool:
    """Many scripts write their vowels as marks on a letter."""
    return text[:1].isalnum() and all(unicodedata.category(each)[0] in "LMN" for each in text)


def _require_distinct(values: Mapping[str, tuple[Value, ...]]) -> None:
    """So that a word alone, in a line or a header, says which attribute it belongs to."""
    uses: list[tuple[Value, str]] = [(name, "an attribute's name") for name in values]
    uses += [(value, f"a value of {name!r}") for name in values for value in values[name]]
    seen: dict[str, tuple[Value, str]] = {}
    for word, place in uses:
        if (key := folded(str(word))) in seen:
            first, first_place = seen[key]
            twice = shown(word) if word == first else f"{shown(first)}, or {shown(word)},"
            where = place if place == first_place else f"{first_place} and as {place}"
            if key.isdigit():
                advice = "a number alone must tell its attribute, so use others, or words: '2legs'"
            else:
                advice = "a pack's words must differ in more than case"
            raise SetError(f"{twice} is used twice, as {where}; {advice}")
        seen[key] = word, place
