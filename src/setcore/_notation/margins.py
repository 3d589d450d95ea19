"""Takes off what stands around the cards of a line: comments, bullets, labels and row numbers."""

import re
from typing import Final

from .codes import Codes
from .titles import is_label

# A "#" starts a comment, except in a spreadsheet's error, which stands where a value was lost,
# and in the way that Lisp and Ruby print a record.
COMMENT_MARK: Final = r"#(?!(?:N/A|[A-Z/0]{3,7}[!?])(?:[\s,;\"]|$)|#{2,40}[,;\t]|S?\(|<\w)"
NUMBERED_LABEL: Final = re.compile(
    r"(?i)\b(?:card|row|position) ?#?\d{1,3}(?:, col(?:umn)? \d{1,2})?:(?=\s)"
)

_COMMENT: Final = re.compile(rf"(?<!#){COMMENT_MARK}.*")
_NUMBER_SIGN: Final = re.compile(r"(?i)\b(card|row|position|no\.?) ?#(?=\d)|(?<=[a-z] )#(?=\d+:)")
_RULED_LINE: Final = re.compile(r"""[\s\-=_*~+|.:,;"'`()\[\]{}\x1a\u2010-\u2015\u2500-\u257f]*""")
_BULLET: Final = re.compile(
    r"(?:[-*+>\u2013\u2014\u2022\u00b7\u25e6]|\(?[A-Za-z]\d?[.)]|[A-Z] -|[A-Z]\d\b)\s+"
)
_LABEL: Final = re.compile(r"([^\W\d_][\w' ]{0,40})(?::| =)\s+")
_MARKED_NUMBER: Final = re.compile(r"(\d{1,3})([.:)])\s+")
_BRACKETED_NUMBER: Final = re.compile(r"[(\[]\d{1,3}[)\]]\s+(?=\w)")


def content_of(line: str, codes: Codes | None) -> str:
    """A line without its comment; nothing if it is only a rule or empty cells."""
    if "#" in line:
        line = _COMMENT.sub("", _NUMBER_SIGN.sub(r"\1 ", line))
    if _RULED_LINE.fullmatch(line) and not (codes and starts_with_code(line, codes)):
        return ""
    return line.strip()


def starts_with_code(line: str, codes: Codes) -> bool:
    return any(codes.id_of(token) is not None for token in line.split(None, 1)[:1])


def marked_number(line: str) -> int | None:
    """The 2 of a line that starts "2. "."""
    found = _MARKED_NUMBER.match(line)
    return int(found[1]) if found else None


def marked_parts(line: str) -> list[str]:
    """A line such as "1) ... 2) ...", cut before each number. Any other line is one part."""
    first = _MARKED_NUMBER.match(line)
    if not first or "(" in line or (first[2] == ":" and "=" in line):
        return [line]
    return re.split(rf"(?<=[\s,;])(?=\d{{1,3}}{re.escape(first[2])}\s)", line)


def words_of_line(line: str) -> str:
    """Row numbers stay, since only the words can tell them from a card's number."""
    line = _after(_BULLET, line)
    if (label := _LABEL.match(line)) and is_label(label[1]):
        line = line[label.end() :]
    return NUMBERED_LABEL.sub(";", line)


def codes_of_line(line: str, codes: Codes) -> list[str]:
    if not starts_with_code(line, codes):
        parts = marked_parts(_after(_BRACKETED_NUMBER, _after(_BULLET, line)))
        line = NUMBERED_LABEL.sub(" ", " ".join(_after(_MARKED_NUMBER, part) for part in parts))
        rest = _after(_LABEL, line)
        # Among bare numbers, "Puzzle: 3" is a title.
        line = line if codes.are_numbers and len(codes.split(rest)) < 2 else rest
    words: list[str] = codes.split(line)
    is_numbered = len(words) > 1 and words[0].isdecimal() and len(words[0]) < 3
    if is_numbered and not codes.are_numbers and codes.id_of(words[0]) is None:
        return words[1:]
    return words or [line]


def _after(prefix: re.Pattern[str], line: str) -> str:
    found = prefix.match(line)
    return line[found.end() :] if found else line
