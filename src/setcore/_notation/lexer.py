"""Finds the cards in a text. It passes over everything else, and raises nothing."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple, TypeAlias

from .codes import OWN_CODES, Codes, Dialect
from .vocabulary import BITS, FILLERS, SYNONYMS, Lexicon, folded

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
    describes: bool = False  # whether it restates the card before it

    @property
    def is_code(self) -> bool:
        return self.stop - self.start == 1


# The text, the bits and the value of each token in a word. A filler has none.
_Parts: TypeAlias = tuple[tuple[str, int, int], ...]


class _Words(dict[str, _Parts]):
    """The parts of any word. Those that are run together are separated, as in "card12"."""

    def __init__(self, lexicon: Lexicon, own_codes: bool) -> None:
        codes = enumerate(map(str.lower, OWN_CODES.tokens)) if own_codes else ()
        self.update({code: ((code, WHOLE, id),) for id, code in codes})
        self.update(dict.fromkeys([*FILLERS, *lexicon.columns], ()))
        self._values = {
            word: ((word, BITS[name], lexicon.places[name] * n),)
            for word, (name, n) in lexicon.meanings.items()
        }
        self.update(self._values)
        self.update({f"{n + 1}red": ((f"{n + 1}red", _NUMBER_AND_COLOR, n),) for n in range(3)})
        self._starts = frozenset(word[:2] for word in self if word.isalpha())
        self._most = len(lexicon.words)

    def __missing__(self, word: str) -> _Parts:
        unknown = ((word, 0, 0),)
        if word[0] in "01234" and (whole := _WHOLE_NUMBER.fullmatch(word)):
            return ((word, NUMBER, int(whole[1]) - 1),) if whole[1] in self else unknown
        if len(word) > 48 or word.lstrip(_DIGITS)[:2].rstrip(_DIGITS) not in self._starts:
            return unknown
        parts: _Parts = ()
        for run in _LETTERS_OR_DIGITS.findall(word):
            values = (
                self._values_in(run, self._most)
                if not run.isdecimal()
                else self.get(run, ((run, 0, 0),))
            )
            if not values and run not in FILLERS:
                return unknown
            parts += values
        return parts

    def _values_in(self, letters: str, most: int) -> _Parts:
        if letters in self._values:
            return self._values[letters]
        for cut in range(3, len(letters) - 2) if most > 1 else ():
            if letters[:cut] in self._values and (rest := self._values_in(letters[cut:], most - 1)):
                return self._values[letters[:cut]] + rest
        return ()


_words_of: Final = cache(_Words)

_WORD: Final = re.compile(r"(\d++\.\d++(?![^\W_])|[^\W_]++%?|\?(?<![\w?]\?)\?*)")
# "(s)", an id among named fields, all but the name in "<Color.RED: 1>", and the end of "2,00E+00".
_NOISE: Final = re.compile(
    r"\(s\)|id(?<!\wid)['\"]? ?[:=] ?\d+|<\w{1,20}\.(\w{1,20}): [^>]{1,20}>"
    r"|,(?<=^\d,)0+$|,0+e\+00\b|e(?<=\de)\+00\b"
)
_PHRASES: Final = [phrase for words in SYNONYMS.values() for phrase in words if " " in phrase]
_PHRASE: Final = re.compile(
    rf"(?:{'|'.join(_PHRASES)})(?=s?(?![a-z]))".replace(" ", r"[ _\u2010\u2013-]")
)
_WHOLE_NUMBER: Final = re.compile(r"0?([1-4])(?:\.0+)?")
_LETTERS_OR_DIGITS: Final = re.compile(r"\d+|\D+")
_DIGITS: Final = "0123456789"

NUMBERED_LABEL: Final = re.compile(
    r"(?i)\b(?:card|row|position|set) ?#?\d{1,3}(?:, col(?:umn)? \d{1,2})?:(?!\S)"
)
_NUMBERED_LINE: Final = re.compile(r"(?m)^[ \t*>•-]*+\d{1,3}([.):])[ \t].*")
CONFIDENCE: Final = re.compile(
    r"(?:\b(?:conf|confidence|score|p|prob|probability)\W{1,4})?"
    r"(?<![\w.])(?:0[.,]\d++|\.\d++|1\.0++|\d{1,3}(?:[.,]\d{1,9})? ?%)(?!\w)"
)
_PADDING: Final = rf"""["'`* \t]*+(?:[,;:]? ?{CONFIDENCE.pattern}[,;:]?["'`* \t]*+)?"""
_OPENS: Final = re.compile(rf"{_PADDING}[(\[{{]{_PADDING}(?:an? )?")
_CLOSES: Final = re.compile(rf"{_PADDING}[)\]}}]{_PADDING}(?:an? )?")
_ARTICLE: Final = re.compile(r"(?<![^\W_])an?[\s*_]+$")

# Searches the tokens' bits, a byte for each: for a code, or for two different attributes.
_MAY_START_A_CARD: Final = re.compile(
    rb"(?s)[%c%c]|([^\0])(?=(?!\1)[^\0])" % (WHOLE, _NUMBER_AND_COLOR)
)
_SPACE, _PUNCTUATION, _LINE_END, _FULL_STOP = range(4)


def without_numbering(text: str, dialect: Dialect) -> str:
    """Blank out "Card 2:", and the numbers of "1) ... 2) ...", which could pass for a card's."""

    def blank(line: re.Match[str]) -> str:
        mark = line[1]
        if mark == ":" and not dialect.codes:  # it may be the number of "2: red solid ovals"
            return line[0]
        number = rf"(\([^()]*+\))|(?<![^\s,;*>•-])\d{{1,3}}[{mark}](?=[ \t]+\S)"
        return re.sub(number, lambda found: found[1] or ";", line[0])

    return _NUMBERED_LINE.sub(blank, NUMBERED_LABEL.sub(";", text) if ":" in text else text)


def tokens_of(text: str, dialect: Dialect) -> list[Token]:
    """Words and codes. The last token has no text, and holds what follows them."""
    if dialect.codes:
        return _codes_and_words(text, dialect.codes, _words_of(dialect.lexicon, False))
    return _words(text, _words_of(dialect.lexicon, dialect.own_codes))


def text_of_tokens(tokens: Sequence[Token], start: int, stop: int) -> str:
    """All that stands after the token before `start`, and before the token at `stop`."""
    text = "".join([token.gap + token.text for token in tokens[start:stop]])
    return text + tokens[stop].gap if stop < len(tokens) else text


def attributes_in(text: str, dialect: Dialect) -> int:
    """The bits of all that the words give, for a fraction of the cost of the tokens."""
    bits, known = 0, _words_of(dialect.lexicon, True)
    for word in _WORD.findall(_plain(text)):
        for _, gives, _ in known[word]:
            bits |= WHOLE if gives == _NUMBER_AND_COLOR else gives
    return bits & dialect.lexicon.whole


def cards_in(tokens: Sequence[Token], dialect: Dialect) -> Iterator[Span]:
    """A card is a code, or adjacent words that give each attribute once."""
    bits = bytes([token.gives for token in tokens])
    last, numbers_go_on = Span(-1, 0, 0), False
    for found in _MAY_START_A_CARD.finditer(bits):
        start = found.start()
        if bits[start] == WHOLE and last.is_code:  # which leaves nothing in doubt
            yield (last := Span(tokens[start].value, start, start + 1))
            continue
        is_far_from_codes = dialect.codes and WHOLE not in bits[max(0, start - 6) : start + 8]
        if start < last.stop or is_far_from_codes or not (span := _card_at(tokens, start, dialect)):
            continue
        is_numbered = start > last.stop and _may_number_a_row(tokens, start - 1, numbers_go_on)
        needs_number = numbers_go_on and not is_numbered
        if _may_number_a_row(tokens, start, needs_number) and _has_spare(tokens, span, dialect):
            continue
        if _restates(tokens, span, last):
            span = span._replace(describes=True)
        elif dialect.codes and not span.is_code:  # with a notation, words can only describe
            following = _card_at(tokens, span.stop, dialect)
            if not (following and _restates(tokens, following, span)):
                continue
        yield span
        last, numbers_go_on = span, is_numbered


def _codes_and_words(text: str, codes: Codes, known: _Words) -> list[Token]:
    @cache
    def words_and_gap(piece: str) -> tuple[list[Token], str]:
        *words, end = _words(piece, known)
        return words, end.gap

    @cache
    def code(capture: str, gap: str) -> Token:
        id = codes.id_of_capture(capture)
        return Token(capture, 0 if id is None else WHOLE, id or 0, gap)

    tokens: list[Token] = []
    pieces = [*codes.pattern.split(text), ""]
    for (words, gap), capture in zip(map(words_and_gap, pieces[::2]), pieces[1::2]):
        tokens += words
        tokens.append(code(capture, gap))
    return tokens


def _plain(text: str) -> str:
    return _PHRASE.sub(lambda phrase: re.sub("[^a-z]", "", phrase[0]), folded(text))


def _words(text: str, known: _Words) -> list[Token]:
    pieces = _WORD.split(_NOISE.sub(lambda noise: noise[1] or "", _plain(text)))
    tokens, gap_start = [], 0
    new = tuple.__new__  # three times as fast as calling Token
    for n in range(1, len(pieces), 2):
        for part in known[pieces[n]]:
            gap = pieces[gap_start] if gap_start == n - 1 else "".join(pieces[gap_start:n])
            tokens.append(new(Token, (*part, gap)))
            gap_start = n + 1
    return [*tokens, Token("", 0, 0, "".join(pieces[gap_start:]))]


def _card_at(tokens: Sequence[Token], start: int, dialect: Dialect) -> Span | None:
    given = id = 0
    stop, first, whole = start, tokens[start], dialect.lexicon.whole
    while (gives := tokens[stop].gives) and not given & gives:
        given, id, stop = given | gives, id + tokens[stop].value, stop + 1
    if given & whole == whole and (stop == start + 1 or _holds_together(tokens, start, stop)):
        return Span(id, start, stop)
    if first.gives == _NUMBER_AND_COLOR and dialect.own_codes:
        return Span(OWN_CODES.tokens.index(first.text.upper()), start, start + 1)
    if given | NUMBER == whole and _follows_article(first):  # as in "a red open oval"
        words = tokens[start : start + whole.bit_count() - 1]
        is_plural = any(word.gives == BITS["shape"] and word.text.endswith("s") for word in words)
        if sum(word.gives for word in words) == whole - NUMBER and not is_plural:
            return Span(sum(word.value for word in words), start, start + len(words))
    return None


def _follows_article(token: Token) -> bool:
    return "a" in token.gap and _ARTICLE.search(token.gap[-9:]) is not None


def _holds_together(tokens: Sequence[Token], start: int, stop: int) -> bool:
    """Whether words are no more sharply divided from one another than from values beside them."""
    within = [_division(token.gap) for token in tokens[start + 1 : stop]]
    least, most = min(within), max(within)
    if least == most <= _PUNCTUATION:
        return True
    ends_in_number = within[-1] > within[0] and tokens[stop - 1].gives == NUMBER
    if most == _FULL_STOP > least or (ends_in_number and _follows_article(tokens[start])):
        return False
    wanted = _LINE_END if least and most >= _LINE_END else _PUNCTUATION
    return all(
        max(_division(tokens[edge].gap), "  " in tokens[edge].gap) >= wanted
        for neighbor, edge in ((start - 1, start), (stop, stop))
        if neighbor >= 0 and tokens[neighbor].gives not in (0, WHOLE)
    )


@lru_cache(16)
def _division(gap: str) -> int:
    if gap.count("\n") > 1 or re.search(r"[.!?]\s", gap):
        return _FULL_STOP
    if "\n" in gap:
        return _LINE_END
    return _PUNCTUATION if re.search(r"[^\w -]|\band\b", gap) else _SPACE


def _may_number_a_row(tokens: Sequence[Token], position: int, numbers_go_on: bool) -> bool:
    return tokens[position].text.isdecimal() and (numbers_go_on or _opens_line(tokens, position))


def _has_spare(tokens: Sequence[Token], span: Span, dialect: Dialect) -> bool:
    """Whether the cards can do without their first digit, as in "1 red solid oval 2"."""
    if span.is_code or _opens_line(tokens, span.stop):
        return False
    if not (without_it := _run_of_cards(tokens, span.start + 1, dialect)[0]):
        return False
    with_it, spare = _run_of_cards(tokens, span.start, dialect)
    # A 1.0 there is a confidence.
    is_number = tokens[spare].gives == NUMBER and not tokens[spare].text.startswith("1.")
    return is_number and not _opens_line(tokens, spare) and without_it >= with_it


def _run_of_cards(tokens: Sequence[Token], position: int, dialect: Dialect) -> tuple[int, int]:
    """How many cards stand end to end on the rest of a line, and where they stop."""
    count = 0
    while count < dialect.lexicon.scheme.size and not (count and _opens_line(tokens, position)):
        if not (span := _card_at(tokens, position, dialect)):
            break
        count, position = count + 1, span.stop
    return count, position


def _opens_line(tokens: Sequence[Token], position: int) -> bool:
    return position == 0 or "\n" in tokens[position].gap


def _restates(tokens: Sequence[Token], span: Span, before: Span) -> bool:
    """A code and a description side by side, with brackets round just one of them."""
    is_near = before.stop and span.start - before.stop <= 3  # a confidence may stand between
    if not is_near or before.describes or span.is_code == before.is_code:
        return False
    joint = text_of_tokens(tokens, before.stop, span.start)
    if _OPENS.fullmatch(joint):
        return bool(_CLOSES.match(text_of_tokens(tokens, span.stop, span.stop + 3)))
    return bool(_CLOSES.fullmatch(joint) and re.search(r"[(\[{]", tokens[before.start].gap))
