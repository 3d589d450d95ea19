import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import Deck, Game, RecordError, analysis

from support import FIXTURES, cards, json_values
from support.pickled import NAMES_OF_1_0, house_games_of_1_1

RECORDS = FIXTURES / "records" / "v1"


def short_game():
    game = Game("official", seed=1)
    game.claim(game.first_set(), "north")
    game.deal_more()
    game.claim(game.first_set(), "south")
    return game


@pytest.mark.parametrize("name", NAMES_OF_1_0)
def test_version_1_record_opens_whole(name):
    text = (RECORDS / f"{name}.json").read_text()
    ending = json.loads((RECORDS / "endings.json").read_text())[name]
    game = Game.from_json(text)
    assert game.rules.name == name
    assert [list(game.table.ids), game.scores, game.is_over] == ending
    assert game.to_json() == text


@pytest.mark.parametrize(
    "seed", [0, "0", 2**53, pytest.param(7**9000, id="huge"), "\ud800 é 😀", ""], ids=ascii
)
def test_any_seed_and_index_survive(seed):
    game = Game.from_json(Game(seed=seed, index=2**64 - 1).to_json())
    assert (game.seed, game.index) == (seed, 2**64 - 1)


@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16"])
def test_byte_order_mark_and_crlf(encoding):
    text = "\ufeff" + short_game().to_json().replace("\n", "\r\n")
    assert Game.from_json(text.encode(encoding) if encoding else text) == short_game()


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (["format"], "chess", "not a saved game"),
        (["version"], 4, "newer"),
        (["version"], True, "version"),
        (["seed"], 2, "seed deals"),
        (["seed"], {"hex": "-1"}, "hexadecimal"),
        (["index"], -1, "index"),
        (["extra"], 1, "unknown key 'extra'"),
        (["deck", 0], 81, "deck.*81"),
        (["rules", "chain"], 2, "rules.*chain"),
        (["rules", "cards"], 27, "rules.*cards"),
        (["moves", 0, "cards"], [0, 0, 0], "move 1.*repeated"),
        (["moves", 0, "player"], None, "move 1.*player"),
        (["moves", 1], {"move": "undo"}, "move 2.*'deal_more'"),
        (["moves", 2, "outcome"], "wrong", "move 3.*saved as wrong but is taken"),
        (["moves"], [{"move": "deal_more"}] * 4, "move 4.*limit"),
    ],
)
def test_bad_record_names_its_cause(path, value, words):
    record = place = json.loads(short_game().to_json())
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    with pytest.raises(RecordError, match=words):
        Game.from_json(json.dumps(record))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "damaged"),
        ("[" * 100_000, "deeply"),
        ("9" * 5000, "digits"),
        ('{"a": 1, "a": 2}', "twice"),
        (b"\xff\xff\xff\xff\xff", "not text"),
    ],
    ids=lambda value: repr(value[:9]),
)
def test_damaged_text(text, words):
    with pytest.raises(RecordError, match=words):
        Game.from_json(text)


@given(st.data(), json_values)
def test_any_change_is_a_record_error_or_a_sound_game(data, value):
    record = place = json.loads(short_game().to_json())
    while True:
        key = data.draw(st.sampled_from(list(place) if type(place) is dict else range(len(place))))
        if type(place[key]) not in (dict, list) or data.draw(st.booleans()):
            break
        place = place[key]
    place[key] = value
    try:
        game = Game.from_json(json.dumps(record))
    except RecordError:
        return
    assert Game.from_json(game.to_json()) == game


@pytest.mark.slow
def test_limit_on_moves():
    game, wrong = Game(deck=Deck()), cards([0, 1, 3])
    for _ in range(100_000):
        game.claim(wrong)
    text = game.to_json()
    assert Game.from_json(text) == game
    with pytest.raises(RecordError, match="100,001 moves"):
        Game.from_json(text.replace('"moves": [', '"moves": [{"move": "deal_more"},'))
    game.claim(wrong)
    with pytest.raises(RecordError, match="100,001 moves"):
        game.to_json()
    assert pickle.loads(pickle.dumps(game)) == game


def test_limit_on_length():
    text = short_game().to_json()
    assert Game.from_json(text.ljust(16_000_000)) == short_game()
    with pytest.raises(RecordError, match="limit"):
        Game.from_json(text.ljust(16_000_001))


@pytest.mark.parametrize("player", ["n" * 16_000_000, "\ud83d\ude00"], ids=["long", "surrogates"])
def test_what_could_not_be_read_back_is_not_written(player):
    game = Game(seed=1)
    game.claim(game.first_set(), player)
    with pytest.raises(RecordError):
        game.to_json()


@pytest.mark.parametrize("game", [*house_games_of_1_1()], ids=lambda game: game.rules.pack.name)
def test_version_2_house_rules_open_whole(game):
    text = (FIXTURES / "records" / "v2" / f"house-{game.rules.pack.name}.json").read_text()
    assert Game.from_json(text) == analysis.read_game(text) == game
    assert game.to_json() == text
