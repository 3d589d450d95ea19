"""`setcore review`."""

import argparse
from collections import Counter
from dataclasses import asdict

import setcore
from setcore import Game, SetError

from .._support.errors import listed, shown
from . import options
from .errors import UsageError
from .files import InputFile, OutputFile
from .output import print_json

ABOUT = "go over a saved game turn by turn, or a player over many games"

_LARGEST_FILE = 16_000_000  # as for any record
_MOST_SETS = 1000
_MOST_NAMES = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        type=InputFile,
        metavar="FILE",
        help="a record, or JSON with a site's game and gameData. Give many oldest first",
    )
    parser.add_argument(
        "--player", metavar="NAME", help="show this player's pace and blind spots over the games"
    )
    parser.add_argument(
        "--clearing",
        action="store_true",
        help="name the turn after which the deck could no longer be cleared",
    )
    options.add_json(parser)
    parser.add_argument(
        "--html",
        type=OutputFile,
        metavar="FILE",
        help="also write a page, with pictures and charts",
    )
    options.add_palette(parser)


def run(arguments: argparse.Namespace) -> None:
    if len(arguments.files) == 1 and arguments.player is None:
        _show_review(arguments)
    else:
        _show_profile(arguments)


def _show_review(arguments: argparse.Namespace) -> None:
    review = setcore.analysis.review(_game_in(arguments.files[0]), clearing=arguments.clearing)
    if arguments.html:
        arguments.html.write(review.to_html(arguments.palette).encode())
    print_json(_as_json(review)) if arguments.json else print(review)


def _show_profile(arguments: argparse.Namespace) -> None:
    if arguments.clearing:
        raise UsageError("--clearing is for one game, without --player")
    # A copy of a game is no further evidence.
    games = list({game.to_json(): game for game in map(_game_in, arguments.files)}.values())
    profile = setcore.analysis.profile(games, _player_in(games, arguments.player))
    if arguments.html:
        arguments.html.write(profile.to_html().encode())
    findings = {
        "comparisons": profile.to_records(),
        "blind_spots": profile.blind_spots,
        "more_games": profile.more_games,
    }
    print_json(asdict(profile) | findings) if arguments.json else print(profile)


def _player_in(games: list[Game], wanted: str | None) -> str:
    moves = Counter(move.player for game in games for move in game.history)
    names = [name for name, _ in moves.most_common() if name is not None]
    if wanted is not None and wanted in names:
        return wanted
    if not names:
        raise UsageError("no player has moved in these games")
    if wanted is None and len(names) == 1:
        return names[0]
    known = [*map(shown, names[:_MOST_NAMES]), *["another"] * (len(names) > _MOST_NAMES)]
    fault = "there are several players" if wanted is None else f"{shown(wanted)} made no move"
    raise UsageError(f"{fault}: give --player {listed(known)}")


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
