"""Makes a card of named fields: the cells of a row, the members of an object, or a few lines."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Final, NamedTuple

from .._packs.built_in import WORDS
from .._support.errors import ParseError, listed, shown
from .faults import why_not_a_value
from .leftovers import LONGEST_FIELD, Found, id_in, one_card
from .lexer import names_a_card
from .tokens import Dialect, Token, folded
from .vocabulary import COLUMNS, LABEL_COLUMNS, PACK_COLUMNS, VAGUE_COLUMNS

# The role of a field that holds a whole card. The others are the attributes.
LABEL: Final = "label"

_USUAL: Final = {name: role for role, names in (COLUMNS | PACK_COLUMNS).items() for name in names}
_VAGUE: Final = {name: role for role, names in VAGUE_COLUMNS.items() for name in names}
_SAYS_NOTHING: Final = frozenset({"card", "name", "the", "of", "value", "predicted", "pred"})
_COUNTED: Final = frozenset({"shape", "shapes", "symbol", "symbols", "items"})
_CAMEL_CASE_JOINT: Final = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_WORD: Final = re.compile(r"[^\W_]+")
_ONE_WORD: Final = re.compile(r"[A-Z]*+[a-z0-9]*+")
_LONGEST_NAME: Final = 60


class Field(NamedTuple):
    role: str
    name: object
    value: object


def plain_name(name: object) -> str:
    """A field's name without its case, its punctuation or words such as "card"."""
    name = name[:_LONGEST_NAME] if isinstance(name, str) else "other"
    if _ONE_WORD.fullmatch(name):  # which spares most names the rest
        return name.lower()
    words = _WORD.findall(folded(_CAMEL_CASE_JOINT.sub(" ", name)))
    words = [word for word in words if word not in _SAYS_NOTHING] or words[:1]
    if len(words) == 2 and len(others := set(words) - _COUNTED) == 1:  # "number of shapes"
        return "number" if others <= set(VAGUE_COLUMNS["number"]) else others.pop()
    return " ".join(words)


def attribute_named(name: str) -> str:
    return _USUAL.get(plain := plain_name(name)) or _VAGUE.get(plain, "")


def roles_of(names: Sequence[object], dialect: Dialect) -> dict[int, str]:
    """The role of each field that has one, by its position. Labels come in order of preference."""
    plain_of = {name: plain_name(name) for name in set(names)}
    plain = [plain_of[name] for name in names]
    counts = Counter(plain)
    # "color.1" is a second column of colors, which must not be ignored.
    known = {name: _USUAL.get(name.rstrip("0123456789 ").removesuffix("s")) for name in counts}
    known |= {name: role for name, role in _VAGUE.items() if role not in known.values()}
    known |= {plain_name(name): name for name in dialect.words}
    ours = {name: role for name, role in known.items() if role and role in dialect.words}
    roles = {n: ours[name] for n, name in enumerate(plain) if name in ours}
    # One column is enough to show another pack's cards.
    single = {name: role for name, role in (_VAGUE | _USUAL).items() if role not in dialect.words}
    single |= dict.fromkeys((*LABEL_COLUMNS, "id") if dialect.codes else LABEL_COLUMNS, LABEL)
    return roles | {
        plain.index(name): role
        for name, role in single.items()
        if counts[name] == 1 and name not in ours
    }


def fields_of(mapping: Mapping[str, object], dialect: Dialect) -> list[Field]:
    items = list(mapping.items())
    roles = roles_of([name for name, _ in items], dialect)
    if not roles and "id" in dict(items):
        raise ParseError("no field is an attribute; an id needs the notation 'id', or Card.from_id")
    return [Field(role, *items[n]) for n, role in roles.items()]


def card_from_fields(fields: Sequence[Field], dialect: Dialect, is_inner: bool = False) -> Found:
    for role, _, value in fields:
        is_foreign = role in WORDS and role not in dialect.words
        if is_foreign and isinstance(value, str) and value in WORDS[role]:
            raise ParseError(f"this card has a {role}, unlike the {dialect.scheme.name} pack's")
    values = [field for field in fields if field.role in dialect.words]
    labels = [field for field in fields if field.role == LABEL]
    if not (missing := [name for name in dialect.words if all(f.role != name for f in values)]):
        return _card_from_values(values, dialect)
    if not labels or len(missing) == 1:
        raise ParseError(f"nothing gives the {listed(missing, 'and')}")
    if not (values or is_inner) and isinstance(inner := labels[0].value, Mapping):  # {"card": {}}
        return card_from_fields(fields_of(inner, dialect), dialect, is_inner=True)
    card = _card_from_labels(labels, dialect)
    for role, _, value in values:  # a "count" beside a label could count anything
        word = word_for(role, value, dialect) if role != "number" else None
        if word and word.value != dialect.places[role] * dialect.scheme.digits(card.id)[role]:
            raise ParseError(f"the {role} is {shown(value)}, and the label says otherwise")
    return card


def word_for(attribute: str, value: object, dialect: Dialect) -> Token | None:
    """The token of a field that is one value of the attribute."""
    if not isinstance(value, str) or value.startswith("-") or len(value) >= LONGEST_FIELD:
        return None
    words = dialect.words_in(value)
    return words[0] if len(words) == 1 and words[0].kind in dialect.kinds[attribute] else None


def text_of_value(value: object) -> str:
    if value is None or isinstance(value, str):
        return (value or "").strip()
    if type(value) is int:
        return shown(value)
    if isinstance(value, Real) and not isinstance(value, bool):
        return str(value).removesuffix(".0")
    raise ParseError(f"{shown(value)} is neither a word nor a number")


def _card_from_labels(labels: list[Field], dialect: Dialect) -> Found:
    def promise(name: object) -> tuple[bool, ...]:
        """Recognisers give a class's number beside its name, and only the name tells the card."""
        text, is_card = texts[name], ids[name] is not None
        return names_a_card(text, dialect), is_card, is_card or bool(text.strip("0123456789"))

    plain = [f for f in labels if isinstance(f.value, str | Real) and not isinstance(f.value, bool)]
    texts = {name: text_of_value(value) for _, name, value in plain or labels}
    ids = {name: id_in(text, dialect) for name, text in texts.items()}
    card = one_card(texts[source := max(texts, key=promise)], dialect)
    for name, id in ids.items():  # a prediction may be wrong, and a number may be anything
        is_free = plain_name(name) == "prediction" or texts[name].isdecimal()
        if not is_free and id not in (None, card.id):
            raise ParseError(f"the card under {shown(name)} is not the one under {shown(source)}")
    return card._replace(field=source if dialect.are_numbers else None)


def _card_from_values(values: list[Field], dialect: Dialect) -> Found:
    names = {(role, text_of_value(value)): name for role, name, value in values}
    # All in a notation's symbols, or all in words: a 1 can mean a different number in each.
    symbols = [dialect.codes.digit_of(*each) if dialect.codes else None for each in names]
    in_words, words = None in symbols, []
    first: dict[str, tuple[int, str]] = {}
    for ((role, text), name), digit in zip(names.items(), symbols):
        if digit is None or in_words:
            if not (word := word_for(role, text, dialect)):
                raise ParseError(why_not_a_value(role, text, dialect))
            words.append(word)
            digit = word.value // dialect.places[role]
        here = f"{shown(text)} under {shown(name)}"
        if first.setdefault(role, (digit, here))[0] != digit:
            raise ParseError(f"the {role} is given twice, as {first[role][1]} and {here}")
    return Found(sum(dialect.places[role] * digit for role, (digit, _) in first.items()), words)
