"""Makes a card of named fields: the cells of a row, the members of an object, or a few lines."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from numbers import Real
from typing import Final, TypeAlias

from .._support.errors import ParseError, listed, shown
from .._support.schemes import ALL_WORDS
from .faults import why_not_a_value
from .leftovers import Found, one_card
from .titles import names_a_card, words_in
from .tokens import KINDS, Dialect, Token
from .vocabulary import COLUMNS, LABEL_COLUMNS, PACK_COLUMNS, VAGUE_COLUMNS, plain_name

Field: TypeAlias = tuple[object, object]  # a name and a value
# The role of a field that holds a whole card. The others are the attributes.
LABEL: Final = "label"

_USUAL: Final = {name: role for role, names in (COLUMNS | PACK_COLUMNS).items() for name in names}
_VAGUE: Final = {name: role for role, names in VAGUE_COLUMNS.items() for name in names}
_LONGEST_LABEL: Final = 200


def roles_of(names: Sequence[object], dialect: Dialect) -> dict[int, str]:
    """The role of each field that has one, by its position."""
    plain, columns = {name: plain_name(name) for name in set(names)}, defaultdict(list)
    for column, name in enumerate(names):
        columns[plain[name]].append(column)
    # "color.1" is a second column of colors, which must not be ignored.
    usual = {name: _USUAL.get(name.rstrip("0123456789 ").removesuffix("s")) for name in columns}
    unnamed = VAGUE_COLUMNS.keys() - usual.values()
    vague = {name: _VAGUE[name] for name in columns if _VAGUE.get(name) in unnamed}
    roles = {n: role for name, role in (usual | vague).items() if role for n in columns[name]}
    labels = (*LABEL_COLUMNS, "id") if dialect.codes else LABEL_COLUMNS
    return roles | {columns[name][0]: LABEL for name in labels if len(columns.get(name, ())) == 1}


def attribute_named(name: str) -> str | None:
    return _USUAL.get(plain := plain_name(name)) or _VAGUE.get(plain)


def missing_from(roles: Collection[str], dialect: Dialect) -> list[str]:
    return [attribute for attribute in dialect.words if attribute not in roles]


def card_from_fields(fields: Sequence[Field], dialect: Dialect, is_inner: bool = False) -> Found:
    roles = roles_of([name for name, _ in fields], dialect)
    values = [(role, *fields[n]) for n, role in roles.items() if role != LABEL]
    labels = [fields[n] for n, role in roles.items() if role == LABEL]
    for role, _, value in values:
        if role not in dialect.words and isinstance(value, str) and value in ALL_WORDS[role]:
            raise ParseError(f"this card has a {role}, unlike the {dialect.scheme.name} pack's")
    values = [each for each in values if each[0] in dialect.words]
    if not (missing := missing_from(roles.values(), dialect)):
        return _card_from_values(values, dialect)
    if not labels or len(missing) == 1:
        has_id = not roles and "id" in dict(fields)
        advice = "; an id alone needs the notation 'id', or Card.from_id" if has_id else ""
        raise ParseError(f"nothing gives the {listed(missing, 'and')}{advice}")
    if not (values or is_inner) and isinstance(inner := labels[0][1], Mapping):  # {"card": {...}}
        return card_from_fields(list(inner.items()), dialect, is_inner=True)
    card = _card_from_labels(labels, dialect)
    for role, _, value in values:  # a "count" beside a label could count anything
        word = word_for(role, value, dialect) if role != "number" else None
        if word and word.value != dialect.places[role] * dialect.scheme.digits(card.id)[role]:
            raise ParseError(f"the {role} is {shown(value)}, and the label says otherwise")
    return card


def id_in(text: str, dialect: Dialect) -> int | None:
    """The card that a field is, if it is one."""
    with suppress(ParseError):
        return one_card(text[:_LONGEST_LABEL], dialect).id
    return None


def word_for(attribute: str, value: object, dialect: Dialect) -> Token | None:
    """The token of a field that is one value of the attribute."""
    words = words_in(value, dialect) if isinstance(value, str) and value[:1] != "-" else []
    return words[0] if len(words) == 1 and words[0].kind in KINDS[attribute] else None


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
        text = texts[name]
        is_card = id_in(text, dialect) is not None
        return names_a_card(text, dialect), is_card, is_card or bool(text.strip("0123456789"))

    plain = [(n, v) for n, v in labels if isinstance(v, str | Real) and not isinstance(v, bool)]
    texts = {name: text_of_value(value) for name, value in plain or labels}
    card = one_card(texts[source := max(texts, key=promise)], dialect)
    for name, text in texts.items():  # a prediction may be wrong, and a number may be anything
        is_free = plain_name(name) == "prediction" or text.isdecimal()
        if not is_free and id_in(text, dialect) not in (None, card.id):
            raise ParseError(f"the card under {shown(name)} is not the one under {shown(source)}")
    return card._replace(field=source if dialect.are_numbers else None)


def _card_from_values(values: list[tuple[str, object, object]], dialect: Dialect) -> Found:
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
