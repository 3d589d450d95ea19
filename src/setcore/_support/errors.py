"""The errors, and the helpers that word them."""

import reprlib
from collections.abc import Iterable

from .names import public


@public
class SetError(ValueError):
    """A value that setcore cannot use. The base of its other errors."""


@public
class ParseError(SetError):
    """Text, a file or a mapping that does not describe cards."""


@public
class DuplicateCardError(SetError):
    """The same card twice, where cards must be distinct."""


@public
class NotEnoughCardsError(SetError):
    """A deal of more cards than the deck holds."""


@public
class IllegalMoveError(SetError):
    """A move that the rules do not allow. A claim that is merely wrong is not one."""


@public
class RecordError(SetError):
    """A saved game that cannot be read, or a game too long to save."""


class _ShortRepr(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxstring = self.maxother = 70
        self.maxlevel = 2

    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print an int of thousands of digits.
        return repr(x) if x.bit_length() <= 256 else f"<an int of {x.bit_length():,} bits>"


def shown(value: object) -> str:
    """A value as a message quotes it: its repr, cut short."""
    return _ShortRepr().repr(value)


def escaped(text: str) -> str:
    """Text that cannot break a line or steer a terminal."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__} {shown(value)}")


def missing_extra(user: str, extra: str) -> ImportError:
    advice = f'pip install "setcore[{extra}]", or ".[{extra}]" in a clone'
    return ImportError(f'{user} needs the "{extra}" extra: {advice}')


def listed(words: Iterable[str], conjunction: str = "or") -> str:
    """Words as a sentence lists them: "a, b or c"."""
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
