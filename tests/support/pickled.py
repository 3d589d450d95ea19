"""A sample of each public type. Run it with a release, and its folder, to freeze their pickles."""

import pickle
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

import setcore
from setcore import (
    Card,
    Deck,
    Game,
    Notation,
    Palette,
    Rules,
    Table,
    batch,
    explain,
    packs,
    simulate,
)

from support.own_packs import FARM, ZOO, own_pack, rules_of
from support.policies import any_set
from support.writing import CONTEST

PLAYERS = "north", "south"
NAMES_OF_1_0 = (
    *("standard", "official", "junior", "ultra", "ultra9", "ghost"),
    *("chain", "ultra-chain", "puzzle", "ultra9-puzzle"),
)
NAMES_OF_1_1 = "mega", "quads", "quads-chain", "quads-puzzle", "big-quads"
ONE_PIXEL = bytes.fromhex(  # a PNG
    "89504e470d0a1a0a0000000d49484452000000010000000108000000003a7e9b55"
    "0000000a49444154789c63f80f0001010100b138f6140000000049454e44ae426082"
)


def played(name):
    """A game with every kind of move, and a selection for each player."""
    game = Game(name, seed="frozen", index=3)
    game.deal_more()
    game.claim(game.first_set()[::-1], "north")
    game.claim(game.table[: game.rules.set_size], "south")
    game.claim(game.find_sets()[-1], "south")
    for player, card in zip(PLAYERS * 2, game.table[:3]):
        game.select(card, player)
    return game


def half_dealt():
    deck = Deck.shuffled(1)
    deck.deal(40)
    return deck


def samples_of_1_0():
    card, game = Card.from_id(46), played("official")
    errors = [getattr(setcore, name) for name in setcore.__all__ if name.endswith("Error")]
    return {
        "cards": [
            card,
            card.color,
            card.shading,
            card.shape,
            Table.from_ids([80, 0, 7]),
            Table([]),
        ],
        "decks": [Deck(), half_dealt()],
        "errors": [error("a message") for error in errors],
        "explanation": [explain(*game.table[:3])],
        "games": [*map(played, NAMES_OF_1_0), Game("junior", deck=half_dealt())],
        "moves": [*game.history, *setcore.Outcome],
        "notation": [CONTEST],
        "palettes": [
            *map(Palette.named, Palette.names()),
            Palette(red=("#b33", "rust"), purple=("navy", "navy"), green=("olive", "olive")),
        ],
        "positions": [batch.find_positions([[0, 1, 2, 4, 8]])],
        "rules": [*map(Rules.named, NAMES_OF_1_0), Rules(cards=game.table, table_size=6, chain=1)],
        "simulations": [
            simulate(500, seed=1) + simulate(20, seed=1, start=2**40),
            *(simulate(3, rules=name, seed="frozen") for name in NAMES_OF_1_0),
            simulate(3, rules="ultra", policy="most-alike", seed=1),
            simulate(3, rules="chain", policy="first", seed=1),
            simulate(3, rules=Rules(table_size=45, max_table=45), seed=1),
            simulate(3, policy=any_set, seed=1),
        ],
    }


def timed():
    game = Game("official", seed="frozen")
    game.claim(game.first_set(), "north", at=4.25)
    game.claim(game.table[:3], "south", at=3)
    game.deal_more(player="south", at=9.5)
    game.claim(game.first_set(), "south")
    return game


def house_games_of_1_1():
    """Another pack's games with all that a record of version 2 can say of them."""
    for pack, match in (packs.MEGA, "set"), (packs.QUADS, "quad"), (packs.BIG_QUADS, "quad"):
        rules = Rules(pack=pack, match=match, cards=pack.cards[3::2], auto_deal=False, penalty=2)
        game = Game(rules, deck=pack.cards[::-1][:40])
        game.deal_more(player="south", at=0.5)
        game.claim(game.find_sets()[-1], "north", at=7)
        game.claim([*game.table[: rules.set_size - 1], game.table[-1]], "south")
        yield game


def samples_of_1_1():
    """The same, and what 1.0 lacked."""
    analysis, rules = setcore.analysis, list(map(packs.rules, NAMES_OF_1_1))
    games, short = list(map(played, rules)), played("junior")
    review, house = analysis.review(timed(), clearing=True), list(house_games_of_1_1())
    inks = {"red": "#b33", "purple": "navy", "green": "olive", "orange": "teal"}
    return samples_of_1_0() | {
        "analysis": [
            *(review, review[0], review.clearing, *review.players.values()),
            analysis.Line((short.first_set(),), 3, False),
            analysis.Opponent((1, 2.5), reaction=0.5),
        ],
        "found-sets": [batch.Games(2, seed=1).find_sets()],
        "four-inks": [Palette(**{color: (ink, ink) for color, ink in inks.items()})],
        "packs": [
            *(*rules, *games, *games[1].history),
            *(games[0].table, games[0].table[0], *(each.pack for each in rules)),
            *(simulate(2, rules=each, policy="first", seed=1) for each in rules),
        ],
        "house-packs": [
            *(thing for game in house for thing in (game, game.rules, game.table, *game.history)),
            *(*map(analysis.review, house), analysis.review(house[1])[1]),
            *(game.table[:0] for game in house),
        ],
        "kept-orange": [replace(Palette.named("classic"), red=("#b33", "rust"))],
        "times": [timed(), *timed().history],
    }


def games_of_2_0():
    """Games that need a record of version 3, by the name of its file."""
    zoo = Game(rules_of(ZOO, "ultra", table_size=7, chain=2, deal_size=2), seed=2**60, index=3)
    zoo.deal_more(player="south", at=0.5)
    zoo.claim(zoo.find_sets()[-1], "north", at=7)
    zoo.claim(zoo.first_set(), "south")
    return {
        "one-at-a-time": played(Rules(deal_size=1)),
        "quads-in-fours": played(replace(Rules.named("quads"), deal_size=4)),
        "own-threes": played(packs.rules(own_pack(3, 5))),
        "own-fours": played(rules_of(FARM, "quad", puzzle=True)),
        "own-house": zoo,
    }


def stepped(rules):
    """Games that have made a few moves, one of which has started again."""
    games = batch.Games(3, rules, seed="frozen", start=5)
    for _ in range(2):
        rows, cards = games.find_sets()
        games.claim([cards[rows == row][-1, ::-1] for row in range(3)])
    games.restart([False, True, False])
    return games


def photo_of(picture):
    """With sightings that are made up, since other weights would see others."""
    corners = (0.5, 0.0), (3.0, 0.0), (3.0, 2.0), (0.5, 2.0)
    sightings = tuple(
        setcore.vision.Sighting(Card.from_id(id), corners, confidence, confidence > 0.9)
        for id, confidence in [(46, 0.99), (7, 0.25)]
    )
    photo = object.__new__(setcore.vision.Photo)
    photo._contents, photo._sightings = picture, sightings
    return photo


def samples_of_2_0():
    """The same, and what 1.1 lacked."""
    games = list(games_of_2_0().values())
    symbols = {name: dict(zip("abc", ZOO.values(name))) for name in ZOO.attributes}
    arrays = ["standard", "ultra-chain", "puzzle", "quads-puzzle", rules_of(ZOO, "set", chain=1)]
    profile = setcore.analysis.profile([timed(), games[-1]], "north")
    photos = [*map(photo_of, [ONE_PIXEL, np.arange(18, dtype=np.uint8).reshape(2, 3, 3)])]
    return samples_of_1_1() | {
        "photos": [*photos, *photos[0]],
        "profiles": [profile, profile.comparisons[0], setcore.analysis.review(timed())[1]],
        "arrays": [*map(stepped, arrays), stepped("mega").tables, stepped(arrays[-1]).previous],
        "own-packs": [
            *(packs.STANDARD, ZOO, FARM, ZOO.cards[5], Table.from_ids([], pack=FARM)),
            *(thing for game in games for thing in (game, game.rules, game.table, *game.history)),
            *(Deck.shuffled(1, pack=ZOO), Deck(Table.from_ids([], pack=packs.QUADS))),
            *(explain(*ZOO.cards[1:4]), explain(*packs.QUADS.cards[:4])),
            Notation(order=ZOO.attributes[::-1], pack=ZOO, **symbols),
            *(simulate(2, rules=game.rules, seed=1) for game in games),
            setcore.analysis.review(games[-1]),
        ],
    }


SAMPLES_OF = {"1.0": samples_of_1_0, "1.1": samples_of_1_1, "2.0": samples_of_2_0}

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for name, things in SAMPLES_OF[folder.name]().items():
        (folder / f"{name}.pickle").write_bytes(pickle.dumps(things, protocol=4))
