"""The inks that colors are drawn in, and what those inks are called."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final, final

from .._packs.built_in import WORDS, Color
from .._support.checks import one_of, text_of
from .._support.errors import SetError, shown, wrong_type
from .._support.names import public
from .inks import paint_of

_LONGEST_WORD: Final = 100
_COLORS: Final = WORDS["color"]

# Red, purple and green, and then orange.
_NAMED_PAIRS: Final = {
    "classic": (
        ("#dd1c2b", "red"),
        ("#63299a", "purple"),
        ("#0a9147", "green"),
        ("#f29100", "orange"),
    ),
    # These differ in lightness as well as along the blue-yellow axis.
    "colorblind": (
        ("#db7500", "orange"),
        ("#1668e3", "blue"),
        ("#1a1a1a", "black"),
        ("#aa77aa", "mauve"),
    ),
    "print": (("#000", "red"), ("#000", "purple"), ("#000", "green"), ("#000", "orange")),
}
_NAMED_ORANGES: Final = {pairs[:3]: pairs[3] for pairs in _NAMED_PAIRS.values()}


@final
@public
@dataclass(frozen=True, kw_only=True, eq=False)
class Palette:
    """Gives each color an ink, and the word for that ink, as a pair.

    An ink is a CSS color: a name, hex digits, ``rgb()`` or ``hsl()``, with or without an opacity.
    If two colors share an ink, each card shows its color by its word and its frame as well.
    Only the Quads packs use ``orange``. A named palette's three other pairs bring its own along.

    >>> autumn = Palette(red=("#b33", "rust"), purple=("navy", "navy"), green=("olive", "olive"))
    >>> "two rust striped ovals" in Card.parse("2RHO").to_svg(autumn)
    True

    Raises:
        SetError: An ink cannot be drawn, or the words are not distinct printable ones.
        TypeError: A value is not a pair of str.
    """

    red: tuple[str, str]
    purple: tuple[str, str]
    green: tuple[str, str]
    orange: tuple[str, str] | None = None

    def __post_init__(self) -> None:
        self._take(vars(self))
        for color, ink in zip(_COLORS, self._inks):
            if not paint_of(ink):
                wanted = "a visible CSS color like 'navy', '#d55e00', 'rgb(...)' or 'hsl(...)'"
                raise SetError(f"the ink for {color} must be {wanted}, not {shown(ink)}")

    def __eq__(self, other: object) -> bool:
        return self._compared == other._compared if isinstance(other, Palette) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._compared)

    def __getstate__(self) -> dict[str, Any]:
        return dict(zip(_COLORS, self._pairs))

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Older releases took any word for an ink, and their pickles must load.
        self._take(state)

    def _take(self, pairs: dict[str, Any]) -> None:
        for color in _COLORS[:3]:
            object.__setattr__(self, color, _checked_pair(color, pairs[color]))
        words = self.red[1], self.purple[1], self.green[1]
        if len(set(words)) < 3:
            raise SetError(f"the three colors need distinct words, not {shown(words)}")
        object.__setattr__(self, "orange", self._orange_from(pairs.get("orange"), words))

    def _orange_from(self, given: object, words: tuple[str, ...]) -> tuple[str, str] | None:
        if given is None:
            return _NAMED_ORANGES.get((self.red, self.purple, self.green))
        pair = _checked_pair("orange", given)
        if pair[1] not in words:
            return pair
        # dataclasses.replace passes on a named palette's orange, which its caller never chose.
        if pair in _NAMED_ORANGES.values():
            return None
        raise SetError(f"the four colors need distinct words, not {shown((*words, pair[1]))}")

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
        """The ink that a color is drawn in. The fourth color is ``"orange"`` in every palette."""
        return self._inks[self._digit(color)]

    def word(self, color: Color | str) -> str:
        """What a color is called in this palette."""
        return self._words[self._digit(color)]

    def _digit(self, color: Color | str) -> int:
        digit = _COLORS.index(one_of("color", color, _COLORS))
        self._require(digit)
        return digit

    def _require(self, color: int) -> None:
        if color >= len(self._pairs):
            raise SetError(
                "this palette has no ink for orange, the fourth color; "
                "give it one, as in Palette(..., orange=('darkorange', 'amber'))"
            )

    def _needs_marks(self, colors: int) -> bool:
        """Whether ink alone would not tell apart the colors of a pack that has so many."""
        inks = self._inks[:colors]
        return len(set(map(paint_of, inks)) - {None}) < len(inks)

    @property
    def _pairs(self) -> tuple[tuple[str, str], ...]:
        three = self.red, self.purple, self.green
        return (*three, self.orange) if self.orange else three

    @property
    def _compared(self) -> tuple[tuple[str, str], ...]:
        # A variant of a named palette equals its pickle from a release that had three inks.
        return self._pairs[:3] if self.orange in _NAMED_ORANGES.values() else self._pairs

    @cached_property
    def _inks(self) -> tuple[str, ...]:
        return tuple(ink for ink, _ in self._pairs)

    @cached_property
    def _paints(self) -> tuple[str, ...]:
        return tuple(paint_of(ink) or "#000" for ink in self._inks)

    @cached_property
    def _words(self) -> tuple[str, ...]:
        return tuple(word for _, word in self._pairs)


def _checked_pair(color: str, pair: object) -> tuple[str, str]:
    if isinstance(pair, str) or not isinstance(pair, Sequence) or len(pair) != 2:
        raise wrong_type(color, "a pair of an ink and its word", pair)
    ink, word = text_of(f"the ink for {color}", pair[0]), text_of(f"the word for {color}", pair[1])
    if not word.strip() or not word.isprintable() or len(word) > _LONGEST_WORD:
        wanted = f"1 to {_LONGEST_WORD} printable characters"
        raise SetError(f"the word for {color} must be {wanted}, not {shown(word)}")
    return ink, word


_NAMED: Final = {name: Palette(**dict(zip(_COLORS, pairs))) for name, pairs in _NAMED_PAIRS.items()}


def resolve_palette(palette: str | Palette) -> Palette:
    if isinstance(palette, Palette):
        return palette
    if not isinstance(palette, str):
        raise wrong_type("palette", "a name or a Palette", palette)
    return Palette.named(palette)
