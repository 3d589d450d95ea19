"""Notations that write a card as one short code."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Final

from .._packs.scheme import Code, Scheme, cached_in_scheme

# A number that is not part of a fraction, a date, a time or a folder.
_LONE_NUMBER: Final = r"(?<!\d[.:])(?<!-)(?:(?<!\d/)|(?=\d++\.[a-z]))\d++(?![.:-]\d|[/\\%])"


def _any_of(words: Iterable[str]) -> str:
    """A pattern that prefers the longest, and is grouped by first character for speed."""
    rests = defaultdict(list)
    for word in sorted(words, key=len, reverse=True):
        rests[re.escape(word[0])].append(re.escape(word[1:]))
    return "(?:" + "|".join(f"{first}(?:{'|'.join(rest)})" for first, rest in rests.items()) + ")"


class Codes:
    """The code of each card: a symbol for each attribute, or else a number."""

    def __init__(self, name: str, scheme: Scheme, code: Code) -> None:
        self.name, self.tokens = name, scheme.tokens_in(code)
        self.is_ours = code is scheme.codes.get("code")
        self.symbols = {} if isinstance(code, int) else code
        self.are_numbers = "".join(self.tokens).isdecimal()
        self._ids = {token: id for id, token in enumerate(self.tokens)}
        self._joints = "".join(set(",;|/_-").difference(*self.tokens))
        self._without_joints = dict.fromkeys(map(ord, f" \t{self._joints}"))

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Matches a code, with its symbols together or all apart."""
        choices = [_any_of(marks) for marks in self.symbols.values()]
        code = _LONE_NUMBER if self.are_numbers else "".join(choices)
        if choices:
            joint = rf"(?:[ \t]*+[{re.escape(self._joints)}][ \t]*+|[ \t]++)"
            code = f"{joint.join(choices)}|{code}"
        return re.compile(rf"(?<![^\W_])(?{'i' if self.is_ours else ''}:{code})(?![^\W_])")

    def id_of(self, token: str) -> int | None:
        if not self.symbols and len(token) == 2:
            token = token.removeprefix("0")
        return self._ids.get(self._cased(token))

    def id_of_match(self, text: str) -> int | None:
        return self.id_of(text.translate(self._without_joints))

    def digit_of(self, attribute: str, symbol: str) -> int | None:
        symbols, symbol = list(self.symbols.get(attribute, ())), self._cased(symbol)
        return symbols.index(symbol) if symbol in symbols else None

    def _cased(self, token: str) -> str:
        return token.upper() if self.is_ours and token.isascii() else token


@cached_in_scheme(1)
def named_codes(scheme: Scheme) -> dict[str, Codes | None]:
    named = {name: Codes(f"the notation {name!r}", scheme, c) for name, c in scheme.codes.items()}
    return {"words": None, **named}
