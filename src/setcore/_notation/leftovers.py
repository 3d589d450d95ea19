"""Reads a line or a label: the lexer's cards, and the rule for what may be left over.

A line may open with a bullet and a label, and a card may be a file in a folder. Of the tokens,
only row numbers and confidences may remain. Anything else is an error.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import dropwhile
from typing import Final, NamedTuple

from .._support.errors import ParseError
from .faults import why_not_a_card
from .lexer import LONGEST_LINE, cards_in, without_numbering
from .tokens import CODE, EXTENSION, Dialect, Token, kinds_of

# The rule, over kinds: K is a card, % or u a confidence, and 1 or 9 a number. A card may have a
# confidence, and a row may have a number for itself or for each card.
_CARD: Final = "(?>K[%u]?|%K)"
_ROW: Final = f"[19]?{_CARD}+|(?:[19]{_CARD})+"
# Among bare numbers, a mixture could hide a column.
_ROW_OF_NUMBERS: Final = "K+|(?:K[%u])+|%K"

LONGEST_FIELD: Final = 200
LIKE_A_CODE: Final = re.compile(r"(?i)\b(?!col|set|day)(?=[a-z]*[0-3][a-z]*\b)\w{4}\b")

_BULLET: Final = re.compile(r"^(?:[-*+>\u2013\u2014•·◦]|\(?[A-Za-z]\d?[.)]|[A-Z] -|[A-Z]\d\b)\s+")
_BRACKETED_NUMBER: Final = re.compile(r"""^[(\[]\d{1,3}[)\]]\s+(?=[\w"'])""")
_LABEL: Final = re.compile(r"[*_]{0,2}[^\W\d_][\w' ]{0,40}[*_]{0,2}(?::| =)[*_]{0,2}\s+")
# A folder may have spaces, as in "My cards/", but does not run on from a number or a picture.
_FOLDER: Final = re.compile(
    rf"""(?:(?!{EXTENSION})[^\s,;"'|/\\?]|(?<=[^\W\d]|-)[^\S\t](?=[\w(-])){{0,80}}+[/\\]"""
    r"(?!(?<=[Nn]/)[Aa]\b)"  # "N/A" is no path
)
_PATH: Final = re.compile(rf"""(?<![^\s,;"'|])((?:{_FOLDER.pattern}){{1,40}}+)([^\s,;"'|]++)""")


class Found(NamedTuple):
    id: int
    words: Sequence[Token] = ()
    place: str = ""
    field: object = None  # the name of the field that held it, if it is a bare number


def one_card(text: str, dialect: Dialect) -> Found:
    text = _within_limit(text.replace("\n", " ").strip())
    if (id := dialect.id_of(text)) is not None:
        return Found(id)
    if re.match(r"-\d", text):
        raise ParseError("a card's number cannot be negative")
    [card], _ = _cards_by_rule(_CARD, text, dialect)
    if without_numbering(text, dialect) != text:
        raise ParseError("a single card takes no row number")
    return card


def id_in(text: str, dialect: Dialect) -> int | None:
    """The card that a field is, if it is one."""
    with suppress(ParseError):
        return one_card(text[:LONGEST_FIELD], dialect).id
    return None


def row_of(line: str, dialect: Dialect) -> tuple[list[Found], bool]:
    """The cards of a line, and whether a row number was left over before them."""
    line = _within_limit(line)
    ids = [dialect.id_of(word) for word in line.split()]
    if None not in ids:  # a user's codes can look like anything
        return [Found(id) for id in ids if id is not None], False
    if ids[0] is None:
        label = _LABEL.match(line := without_margin(line, dialect))
        line = line[label.end() :] if label and _is_only_a_name(label[0], dialect) else line
    return _cards_by_rule(_ROW_OF_NUMBERS if dialect.are_numbers else _ROW, line, dialect)


def without_margin(line: str, dialect: Dialect) -> str:
    """A line less its bullet and its numbering."""
    line = _BULLET.sub("", _BRACKETED_NUMBER.sub("", line) if dialect.codes else line)
    return without_numbering(line, dialect).lstrip("; \t")


def _cards_by_rule(rule: str, text: str, dialect: Dialect) -> tuple[list[Found], bool]:
    has_path = "/" in text or "\\" in text
    tokens = dialect.tokens(_without_paths(text, dialect) if has_path else text)
    cards, left = cards_in(tokens, dialect), tokens[:-1]
    kinds = list(kinds_of(left))
    for _, start, stop, _ in reversed(cards):
        kinds[start:stop], left[start:stop] = CODE, []
    if dialect.are_numbers and 0 < len(re.findall(EXTENSION, text)) < len(cards):
        raise ParseError("a bare number beside a picture could be a card or a row's number")
    if not re.fullmatch(rule, "".join(kinds)):
        rest = "".join(token.gap + token.text for token in left).strip(" \t,;") if cards else text
        # A word or two beside a card in words are likelier to be its faults than another card.
        is_one = rule == _CARD or ([card.form for card in cards] == ["words"] and len(left) < 3)
        raise ParseError(why_not_a_card(rest or text, tokens if is_one else left, dialect))
    if any(len(card.ids) > 1 for card in cards):
        raise ParseError("the code and its description are different cards")
    return [Found(ids[0], tokens[start:stop]) for ids, start, stop, _ in cards], kinds[0] in "19"


def _within_limit(line: str) -> str:
    if len(line) > LONGEST_LINE and len(line := " ".join(line.split())) > LONGEST_LINE:
        raise ParseError(f"a line of cards can have at most {LONGEST_LINE:,} characters")
    return line


def _without_paths(text: str, dialect: Dialect) -> str:
    """No path starts within a code, as one would seem to in "1 R S W/2 G E O"."""
    codes = dialect.codes.pattern.finditer(text) if dialect.codes else ()
    taken = {n for code in codes for n in range(*code.span())}
    return _PATH.sub(lambda p: p[0] if p.start() in taken else _without_folders(p, dialect), text)


def _without_folders(path: re.Match[str], dialect: Dialect) -> str:
    """A picture that is named as a card is that card. Elsewhere, "red/" may be part of one."""
    folders, name = path.groups()
    if _is_only_a_name(folders, dialect):
        return name
    is_card = re.search(EXTENSION, name) and cards_in(dialect.tokens(name), dialect)
    kept = dropwhile(
        lambda folder: (is_card and " " not in folder) or _is_only_a_name(folder, dialect, "9?$"),
        _FOLDER.findall(folders),
    )
    return "".join(kept) + name


def _is_only_a_name(name: str, dialect: Dialect, harmless: str = "n19?$") -> bool:
    """Whether a label or a folder, such as "Top row" or "crops", says nothing of a card."""
    words = re.findall(r"[^\W_]+", name.lower())
    is_number = words and all(word.isdecimal() or word in dialect.meanings for word in words)
    has_value = kinds_of(dialect.default.tokens(name)).strip(harmless)
    has_code = not dialect.are_numbers and CODE in kinds_of(dialect.tokens(name))
    symbols = dialect.codes.lower_symbols.intersection(words) if dialect.codes else ()
    has_symbols = sum(map(str.isalpha, symbols)) > 1
    return not (is_number or has_value or has_code or has_symbols or LIKE_A_CODE.search(name))
