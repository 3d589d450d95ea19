"""Checks a real table: reads its photo, and answers no further than the player has asked."""

from collections import Counter
from importlib.util import find_spec
from typing import NamedTuple

import setcore
from setcore import Card, Rules, SetError, Table

from .._support.errors import counted, listed, missing_extra
from ._cards import pack_text
from ._requests import Fields, field, items

_RULES = Rules()
# A photo needs no more pixels on its longer side.
_PHOTO_SIDE = 1400


class _Hint(NamedTuple):
    question: str
    answer: str
    groups: tuple[tuple[int, ...], ...] = ()  # of positions


def choices() -> dict[str, object]:
    pack = _RULES.pack
    return {
        "pack": pack_text(_RULES),
        "values": {name: pack.values(name) for name in ("number", "color", "shading", "shape")},
        "cards": Table(pack.cards).to_records(),
        "photo_side": _PHOTO_SIDE,
        "why_no_photos": _why_no_photos(),
    }


def read_photo(picture: bytes) -> list[dict[str, object]]:
    if reason := _why_no_photos():
        raise SetError(reason)
    return [
        {"id": seen.card.id, "corners": seen.corners, "is_sure": seen.is_sure}
        for seen in setcore.vision.read(picture)
    ]


def hints(fields: Fields) -> dict[str, object]:
    """The answer to the last of the questions `asked`, or the cards to put right before any."""
    entries, asked = items(fields, "cards", dict), field(fields, "asked", int, 0)
    if len(entries) > len(_RULES.pack.cards):
        raise SetError(f"a table has at most {len(_RULES.pack.cards)} cards")
    if asked < 0:
        raise SetError("asked must not be negative")
    cards = [Card.from_id(field(entry, "id", int, -1)) for entry in entries]
    copies = Counter(cards)
    unsure = [n for n, entry in enumerate(entries) if not field(entry, "is_sure", bool, False)]
    repeated = [n for n, card in enumerate(cards) if copies[card] > 1]

    obstacle = _obstacle(len(cards), unsure, repeated)
    steps = [] if obstacle else _steps(Table(cards))
    given, to_come = steps[:asked], steps[asked:]
    return {
        "doubtful": unsure or repeated,
        "repeated": repeated,
        "text": given[-1].answer if given else obstacle or _invitation(len(cards)),
        "groups": given[-1].groups if given else (),
        "question": to_come[0].question if to_come else None,
    }


def _why_no_photos() -> str | None:
    has_extra = all(map(find_spec, ["PIL", "pillow_heif", "threadpoolctl"]))
    return None if has_extra else str(missing_extra("reading a photo", "vision"))


def _obstacle(count: int, unsure: list[int], repeated: list[int]) -> str | None:
    if unsure:
        return f"Confirm or correct {_named(unsure)} first."
    if repeated:
        return f"A pack has no two cards alike. Look again at {_named(repeated)}."
    if count < _RULES.set_size:
        return f"It takes at least {_RULES.set_size} cards to look for a set."
    return None


def _invitation(count: int) -> str:
    return f"If these {count} cards are the whole table, ask away. Each answer tells a little more."


def _steps(table: Table) -> list[_Hint]:
    sets = tuple(tuple(map(table.index, cards)) for cards in table.find_sets())
    if not sets:
        return [_Hint("Is There a Set?", f"No, these {len(table)} cards hold no set.")]
    first, which = sets[0], "a set" if sets[1:] else "the set"
    steps = [
        _Hint("Is There a Set?", "Yes, there is a set."),
        _Hint("How Many?", f"These {len(table)} cards hold {counted(len(sets), 'set')}."),
        _Hint("Show One Card", f"Start {which} with {_named(first[:1])}.", (first[:1],)),
        _Hint("Show Two Cards", f"One more makes {which} with {_named(first[:2])}.", (first[:2],)),
        _Hint("Show the Set", f"Here is {which}: {_named(first)}.", (first,)),
    ]
    if sets[1:]:
        steps.append(_Hint("Show All Sets", f"Here are the {len(sets)} sets.", sets))
    return steps


def _named(positions: list[int] | tuple[int, ...]) -> str:
    numbers = listed((str(position + 1) for position in positions), "and")
    return f"cards {numbers}" if positions[1:] else f"card {numbers}"
