"""What may stand around the cards of a line: a comment, a bullet, a number and a label."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from .faults import nearest
from .grammar import ids_in
from .lexicon import Dialect
from .likeness import resembles_a_card

# What stands before a list in a program, such as "cards = " or "const cards: Card[] = ".
ASSIGNMENT: Final = r"(?:[a-z]++ )?[A-Za-z_]\w*+(?:: [A-Za-z][\w\[\], ]{2,30}+)? ?= ?(?=[(\[{])"
# "Card 2:", "#2", "2.", "2)", "2:" or "[2]".
NUMBERING: Final = re.compile(
    r"(?i)(?<![^\s,;*(\[])((?:(?:card|row|position|slot) ?)?#\d{1,3}\b[.):]?"
    r"|(?:card|row|position|slot) ?\d{1,3}(?:[.):]| [-=\u2013\u2014])(?!\d)"
    r"""|\d{1,3}(?:\)|:(?!\S)|\.(?![^\s<(\["'*]))|[(\[]\d{1,3}[)\]](?!\S))"""
)
# A line with nothing but punctuation, such as a rule, a bracket or a row of empty cells.
EMPTY: Final = re.compile(r"""[\s\-=_*~+|.:,;"'`()\[\]{}>•\x1a\u2010-\u2015\u2500-\u257f]*+""")

_BULLET: Final = r"(?:[-*+>\u2013\u2014•·◦▪‣→]\s+)?\**"
_LETTER: Final = r"\(?[A-Za-z](?:\d?[.)]|\d:)(?!\S)"
_PICTURED: Final = r"(?:[≋≈~◆◈◇●◍○▲◭△]{1,4}\s+)?"  # as the commands print
_MARGIN: Final = re.compile(
    rf"(?i)(?:{ASSIGNMENT})?(?:[(\[](?=#|card))?({_BULLET})({NUMBERING.pattern[4:]}|{_LETTER})?\s*{_PICTURED}"
)
_LABEL: Final = re.compile(r"[^\W\d_](?:[\w'# ]|(?<=\d),){0,40}+\**(?::|(?<= )=)\**(?!\S)")
_NTH: Final = r"(?:top|middle|bottom|first|second|third|fourth|last|\d(?:st|nd|rd|th))"
_NAMED_PLACE: Final = r"(?:row|line|col|column|card)(?: ?\d{1,3}| one| two| three| four| [a-d])"
_PLACE: Final = re.compile(rf"(?i){EMPTY.pattern}({_NAMED_PLACE}|{_NTH} row){EMPTY.pattern}")
_SPREADSHEET_ERROR: Final = re.compile(r"#(?:N/A\b|[A-Z/0]{3,7}[!?](?![^\s,;|]))")
# What a comment may hide: cells, or whatever follows a number or a letter.
_HIDDEN: Final = re.compile(
    r"(?i)#\s++(?=(\w++[,;|\t]\s?\w[^#]*+)?)"
    rf"(?:(?:(?:card ?#?)?\d{{1,3}}[\s.):,;-]++|{_LETTER})([^#]*+))?"
)


class Line(NamedTuple):
    """A line with content."""

    number: int
    text: str  # without its comment
    follows_a_gap: bool


class Margin(NamedTuple):
    bullet: str
    mark: str  # a number or a letter, with its punctuation
    label: str
    rest: str

    @property
    def likeness(self) -> str:
        """The same for "2." and "3.", "Row 1:" and "Row 2:", or "Left:" and "Right:"."""
        name = (self.mark or self.label).casefold()
        has_number = any(map(str.isdecimal, name))
        return re.sub(r"\d+" if has_number else r"[\w ]+", "_", name) or self.bullet.strip("*")

    @property
    def ordinal(self) -> int | None:
        """Its place in a list. The first letter counts as 1."""
        if number := re.search(r"\d+", self.mark or self.label):
            return int(number[0])
        return 1 if (self.mark or self.label).casefold().strip("().:") == "a" else None


def content_of(source: str, dialect: Dialect) -> Iterator[Line]:
    follows_a_gap = False
    for number, whole in enumerate(source.split("\n"), 1):
        text = without_comment(whole, dialect).strip()
        is_layout = EMPTY.fullmatch(re.sub(f"^{ASSIGNMENT}", "", text))
        if not is_layout or (text and _opens_with_a_code(text, dialect)):
            yield Line(number, text, follows_a_gap)
            follows_a_gap = False
        elif text == whole.strip() and "[" not in text:
            follows_a_gap = True


def without_comment(line: str, dialect: Dialect) -> str:
    """A "#" starts a comment, unless it could number a card, or is part of a cell beside one."""
    for sign in re.finditer(r"#(?!\d)", line) if "#" in line else ():
        rest = line[sign.start() : sign.start() + 400]
        hidden = _HIDDEN.match(rest)
        if hidden and any(len(ids_in(each, dialect)) == 1 for each in hidden.groups("")):
            break
        is_attached = not re.match(r"#+(?!\S)", rest)
        is_a_cell = is_attached and resembles_a_card(rest.lstrip("#"), dialect)
        return line if is_a_cell or _SPREADSHEET_ERROR.match(rest) else line[: sign.start()]
    return line


def margin_of(text: str, dialect: Dialect) -> Margin:
    if (place := _PLACE.fullmatch(text)) and dialect.id_of(text) is None:
        return Margin("", "", f"{place[1]}:", "")
    margin = _MARGIN.match(text)
    if not margin or _opens_with_a_code(text, dialect):
        return Margin("", "", "", text)
    label = _LABEL.match(rest := text[margin.end() :])
    if not label or resembles_a_card(label[0], dialect) or EMPTY.fullmatch(rest[label.end() :]):
        return Margin(margin[1], margin[2] or "", "", rest)
    return Margin(margin[1], margin[2] or "", label[0], rest[label.end() :])


def _opens_with_a_code(text: str, dialect: Dialect) -> bool:
    """A user's code can look like layout, and so can a slip in one: "2g=(" or "Qg=("."""
    word, codes = text.split()[0], dialect.codes
    is_near = "=" in word[1:9] and codes and nearest(word, codes.tokens)
    return bool(is_near) or dialect.id_of(word) is not None
