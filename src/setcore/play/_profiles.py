"""What the page shows of a player: in one game, or over the recent ones."""

from setcore import Game, analysis

from . import _practice
from ._moves import PLAYER
from ._openings import rules_like
from ._requests import Fields, items
from ._sizes import was_always_small


def your_play(fields: Fields) -> dict[str, object]:
    """The profile over the games of one match and pack, and the sorts of set to practise."""
    rules = rules_like(fields)
    games = [
        game
        for game in own_games(fields)
        if (game.rules.match, game.rules.pack) == (rules.match, rules.pack)
    ]
    profile = analysis.profile(games, PLAYER)
    spots, offered = profile.blind_spots, _practice.traits_of(rules)
    kinds = [trait for trait in offered if trait not in rules.pack.attributes]
    return {
        "profile": findings(profile),
        "sorts": [
            {"trait": trait, "is_overlooked": trait in spots}
            for trait in dict.fromkeys([*spots, *kinds])
            if trait in offered
        ],
    }


def own_games(fields: Fields) -> list[Game]:
    """Those of the request's records that the player took part in, and that can be searched."""
    games = map(Game.from_json, items(fields, "records", str))
    own = [game for game in games if PLAYER in game.scores and was_always_small(game)]
    # A game that was saved and opened is listed twice, but is evidence only once.
    shortest_first = sorted(own, key=lambda game: len(game.history))
    furthest = {(game.deck, game.history[0]): game for game in shortest_first}
    return [game for game in own if furthest[game.deck, game.history[0]] is game]


def findings(profile: analysis.Profile) -> dict[str, object]:
    return {
        "name": profile.player,
        "sets": profile.sets,
        "games": len(profile.paces),
        "pace": profile.pace,
        "verdict": profile.verdict,
        "chart": None if profile.more_games is None else profile.to_svg(),
    }
