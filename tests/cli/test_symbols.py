import re

import pytest

from setcore import Palette, packs
from setcore._cli import symbols

SHAPES = ("oval", "diamond", "squiggle")
MIXED = packs.Pack(
    "mixed", {"number": (1, 2, 9), "color": ("red", "blue", "green"), "shape": SHAPES}
)
PLAIN = packs.Pack("plain", {"shape": SHAPES})
SIZED = packs.Pack("sized", {"size": ("small", "big", "huge"), "shape": SHAPES})
INKS = packs.Pack("inks", {"color": ("red", "green", "purple")})


@pytest.fixture(autouse=True)
def terminal(monkeypatch):
    monkeypatch.setattr(symbols, "can_show", lambda _: True)
    monkeypatch.setattr(symbols, "has_color", lambda: True)


@pytest.mark.parametrize(
    ("pack", "words", "shown"),
    [
        (packs.STANDARD, "two red striped ovals", "\x1b[31m◍◍ \x1b[0m "),
        (packs.QUADS, "four orange triangles", "\x1b[33m▲▲▲▲\x1b[0m "),
        (packs.BIG_QUADS, "one green open diamond", "\x1b[32m◇   \x1b[0m "),
        (packs.BIG_QUADS, "one green checked diamond", ""),
        (packs.MEGA, "one purple solid bare oval", "\x1b[35m●  \x1b[0m "),
        (packs.MEGA, "one purple solid framed oval", ""),
        (MIXED, "2 green oval", "\x1b[32m●●\x1b[0m "),
        (MIXED, "2 blue oval", ""),
        (MIXED, "9 red oval", ""),
        (PLAIN, "diamond", "◆ "),
        (SIZED, "small oval", ""),
        (INKS, "red", ""),
    ],
)
def test_symbols_show_every_value_or_nothing(pack, words, shown):
    [card] = [card for card in pack.cards if str(card) == words]
    assert symbols.pictured([card]) == [shown + words]


@pytest.mark.parametrize("pack", [packs.MEGA, packs.QUADS, packs.BIG_QUADS, MIXED, PLAIN], ids=str)
@pytest.mark.parametrize("palette", Palette.names())
def test_words_line_up_and_read_back(pack, palette):
    lines = symbols.pictured(pack.cards, palette)
    bare = [re.sub(r"\x1b\[\d+m", "", line) for line in lines]
    assert len({line.index(str(card)) for line, card in zip(bare, pack.cards)}) == 1
    assert tuple(pack.parse("\n".join(lines))) == tuple(pack.cards)
