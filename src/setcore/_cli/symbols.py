"""Pictures cards in a terminal's characters and colors."""

from collections.abc import Sequence

from setcore import Card

from .terminal import can_show, has_color

_SHAPES = {"squiggle": "≋≈~", "diamond": "◆◈◇", "oval": "●◍○", "triangle": "▲◭△"}
_SHADINGS = ("solid", "striped", "open")
_COLORS = ("red", "purple", "green", "orange")
_SHOWN: dict[str, Sequence[int | str]] = {
    "number": (1, 2, 3, 4),
    "color": _COLORS,
    "shading": _SHADINGS,
    "border": ("bare",),
    "shape": tuple(_SHAPES),
}
# The terminal's own colors, which suit its background, nearest to each palette's inks.
_INKS = {"classic": (31, 35, 32, 33), "colorblind": (33, 34, 39, 35), "print": (39, 39, 39, 39)}


def pictured(cards: Sequence[Card], palette: str = "classic") -> list[str]:
    """Each card's words, after a column of symbols on a terminal that can show them."""
    symbols = [_symbols(card) for card in cards]
    if not (any(symbols) and can_show("".join(symbols))):
        return list(map(str, cards))
    width = max(len(_symbols(card)) for card in cards[0].pack.cards)
    return [
        f"{_inked(each.ljust(width), card, palette)} {card}" for each, card in zip(symbols, cards)
    ]


def _symbols(card: Card) -> str:
    """Nothing, unless they show its shape and every other value that it has."""
    values = {name: card[name] for name in card.pack.attributes}
    if "shape" not in values or any(values[name] not in _SHOWN.get(name, ()) for name in values):
        return ""
    shading = _SHADINGS.index(values.get("shading", "solid"))
    return _SHAPES[str(values["shape"])][shading] * int(values.get("number", 1))


def _inked(symbols: str, card: Card, palette: str) -> str:
    if symbols.isspace() or "color" not in card.pack.attributes or not has_color():
        return symbols
    return f"\x1b[{_INKS[palette][_COLORS.index(card['color'])]}m{symbols}\x1b[0m"
