"""Prints a table and its sets, in a form that `setcore solve` reads back."""

import argparse
import json
from collections.abc import Iterator
from math import comb
from typing import TYPE_CHECKING

from setcore import Card, Notation, Rules, Table

from .._support.errors import counted
from .errors import UsageError
from .symbols import pictured

if TYPE_CHECKING:
    from setcore.vision import Photo

_MOST_SUBSETS = 10_000_000


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def numbered(positions: tuple[int, ...]) -> str:
    return ", ".join(str(position + 1) for position in positions)


def show_table(
    table: Table,
    rules: Rules,
    arguments: argparse.Namespace,
    *,
    seed: int | str | None = None,
    notation: str | Notation | None = None,
    answers: bool = True,
    photo: "Photo | None" = None,
) -> None:
    sets = _sets_of(table, rules)
    position_of = {card: position for position, card in enumerate(table)}
    positions = [tuple(position_of[card] for card in cards) for cards in sets]
    _draw(table, arguments, sets[0] if sets and answers else (), photo)
    if arguments.json:
        print_json(({} if seed is None else {"seed": seed}) | _as_json(table, positions, answers))
        return
    if seed is not None:
        print(f"# seed {seed if isinstance(seed, int) else repr(seed)}")
    if notation in (None, "words"):
        cards = pictured(table, arguments.palette)
    else:
        cards = [card.format(notation) for card in table]
    for line in _lines(cards, positions, answers):
        print(line)


def show_hint(
    table: Table, rules: Rules, arguments: argparse.Namespace, *, photo: "Photo | None" = None
) -> None:
    count = len(_sets_of(table, rules))
    _draw(table, arguments, (), photo)
    if arguments.json:
        print_json({"set_count": count})
    else:
        print(counted(count, "set") if count else "no set")


def show_best_guess(photo: "Photo", arguments: argparse.Namespace) -> None:
    """`solve` refuses either form until it is edited: for its "?", or for want of "cards"."""
    table = photo.best_guess
    _draw(table, arguments, (), photo)
    if arguments.json:
        unsure = [position for position, seen in enumerate(photo) if not seen.is_sure]
        print_json({"best_guess": table.to_records(), "unsure": unsure})
        return
    cards = zip(pictured(table, arguments.palette), photo)
    print(*_listing([card if seen.is_sure else f"{card} ?" for card, seen in cards]), sep="\n")


def _sets_of(table: Table, rules: Rules) -> list[tuple[Card, ...]]:
    if comb(len(table), rules.set_size) > _MOST_SUBSETS:
        raise UsageError(
            f"{len(table)} cards would have too many sets to print under these rules: the limit "
            f"is {_MOST_SUBSETS:,} subsets of {rules.set_size} cards"
        )
    return rules.find_sets(table)


def _draw(
    table: Table, arguments: argparse.Namespace, marked: tuple[Card, ...], photo: "Photo | None"
) -> None:
    svg, png = arguments.svg, arguments.png
    for file, other in (svg, "png"), (png, "svg"):
        if file and file.path.name.lower().endswith(f".{other}"):
            raise UsageError(f"{file} would not hold {other.upper()}; use --{other} for that")
    if png and photo:
        png.write(photo.to_png(marked))
    elif png:  # first, since it is the one that can be refused
        png.write(table.to_png(arguments.palette, labels=True, highlight=marked))
    if svg:
        labels = [f"{n}{'' if seen.is_sure else '?'}" for n, seen in enumerate(photo or (), 1)]
        svg.write(table.to_svg(arguments.palette, labels=labels or True, highlight=marked).encode())


def _as_json(table: Table, sets: list[tuple[int, ...]], answers: bool) -> dict[str, object]:
    cards = table.to_records()
    if not answers:
        return {"cards": cards}
    return {"cards": cards, "sets": [[cards[n] for n in each] for each in sets], "positions": sets}


def _listing(cards: list[str]) -> list[str]:
    digits = max(2, len(str(len(cards))))
    return [f"{position:{digits}}. {card}" for position, card in enumerate(cards, 1)]


def _lines(cards: list[str], sets: list[tuple[int, ...]], answers: bool) -> Iterator[str]:
    yield from _listing(cards)
    if not sets:
        yield "# no set" if cards else "# no cards, and so no set"
        return
    yield f"# {counted(len(sets), 'set')}{':' if answers else ' to find'}"
    width = max(len(numbered(positions)) for positions in sets)
    for positions in sets if answers else ():
        yield f"# {numbered(positions):{width}}  {' | '.join(cards[n].lstrip() for n in positions)}"
