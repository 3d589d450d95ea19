"""The inks that colors are drawn in, and what those inks are called."""

from collections.abc import Sequence
from dataclasses import dataclass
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
@dataclass(frozen=True, kw_only=True)
class Palette:
    """Gives each color an ink, and the word for that ink, as a pair.

    An ink is a CSS color: a name, 3, 4, 6 or 8 hex digits after ``#``, ``rgb()``, ``rgba()``,
    ``hsl()`` or ``hsla()``. A translucent one is mixed with the card's white, and a transparent one
    is refused. A pickle loads whatever its inks are, and one that cannot be drawn comes out black.

    If two of a pack's colors share an ink, or one's cannot be drawn, each card shows its color by
    its word and its frame as well. ``orange`` is needed only to draw or describe an orange card.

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
        for color, (ink, _) in self._take(vars(self)).items():
            if not paint_of(ink):
                wanted = "a visible CSS color like 'navy', '#d55e00', 'rgb(...)' or 'hsl(...)'"
                raise SetError(f"the ink for {color} must be {wanted}, not {shown(ink)}")

    def __getstate__(self) -> dict[str, Any]:
        return {color: getattr(self, color) for color in _COLORS}

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Release 1.0 took any word for an ink, and had no orange even in its named palettes.
        three = tuple(state[color] for color in _COLORS[:3])
        self._take({"orange": _NAMED_ORANGES.get(three), **state})

    def _take(self, given: dict[str, Any]) -> dict[str, tuple[str, str]]:
        colors = _COLORS[:3] if given["orange"] is None else _COLORS
        pairs = {color: _checked_pair(color, given[color]) for color in colors}
        words = tuple(word for _, word in pairs.values())
        if len(set(words[:3])) < 3:
            raise SetError(f"the three colors need distinct words, not {shown(words[:3])}")
        if len(set(words)) < len(words):
            raise SetError(
                f"the four colors need distinct words, not {shown(words)}; give orange another, "
                "as in orange=('darkorange', 'amber'), or orange=None if no card is orange"
            )
        for color in _COLORS:
            object.__setattr__(self, color, pairs.get(color))
        return pairs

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
        return self._pair(color)[0]

    def word(self, color: Color | str) -> str:
        """What a color is called in this palette."""
        return self._pair(color)[1]

    def _pair(self, color: Color | str) -> tuple[str, str]:
        pair: tuple[str, str] | None = getattr(self, one_of("color", color, _COLORS))
        if pair is None:
            raise SetError(
                "this palette has no ink for orange, the fourth color; "
                "give it one, as in Palette(..., orange=('darkorange', 'amber'))"
            )
        return pair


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
