"""The inks that colors are drawn in, and what those inks are called."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final, final

from .._support.attributes import WORDS, Color
from .._support.checks import one_of, text_of
from .._support.errors import SetError, public, shown, wrong_type
from .inks import paint_of

_LONGEST_WORD: Final = 100


@final
@public
@dataclass(frozen=True, kw_only=True)
class Palette:
    """Gives each color an ink, and the word for that ink, as a pair.

    An ink is a CSS color: a name, hex digits, ``rgb()`` or ``hsl()``, with or without an opacity.
    If two colors share an ink, each card shows its color by its word and its frame as well.

    >>> autumn = Palette(red=("#b33", "rust"), purple=("navy", "navy"), green=("olive", "olive"))
    >>> "two rust striped ovals" in Card.parse("2RHO").to_svg(autumn)
    True

    Raises:
        SetError: An ink cannot be drawn, or the words are not three distinct printable ones.
        TypeError: A value is not a pair of str.
    """

    red: tuple[str, str]
    purple: tuple[str, str]
    green: tuple[str, str]

    def __post_init__(self) -> None:
        self._take(vars(self))
        for color, ink in zip(WORDS["color"], self._inks):
            if not paint_of(ink):
                wanted = "a visible CSS color like 'navy', '#d55e00', 'rgb(...)' or 'hsl(...)'"
                raise SetError(f"the ink for {color} must be {wanted}, not {shown(ink)}")

    def __getstate__(self) -> dict[str, Any]:
        return {"red": self.red, "purple": self.purple, "green": self.green}

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Older releases took any word for an ink, and their pickles must load.
        self._take(state)

    def _take(self, pairs: dict[str, Any]) -> None:
        for color in WORDS["color"]:
            object.__setattr__(self, color, _checked_pair(color, pairs[color]))
        if len(set(self._words)) < 3:
            raise SetError(f"the three colors need distinct words, not {shown(self._words)}")

    @staticmethod
    def names() -> tuple[str, ...]:
        """``"classic"``, ``"colorblind"`` and ``"print"``."""
        return tuple(_NAMED)

    @staticmethod
    def named(name: str) -> "Palette":
        """One of the palettes in :meth:`names`.

        Raises:
            SetError: There is none of that name.
        """
        return _NAMED[one_of("palette", name, _NAMED)]

    def ink(self, color: Color | str) -> str:
        """The ink that a color is drawn in."""
        return self._inks[_digit(color)]

    def word(self, color: Color | str) -> str:
        """What a color is called in this palette."""
        return self._words[_digit(color)]

    @property
    def _inks(self) -> tuple[str, ...]:
        return self.red[0], self.purple[0], self.green[0]

    @property
    def _paints(self) -> tuple[str, ...]:
        return tuple(paint_of(ink) or "#000" for ink in self._inks)

    @property
    def _needs_marks(self) -> bool:
        """Whether ink alone would not tell the colors apart."""
        return len(set(map(paint_of, self._inks)) - {None}) < 3

    @property
    def _words(self) -> tuple[str, ...]:
        return self.red[1], self.purple[1], self.green[1]


def _digit(color: Color | str) -> int:
    return WORDS["color"].index(one_of("color", color, WORDS["color"]))


def _checked_pair(color: str, pair: object) -> tuple[str, str]:
    if isinstance(pair, str) or not isinstance(pair, Sequence) or len(pair) != 2:
        raise wrong_type(color, "a pair of an ink and its word", pair)
    ink, word = text_of(f"the ink for {color}", pair[0]), text_of(f"the word for {color}", pair[1])
    if not word.strip() or not word.isprintable() or len(word) > _LONGEST_WORD:
        wanted = f"1 to {_LONGEST_WORD} printable characters"
        raise SetError(f"the word for {color} must be {wanted}, not {shown(word)}")
    return ink, word


_NAMED: Final = {
    "classic": Palette(
        red=("#dd1c2b", "red"), purple=("#63299a", "purple"), green=("#0a9147", "green")
    ),
    # These differ in lightness as well as along the blue-yellow axis.
    "colorblind": Palette(
        red=("#db7500", "orange"), purple=("#1668e3", "blue"), green=("#1a1a1a", "black")
    ),
    "print": Palette(red=("#000", "red"), purple=("#000", "purple"), green=("#000", "green")),
}


def resolve_palette(palette: str | Palette) -> Palette:
    if isinstance(palette, Palette):
        return palette
    if not isinstance(palette, str):
        raise wrong_type("palette", "a name or a Palette", palette)
    return Palette.named(palette)
