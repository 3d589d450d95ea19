"""Rules as JSON, by themselves and in a record of version 3."""

import json
from dataclasses import fields, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from setcore import Game, RecordError, Rules, SetError, analysis, packs

from support import FIXTURES, json_values, seeds_port
from support.model import any_rules
from support.own_packs import ALL_PACKS, ZOO
from support.pickled import games_of_2_0

GAMES = games_of_2_0()
ZOO_JSON = {
    "name": "zoo27",
    "attributes": {
        "size": ["small", "medium", "large"],
        "coat": ["plain", "spotted", "woolly"],
        "animal": ["cat", "dog", "fox"],
    },
}


@given(any_rules)
def test_to_dict_is_every_field_and_reads_back(rules):
    saved = json.loads(json.dumps(rules.to_dict()))
    assert [key for key in saved if key != "order"] == [field.name for field in fields(rules)]
    assert (saved, Rules.from_dict(saved)) == (rules.to_dict(), rules)


@pytest.mark.parametrize("pack", ALL_PACKS, ids=str)
def test_a_key_that_is_left_out_is_as_in_the_packs_rules(pack):
    plain = packs.rules(pack)
    given = {"pack": plain.to_dict()["pack"], "penalty": 2}
    assert Rules.from_dict(given) == replace(plain, penalty=2)
    assert list(given) == ["pack", "penalty"]


def test_a_pack_is_a_name_or_is_spelled_out():
    assert Rules.from_dict({}) == Rules()
    assert Rules().to_dict()["pack"] == "standard"
    assert packs.rules(ZOO).to_dict()["pack"] == ZOO_JSON


@pytest.mark.parametrize("pack", ALL_PACKS, ids=str)
def test_rules_outlast_the_sorting_of_their_keys(pack):
    rules, field = replace(packs.rules(pack), cards=pack.cards[:4]), TypeAdapter(Rules)
    for saved in rules.to_dict(), field.dump_python(rules):
        text = json.dumps(saved, sort_keys=True)
        assert Rules.from_dict(json.loads(text)) == field.validate_json(text) == rules


@pytest.mark.parametrize(
    ("given", "error", "words"),
    [
        ([], TypeError, "mapping"),
        ({"tablesize": 9}, SetError, "unknown key 'tablesize'"),
        ({"table_size": "9"}, TypeError, "table_size"),
        ({"deal_size": None}, TypeError, "deal_size"),
        ({"cards": [0, 1, 1]}, SetError, "cards.*distinct"),
        ({"pack": "quads", "cards": [0, 1, 2, 64]}, SetError, "cards.*0 to 63"),
        ({"pack": "zoo"}, SetError, "name and attributes"),
        ({"pack": 3}, TypeError, "pack"),
        ({"pack": "quads", "order": ["number", "color", "shape"]}, SetError, "of your own"),
        ({"pack": {"name": "zoo"}}, SetError, "attributes"),
        ({"pack": ZOO_JSON | {"size": 3}}, SetError, "unknown key 'size'"),
        ({"pack": ZOO_JSON | {"attributes": {"k": ["a", "b"]}}}, SetError, "three values"),
        ({"pack": ZOO_JSON, "match": "quad"}, SetError, "match"),
    ],
)
def test_bad_rules_name_their_cause(given, error, words):
    with pytest.raises(error, match=words):
        Rules.from_dict(given)


@pytest.mark.parametrize(
    ("rules", "version"),
    [
        (Rules(pack=packs.STANDARD, deal_size=3), 1),
        (Rules.named("quads"), 2),
        (Rules(deal_size=1), 3),
        (Rules(pack=packs.MEGA, deal_size=4), 3),
        (packs.rules(ZOO), 3),
    ],
)
def test_the_lowest_version_is_written(rules, version):
    saved = json.loads(Game(rules, seed=1).to_json())
    assert saved["version"] == version
    assert ("pack" in saved["rules"], "deal_size" in saved["rules"]) == (version > 1, version > 2)


@pytest.mark.parametrize("name", GAMES)
def test_version_3_record_opens_whole(name):
    text, game = (FIXTURES / "records" / "v3" / f"{name}.json").read_text(), GAMES[name]
    assert Game.from_json(text) == analysis.read_game(text) == game
    assert game.to_json() == text
    assert list(game.deck.ids) == seeds_port.shuffled(game.seed, game.index, game.rules.cards.ids)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("arranged", [sorted, reversed])
def test_the_order_of_a_records_keys_does_not_matter(name, arranged):
    saved = json.loads(GAMES[name].to_json(), object_pairs_hook=lambda pairs: dict(arranged(pairs)))
    assert Game.from_json(json.dumps(saved)) == GAMES[name]


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("size", "order must be a list"),
        ([1, 2, 3], "each of order"),
        ([], "attributes once"),
        (["size", "coat"], "attributes once"),
        (["size", "coat", "animal", "legs"], "attributes once"),
        (["size", "coat", "animal", "size"], "attributes once"),
    ],
)
def test_a_bad_order_of_attributes(order, words):
    saved = json.loads(GAMES["own-house"].to_json())
    saved["rules"]["order"] = order
    with pytest.raises(RecordError, match=words):
        Game.from_json(json.dumps(saved))


def test_notes_are_passed_over():
    text = (FIXTURES / "records" / "v3" / "notes.json").read_text()
    game = Game("junior", seed=1)
    game.claim(game.first_set(), at=8)
    assert json.loads(text)["notes"]
    assert Game.from_json(text) == analysis.read_game(text) == game
    assert Game.from_json(text).to_json() == game.to_json()


@given(json_values)
def test_notes_are_any_object(notes):
    game = GAMES["own-house"]
    text = json.dumps(json.loads(game.to_json()) | {"notes": notes})
    if isinstance(notes, dict):
        assert Game.from_json(text) == game
    else:
        with pytest.raises(RecordError, match="notes must be an object"):
            Game.from_json(text)


@pytest.mark.parametrize("name", ["standard", "quads"])
def test_earlier_versions_have_no_notes(name):
    with pytest.raises(RecordError, match="unknown key 'notes'"):
        Game.from_json(json.dumps(json.loads(Game(name).to_json()) | {"notes": {}}))


def test_version_2_has_no_deal_size_and_no_pack_of_your_own():
    saved = json.loads(Game(packs.rules(ZOO), seed=1).to_json()) | {"version": 2}
    del saved["rules"]["order"]
    with pytest.raises(RecordError, match="unknown key 'deal_size'"):
        Game.from_json(json.dumps(saved))
    del saved["rules"]["deal_size"]
    with pytest.raises(RecordError, match="version 3"):
        Game.from_json(json.dumps(saved))


@given(st.sampled_from(["pack", "name", "attributes", "size", "order"]), json_values)
def test_any_change_to_a_pack_is_a_record_error_or_a_sound_game(key, value):
    saved = json.loads(GAMES["own-house"].to_json())
    places = saved["rules"], saved["rules"]["pack"], saved["rules"]["pack"]["attributes"]
    next(place for place in places if key in place)[key] = value
    try:
        game = Game.from_json(json.dumps(saved))
    except RecordError:
        return
    assert Game.from_json(game.to_json()) == game
