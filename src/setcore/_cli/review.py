"""`setcore review`."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import setcore
from setcore import Game, SetError

from . import options
from .saving import output_file, require_distinct

ABOUT = "go over a saved game, turn by turn"

_LARGEST_FILE = 16_000_000  # as for any record
_MOST_SETS = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a record, or JSON with a site's game and gameData"
    )
    parser.add_argument(
        "--clearing",
        action="store_true",
        help="name the turn after which the deck could no longer be cleared",
    )
    options.add_json(parser)
    parser.add_argument(
        "--html", type=Path, metavar="FILE", help="also draw each turn with its missed sets"
    )
    options.add_palette(parser)


def run(arguments: argparse.Namespace) -> None:
    require_distinct(arguments.file, arguments.html)
    with output_file(arguments.html) as page:
        review = setcore.analysis.review(_game_in(arguments.file), clearing=arguments.clearing)
        if arguments.html:
            page.write(review.to_html(arguments.palette).encode())
        report = json.dumps(_as_json(review), indent=2) if arguments.json else str(review)
    print(report)


def _game_in(path: Path) -> Game[Any, Any]:
    with path.open("rb") as file:
        data = file.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise options.UsageError(f"{path} is over {_LARGEST_FILE:,} bytes, a record's limit")
    try:
        return setcore.analysis.read_game(data)
    except SetError as error:
        raise options.UsageError(f"{path}: {error}") from None


def _as_json(review: "setcore.analysis.Review[Any, Any]") -> dict[str, object]:
    return {
        "turns": [
            record | {"sets": [[card.id for card in cards] for cards in turn.sets[:_MOST_SETS]]}
            for turn, record in zip(review, review.to_records())
        ],
        "players": {player: asdict(figures) for player, figures in review.players.items()},
        "clearing": asdict(review.clearing) if review.clearing else None,
    }
