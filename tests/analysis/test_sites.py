import json
from itertools import product
from types import MappingProxyType

import pytest

from setcore import Game, RecordError, Rules, Table, packs
from setcore.analysis import read_game, read_site_game

START = 1_700_000_000_000
# In this order the first table is 0000 to 0022, then 0100, 0101 and 0102.
DECK = ["".join(digits) for digits in product("012", repeat=4)]
SEED = "v1:bf0e0c40ece3c7526171f4694120607d"


def event(cards, after=1000, user="north"):
    slots = {f"c{number}": card for number, card in enumerate(cards.split(), 1)}
    return slots | {"user": user, "time": START + after}


def read(*events, mode="normal", **source):
    keyed = {f"-key{number}": each for number, each in enumerate(events)}
    data = (source or {"deck": DECK}) | {"events": keyed}
    return read_site_game({"mode": mode, "startedAt": START}, data)


def cards(text):
    return tuple(Table.parse(text, "setwithfriends"))


def players(game):
    return [move.player for move in game.history]


@pytest.mark.parametrize(
    ("mode", "seed", "pack", "first"),
    [  # as dealt by the engine of Set with Forks (eltoder/setwithfriends)
        ("normal", SEED, Table, "1100 1212 0110 0000"),
        ("junior", "v1:32dbfd7f6a98851919661642af049eff", Table, "0102 2001 1200 0002"),
        ("megaset", "v1:960b9bc3be8338e40462c54e1d23fc86", packs.MEGA, "21200 21210 21001 01012"),
        ("4set", "v1:b999160b6e42ad669f1306f3fa31da72", packs.BIG_QUADS, "0332 2130 0211 3022"),
        ("4setjr", "v1:0b1aef78327b76243f25586f9a8ae592", packs.QUADS, "020 121 011 123"),
    ],
)
def test_a_seed_deals_as_on_forks(mode, seed, pack, first):
    table = read(mode=mode, seed=seed).table
    assert list(table)[:4] == list(pack.parse(first, "setwithfriends"))


@pytest.mark.parametrize(
    ("mode", "name"),
    {
        "normal": "standard",
        "shuffle": "standard",
        "junior": "junior",
        "setchain": "chain",
        "ultraset": "ultra",
        "ultrachain": "ultra-chain",
        "ultra9": "ultra9",
        "ghostset": "ghost",
        "puzzle": "puzzle",
        "ultra9puzzle": "ultra9-puzzle",
        "megaset": "mega",
        "4set": "big-quads",
        "4setjr": "quads",
        "4setjrchain": "quads-chain",
        "4setjrpuzzle": "quads-puzzle",
    }.items(),
)
def test_modes_have_named_rules(mode, name):
    assert read(mode=mode, seed=SEED).rules.name == name


def test_memory_lays_out_21_cards():
    assert read(mode="memory", seed=SEED).rules == Rules(table_size=21)


def test_setjr_deals_twelve_of_the_solid_cards():
    game = read(mode="setjr", deck=DECK[::-1])
    assert tuple(game.deck) == cards(" ".join(text for text in DECK[::-1] if text[2] == "0"))
    assert len(game.table) == 12


@pytest.mark.parametrize("events", [{}, {"events": None}, {"events": {}}, {"events": []}])
def test_a_game_needs_no_mode_start_or_events(events):
    game = read_site_game(MappingProxyType({}), MappingProxyType({"deck": DECK} | events))
    assert (game.rules.name, game.history, game.undealt) == ("standard", (), 69)


def test_a_deck_outranks_a_seed():
    assert read(deck=DECK, seed=SEED) == read(deck=DECK) != read(seed=SEED)


def test_events_are_ordered_by_time_and_counted_from_the_start():
    game = read(event("0010 0011 0012", 4250, "south"), event("0002 0000 0001", 1500))
    assert [(move.player, move.at, move.cards) for move in game.history] == [
        ("north", 1.5, cards("0002 0000 0001")),
        ("south", 4.25, cards("0010 0011 0012")),
    ]


@pytest.mark.parametrize(
    ("first", "second"), [("-Nz", "-O-"), ("-OZ", "-O_"), ("-O_", "-Oa"), ("9", "10"), ("7", "-a")]
)
def test_a_tie_goes_by_key(first, second):
    north, south = event("0000 0001 0002"), event("0000 0001 0002", user="south")
    for given in {first: north, second: south}, {second: south, first: north}, [north, south]:
        game = read_site_game({"startedAt": START}, {"deck": DECK, "events": given})
        assert players(game) == ["north"]


@pytest.mark.parametrize(
    ("times", "pause", "total", "clock"),
    [
        ((3, 606, 609), {"start": 4, "end": 604}, 600, [3, 6, 9]),
        ((603, 606, 609), {"start": 1, "end": 601}, None, [3, 6, 9]),
        ((3, 6, 9), {"start": 10}, None, [3, 6, 9]),
        ((3, 6, 9), {"start": 8}, None, [3, 6, 8]),  # a claim that was on its way
        ((3, 66, 669), {"previous": 60, "start": 67, "end": 667}, 660, [3, 6, 9]),
        ((3, 6, 669), {"previous": 60, "start": 67, "end": 667}, 660, [3, 6, 9]),
        ((3, 66, 69), None, 60, [3, 6, 9]),
        # Either turn could have held the earlier pause, or neither all of it.
        ((3, 8, 611), {"previous": 2, "start": 9, "end": 609}, 602, [None, None, 9]),
        ((33, 66, 669), {"previous": 60, "start": 67, "end": 667}, 660, [None, None, 9]),
        ((33, 66, 69), None, 60, [None, None, None]),
    ],
)
def test_pauses_are_not_counted(times, pause, total, clock):
    sets = "0000 0001 0002", "0010 0011 0012", "0020 0021 0022"
    data = {"deck": DECK, "events": [event(text, 1000 * at) for text, at in zip(sets, times)]}
    if pause:
        data["pause"] = {key: 1000 * at + START * (key != "previous") for key, at in pause.items()}
    game = read_site_game({"startedAt": START, "pauseTime": total and 1000 * total}, data)
    assert [move.at for move in game.history] == clock


def test_a_puzzle_cannot_take_an_undealt_card():
    with pytest.raises(RecordError, match=r"event '-key0': .*still in the deck"):
        read(event("2220 2221 2222"), mode="puzzle")


@pytest.mark.parametrize(
    ("mode", "loser"),
    [
        ("normal", "0000 0001 0002"),
        ("normal", "0000 0010 0020"),
        ("normal", "0000 1111 2222"),  # the sites ask only whether a card has gone
        ("setchain", "0000 0001 0002"),
        ("setchain", "0010 0011 0012"),
        ("puzzle", "0002 0001 0000"),
    ],
)
def test_the_loser_of_a_race_leaves_no_trace(mode, loser):
    game = read(event(loser, 1040, "south"), event("0000 0001 0002"), mode=mode)
    assert players(game) == ["north"]


def test_a_chain_drops_a_link_to_the_set_before_last():
    sets = "0000 0001 0002", "0000 0010 0020", "0001 0011 0021"
    game = read(*(event(text, n, str(n)) for n, text in enumerate(sets)), mode="setchain")
    assert players(game) == ["0", "1"]


def test_a_puzzle_uses_a_card_twice():
    game = read(event("0000 0001 0002"), event("0000 0010 0020", 2000), mode="puzzle")
    assert game.scores == {"north": 2}


def test_only_friends_wants_a_chains_old_card_first():
    string_of = dict(zip(cards(" ".join(DECK)), DECK, strict=True))
    game, events = read(mode="setchain", seed=SEED), []
    deck = [string_of[card] for card in game.deck]
    for user in "north", "south":
        taken = game.claim(game.first_set()).cards
        events.append(event(" ".join(string_of[card] for card in taken[::-1]), user=user))
    assert players(read(*events, mode="setchain", seed=SEED)) == ["north", "south"]
    assert players(read(*events, mode="setchain", deck=deck)) == ["north"]


SET = event("0000 0001 0002")


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        (event("0000 0001 0010"), "0000 0001 0010 is not a set"),
        (event("0000 0000 0000"), "is not a set"),
        (event("0000 0001"), "it has 2 cards"),
        (event("0000 0001 0002 0010"), "it has 4 cards"),
        (event("0000 0001 0003"), "c3 is '0003'"),
        (event("0000 0001 0002", -5), "5 ms before"),
        (SET | {"c1": []}, "c1 must be a str"),
        (SET | {"user": None}, "user must be a str"),
        *((SET | {"time": t}, "time must") for t in (None, "1", True, float("nan"), 10**5000)),
        ("claim", "must be an object"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_event_is_named(damaged, cause):
    with pytest.raises(RecordError, match=f"event '-key1': .*{cause}"):
        read(event("0010 0011 0012", 0), damaged)


@pytest.mark.parametrize(
    ("game", "data", "cause"),
    [
        (None, {"deck": DECK}, "game: it must be an object"),
        ({}, None, "gameData: it must be an object"),
        ({"mode": "speedset"}, {"deck": DECK}, "not 'speedset'"),
        ({"mode": []}, {"deck": DECK}, "mode must be a str"),
        ({}, {}, "neither a deck nor a seed"),
        ({}, {"seed": "v2:00"}, "'v2:00' is of an unknown version"),
        ({}, {"seed": SEED[:-1]}, "32 hexadecimal digits"),
        ({}, {"seed": SEED + "0"}, "32 hexadecimal digits"),
        ({}, {"seed": 7}, "seed must be a str"),
        ({}, {"deck": "0000"}, "deck must be a list"),
        ({}, {"deck": []}, "from 1 to 81 cards, not 0"),
        ({}, {"deck": DECK * 2}, "from 1 to 81 cards, not 162"),
        ({}, {"deck": ["0000", "000"]}, r"deck\[1\] is '000'"),
        ({}, {"deck": ["0000", "0000"]}, "at positions 0 and 1"),
        ({}, {"deck": DECK, "events": 3}, "events must be"),
        ({}, {"deck": DECK, "events": [SET]}, "startedAt must be"),
        ({"startedAt": 0, "pauseTime": -1}, {"deck": DECK, "events": [SET]}, "pauseTime must be"),
        *(
            ({"startedAt": 0}, {"deck": DECK, "events": [SET], "pause": pause}, f"pause: {cause}")
            for pause, cause in [
                (5, "it must be an object"),
                ({"start": "5"}, "start must be"),
                ({"previous": float("nan")}, "previous must be"),
                ({"start": 5, "end": 4}, "it must have a start before"),
                ({"end": 4}, "it must have a start before"),
            ]
        ),
    ],
)
def test_damaged_objects_are_refused(game, data, cause):
    with pytest.raises(RecordError, match=cause):
        read_site_game(game, data)


def test_too_many_events_are_refused_before_any_is_read():
    with pytest.raises(RecordError, match="event 0: "):
        read_site_game({"startedAt": START}, {"deck": DECK, "events": [None] * 100_000})
    with pytest.raises(RecordError, match="100,001 events"):
        read_site_game({"startedAt": START}, {"deck": DECK, "events": [None] * 100_001})


@pytest.mark.parametrize(
    ("letter", "count", "cause"),
    [("x", 16_000_001, "users have 16,000,001"), ("é", 3_000_000, "record has 18,")],
)
def test_users_must_fit_in_a_record(letter, count, cause):
    with pytest.raises(RecordError, match=cause):
        read(SET | {"user": letter * count})


@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-8-sig", "utf-16"])
def test_read_game_takes_a_record_of_any_pack_or_a_sites_game(encoding):
    found = event("0000 0001 0002")
    site = {
        "game": {"mode": "normal", "startedAt": START},
        "gameData": {"deck": DECK, "events": {"a": found}},
    }
    games = Game(seed=1), Game(packs.rules("quads"), seed=1)
    for text, game in (json.dumps(site), read(found)), *((game.to_json(), game) for game in games):
        assert read_game(text.encode(encoding) if encoding else text) == game


@pytest.mark.parametrize(
    "text", ["", "milk", b"\x89PNG", "[]", "{}", '{"game": {}}', '{"game": 1, "gameData": {}}']
)
def test_read_game_refuses_anything_else(text):
    with pytest.raises(RecordError):
        read_game(text)
