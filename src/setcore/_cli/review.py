"""`setcore review`."""

import argparse
import json
from dataclasses import asdict

import setcore
from setcore import Game, SetError

from . import options
from .errors import UsageError
from .files import InputFile, OutputFile

ABOUT = "go over a saved game, turn by turn"

_LARGEST_FILE = 16_000_000  # as for any record
_MOST_SETS = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=InputFile,
        metavar="FILE",
        help="a record, or JSON with a site's game and gameData",
    )
    parser.add_argument(
        "--clearing",
        action="store_true",
        help="name the turn after which the deck could no longer be cleared",
    )
    options.add_json(parser)
    parser.add_argument(
        "--html", type=OutputFile, metavar="FILE", help="also draw each turn with its missed sets"
    )
    options.add_palette(parser)


def run(arguments: argparse.Namespace) -> None:
    review = setcore.analysis.review(_game_in(arguments.file), clearing=arguments.clearing)
    if arguments.html:
        arguments.html.write(review.to_html(arguments.palette).encode())
    print(json.dumps(_as_json(review), indent=2) if arguments.json else review)


def _game_in(source: InputFile) -> Game:
    try:
        return setcore.analysis.read_game(source.read(_LARGEST_FILE))
    except SetError as error:
        raise UsageError(f"{source}: {error}") from None


def _as_json(review: "setcore.analysis.Review") -> dict[str, object]:
    return {
        "turns": [
            record | {"sets": [[card.id for card in cards] for cards in turn.sets[:_MOST_SETS]]}
            for turn, record in zip(review, review.to_records())
        ],
        "players": {player: asdict(figures) for player, figures in review.players.items()},
        "clearing": asdict(review.clearing) if review.clearing else None,
    }
