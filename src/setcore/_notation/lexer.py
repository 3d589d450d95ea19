"""Finds the cards in a text. It passes over everything else, and raises nothing."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from .._support.attributes import PLACES
from .codes import OWN_CODES, Dialect
from .vocabulary import FILLERS, MEANINGS, SYNONYMS, folded

BITS: Final = {attribute: 1 << n for n, attribute in enumerate(PLACES)}
NUMBER: Final = BITS["number"]
WHOLE: Final = sum(BITS.values())
_NUMBER_AND_COLOR: Final = NUMBER | BITS["color"]


class Token(NamedTuple):
    text: str
    gives: int  # a bit for each attribute: WHOLE for a code, and 0 for an unknown word
    value: int  # what it adds to an id
    gap: str  # the punctuation and the filler words before it


class Span(NamedTuple):
    """A card, and which tokens make it."""

    id: int
    start: int
    stop: int
    describes: bool = False  # whether it is in brackets, to restate the card before it


_WORD: Final = re.compile(r"\d++\.\d++(?![^\W_])|[^\W_]++%?|(?<![\w?])\?+")
# "(s)", an id among named fields, all but the name in "<Color.RED: 1>", and the 00 of "2,00".
_NOISE: Final = re.compile(
    r"\(s\)|\bid['\"]? ?[:=] ?\d+|<\w{1,20}\.(\w{1,20}): [^>]{1,20}>"
    r"|^(\d),0+$|\b(\d)(?:[.,]0+)?e\+00\b"
)
_PHRASES: Final = [phrase for words in SYNONYMS.values() for phrase in words if " " in phrase]
_PHRASE: Final = re.compile(
    rf"(?<![a-z])(?:{'|'.join(_PHRASES).replace(' ', '[ _‐–-]')})(?=s?(?![a-z]))"  # noqa: RUF001
)
_WHOLE_NUMBER: Final = re.compile(r"0?([123])(?:\.0+)?")
_LETTERS_OR_DIGITS: Final = re.compile(r"\d+|\D+")
_STARTS: Final = frozenset(word[:3] for word in (*MEANINGS, *FILLERS))

NUMBERED_LABEL: Final = re.compile(
    r"(?i)\b(?:card|row|position|set) ?#?\d{1,3}(?:, col(?:umn)? \d{1,2})?:(?!\S)"
)
_NUMBERED_LINE: Final = re.compile(r"(?m)^[ \t*>•-]*+\d{1,3}([.):])[ \t].*")

_ARTICLE: Final = re.compile(r"(?<![^\W_])an?[\s*_]+$")
CONFIDENCE: Final = re.compile(
    r"(?:\b(?:conf|confidence|score|p|prob|probability)\W{1,4})?"
    r"(?<![\w.])(?:0[.,]\d++|\.\d++|1\.0++|\d{1,3}(?:[.,]\d{1,9})? ?%)(?!\w)"
)
_PADDING: Final = rf"""["'`* \t]*+(?:[,;:]? ?{CONFIDENCE.pattern}[,;:]?["'`* \t]*+)?"""
_OPENS: Final = re.compile(rf"{_PADDING}[(\[{{]{_PADDING}(?:an? )?")
_CLOSES: Final = re.compile(rf"{_PADDING}[)\]}}]{_PADDING}(?:an? )?")
_SPACE, _PUNCTUATION, _LINE_END, _FULL_STOP = range(4)


def without_numbering(text: str, dialect: Dialect) -> str:
    """Blank out "Card 2:", and the numbers of "1) ... 2) ...", which could pass for a card's."""

    def blank(line: re.Match[str]) -> str:
        mark = line[1]
        if mark == ":" and not dialect.codes:  # it may be the number of "2: red solid ovals"
            return line[0]
        number = rf"(\([^()]*+\))|(?<![^\s,;*>•-])\d{{1,3}}[{mark}](?=[ \t]+\S)"
        return re.sub(number, lambda found: found[1] or ";", line[0])

    return _NUMBERED_LINE.sub(blank, NUMBERED_LABEL.sub(";", text))


def tokens_of(text: str, dialect: Dialect) -> Iterator[Token]:
    """Words and codes. The last token has no text, and holds what follows them."""
    codes, gap = dialect.codes, ""
    for n, piece in enumerate(codes.pattern.split(text) if codes else [text]):
        if codes and n % 2:
            id = codes.id_of_capture(piece)
            yield Token(piece, 0 if id is None else WHOLE, id or 0, gap)
            gap = ""
        elif piece in " \n":
            gap = piece
        else:
            piece, end = _plain(piece), 0
            for found in _WORD.finditer(piece):
                for word, gives, value in _parts(found[0], dialect.own_codes):
                    yield Token(word, gives, value, piece[end : found.start()])
                    end = found.end()
            gap = piece[end:]
    yield Token("", 0, 0, gap)


def text_of_tokens(tokens: Sequence[Token], start: int, stop: int) -> str:
    """All that stands after the token before `start`, and before the token at `stop`."""
    text = "".join(token.gap + token.text for token in tokens[start:stop])
    return text + tokens[stop].gap if stop < len(tokens) else text


def attributes_in(text: str) -> int:
    """The bits of all that the words give, for a fraction of the cost of the tokens."""
    bits = 0
    for word in set(_WORD.findall(folded(text))):
        for _, gives, _ in _parts(word, True):
            bits |= WHOLE if gives == _NUMBER_AND_COLOR else gives
    return bits


def cards_in(tokens: Sequence[Token], dialect: Dialect) -> Iterator[Span]:
    """A card is a code, or adjacent words that give each attribute once."""
    position, last, row_number = 0, None, -2
    while position < len(tokens):
        token = tokens[position]
        span = _card_at(tokens, position, dialect) if token.gives else None
        may_be_row = _opens_line(tokens, position) or (last and last.start == row_number + 1)
        if (
            may_be_row
            and token.text.isdecimal()
            and (not span or _has_spare(tokens, span, dialect))
        ):
            span, row_number = None, position
        if not span:
            position += 1
            continue
        if last and not last.describes and _restates(tokens, span, last):
            span = span._replace(describes=True)
        if dialect.codes and not _is_code(span):  # with a notation, words can only describe
            following = _card_at(tokens, span.stop, dialect)
            if not span.describes and not (following and _restates(tokens, following, span)):
                position += 1
                continue
        yield span
        position, last = span.stop, span


def _plain(text: str) -> str:
    text = _PHRASE.sub(lambda phrase: re.sub("[^a-z]", "", phrase[0]), folded(text))
    return _NOISE.sub(r"\1\2\3", text)


def _parts(word: str, own_codes: bool) -> tuple[tuple[str, int, int], ...]:
    may_be_known = word[:3] in _STARTS or not word.isalpha()
    return _known_parts(word, own_codes) if may_be_known and len(word) <= 48 else ((word, 0, 0),)


@lru_cache(4096)
def _known_parts(word: str, own_codes: bool) -> tuple[tuple[str, int, int], ...]:
    """Separates words that are run together, as in "TwoRedSolidOvals" or "card12"."""
    if whole := _WHOLE_NUMBER.fullmatch(word):
        return ((word, *_meaning(whole[1])),)
    if word[1:] == "red" and word[0] in "123":  # which is also a code
        return ((word, _NUMBER_AND_COLOR, int(word[0]) - 1),)
    if own_codes and (id := OWN_CODES.id_of(word)) is not None:
        return ((word, WHOLE, id),)
    words: list[str] = []
    for run in _LETTERS_OR_DIGITS.findall(word):
        known = [run] if run.isdecimal() or run in FILLERS else _values_in(run, len(BITS))
        if not known:
            return ((word, 0, 0),)
        words += known
    return tuple((each, *_meaning(each)) for each in words if each not in FILLERS)


def _values_in(letters: str, most: int) -> list[str] | None:
    if letters in MEANINGS:
        return [letters]
    for cut in range(3, len(letters) - 2) if most > 1 else ():
        if letters[:cut] in MEANINGS and (rest := _values_in(letters[cut:], most - 1)):
            return [letters[:cut], *rest]
    return None


def _meaning(word: str) -> tuple[int, int]:
    if word not in MEANINGS:
        return 0, 0
    attribute, digit = MEANINGS[word]
    return BITS[attribute], PLACES[attribute] * digit


def _card_at(tokens: Sequence[Token], start: int, dialect: Dialect) -> Span | None:
    given = id = 0
    stop = start
    while (gives := tokens[stop].gives) and not given & gives:
        given, id, stop = given | gives, id + tokens[stop].value, stop + 1
    if given == WHOLE and _holds_together(tokens, start, stop):
        return Span(id, start, stop)
    first = tokens[start]
    if first.gives == _NUMBER_AND_COLOR and dialect.own_codes:
        return Span(OWN_CODES.tokens.index(first.text.upper()), start, start + 1)
    return _card_with_article(tokens, start) if given | NUMBER == WHOLE else None


def _card_with_article(tokens: Sequence[Token], start: int) -> Span | None:
    """As in "a red open oval"."""
    words = tokens[start : start + 3]
    is_singular = all(
        word.text.removesuffix("s") == word.text or word.gives != BITS["shape"] for word in words
    )
    if (
        sum(word.gives for word in words) == WHOLE - NUMBER
        and is_singular
        and _follows_article(words[0])
    ):
        return Span(sum(word.value for word in words), start, start + 3)
    return None


def _follows_article(token: Token) -> bool:
    return _ARTICLE.search(token.gap[-9:]) is not None


def _holds_together(tokens: Sequence[Token], start: int, stop: int) -> bool:
    """Whether words are no more sharply divided from one another than from values beside them."""
    within = [_division(token.gap) for token in tokens[start + 1 : stop]]
    least, most = min(within, default=_SPACE), max(within, default=_SPACE)
    if least == most <= _PUNCTUATION:
        return True
    if most == _FULL_STOP > least:
        return False
    if (
        within[-1] > within[0]
        and tokens[stop - 1].gives == NUMBER
        and _follows_article(tokens[start])
    ):
        return False
    wanted = _LINE_END if least and most >= _LINE_END else _PUNCTUATION
    edges = (start - 1, start), (stop, stop)
    return all(
        max(_division(tokens[edge].gap), "  " in tokens[edge].gap) >= wanted
        for neighbor, edge in edges
        if neighbor >= 0 and tokens[neighbor].gives not in (0, WHOLE)
    )


def _division(gap: str) -> int:
    if gap in " _-":
        return _SPACE
    if gap.count("\n") > 1 or re.search(r"[.!?]\s", gap):
        return _FULL_STOP
    if "\n" in gap:
        return _LINE_END
    return _PUNCTUATION if re.search(r"[^\w -]|\band\b", gap) else _SPACE


def _has_spare(tokens: Sequence[Token], span: Span, dialect: Dialect) -> bool:
    """Whether the cards can do without their first digit, as in "1 red solid oval 2"."""
    if _is_code(span):
        return False
    with_it, spare = _run_of_cards(tokens, span.start, dialect)
    is_number = tokens[spare].gives == NUMBER and not tokens[spare].text.startswith("1.")
    if not is_number or _opens_line(tokens, spare):  # 1.0 there is a confidence
        return False
    return _run_of_cards(tokens, span.start + 1, dialect)[0] >= with_it


def _run_of_cards(tokens: Sequence[Token], position: int, dialect: Dialect) -> tuple[int, int]:
    """How many cards stand end to end on the rest of a line, and where they stop."""
    count = 0
    while not (count and _opens_line(tokens, position)):
        if not (span := _card_at(tokens, position, dialect)):
            break
        count, position = count + 1, span.stop
    return count, position


def _opens_line(tokens: Sequence[Token], position: int) -> bool:
    return position == 0 or "\n" in tokens[position].gap


def _is_code(span: Span) -> bool:
    return span.stop - span.start == 1


def _restates(tokens: Sequence[Token], span: Span, before: Span) -> bool:
    """A code and a description side by side, with brackets round just one of them."""
    if _is_code(span) == _is_code(before):
        return False
    joint = text_of_tokens(tokens, before.stop, span.start)
    if _OPENS.fullmatch(joint):
        return bool(_CLOSES.match(text_of_tokens(tokens, span.stop, span.stop + 3)))
    return bool(_CLOSES.fullmatch(joint) and re.search(r"[(\[{]", tokens[before.start].gap))
