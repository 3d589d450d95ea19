import json
from dataclasses import replace

import pytest
from pydantic import BaseModel, TypeAdapter, ValidationError

from setcore import (
    Card,
    CardDict,
    Claim,
    Deal,
    Game,
    GameView,
    Outcome,
    Rules,
    Table,
    TableRecord,
    packs,
    simulate,
)

from support import run_python
from support.own_packs import ALL_PACKS, BUILT_IN_PACKS, ZOO, own_pack

GAME = Game("official", seed=1)
DEAL, CLAIM = GAME.deal_more(), GAME.claim(GAME.first_set())
CARD = Card.parse("2RHO")
HOUSE = Rules(cards=GAME.table, penalty=2)
DUMPS = [
    (CARD, CARD.to_dict()),
    (GAME.table, GAME.table.to_records()),
    (HOUSE, json.loads(Game(HOUSE).to_json())["rules"]),
    (CLAIM, CLAIM.to_dict()),
    (DEAL, DEAL.to_dict()),
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("value", "dumped"), DUMPS)
def test_a_field_takes_itself_and_its_json(value, dumped):
    for hint in type(value), Deal | Claim | Rules | Table | Card | None:
        adapter = TypeAdapter(hint)
        assert adapter.validate_python(value) is value
        assert adapter.dump_python(value) == json.loads(adapter.dump_json(value)) == dumped
        assert adapter.validate_python(dumped) == adapter.validate_json(json.dumps(dumped)) == value


def test_text_and_schemas():
    class Room(BaseModel):
        card: Card
        table: Table
        rules: Rules
        moves: list[Claim | Deal] = []

    room = Room(card="two red striped ovals", table="1RSW 2RSW", rules="ultra")
    assert (room.card, room.table.ids, room.rules.name) == (CARD, (0, 1), "ultra")
    taken, given = (Room.model_json_schema(mode=mode) for mode in ("validation", "serialization"))
    assert {"type": "string"} in taken["properties"]["card"]["anyOf"]
    assert given["properties"]["card"]["$ref"] == "#/$defs/CardDict"
    assert given["$defs"]["CardDict"]["required"] == ["id"]  # the other keys depend on the pack


@pytest.mark.parametrize(
    ("hint", "value", "words"),
    [
        (Card, "two red ovals", "shading"),
        (Card, 46, "dictionary"),
        (Card, CARD.to_dict() | {"id": 3}, "is 46, not 3"),
        (Table, ["2RHO", CARD], "distinct"),
        (Card, {"id": 46}, "no card with 0 attributes"),
        (CardDict, {"id": 0}, "0 attributes"),
        (CardDict, {"id": 46, "number": 2, "color": "red"}, "2 attributes has the id 46"),
        (CardDict, CARD.to_dict() | {"id": -1}, "greater than"),
        (CardDict, CARD.to_dict() | {"id": 256}, "less than"),
        (CardDict, CARD.to_dict() | {"color": None}, "color"),
        (CardDict, CARD.to_dict() | {"number": True}, "number"),
        (CardDict, ZOO.cards[5].to_dict() | {"coat": ["plain"]}, "'coat' must be a word"),
        (GameView, GAME.view() | {"table": [{"id": 0}]}, "0 attributes"),
        (GameView, GAME.view() | {"found": [[{"id": 0}]]}, "0 attributes"),
        (Table, [{"color": "red"}], "id"),
        (Table, [CARD.to_dict() | {"id": -35}], "is 46, not -35"),
        (Card, CARD.to_dict() | {"pack": "quads"}, "of the pack 'quads'"),
        (Table, [CARD.to_dict(), packs.MEGA.cards[100].to_dict()], "border"),
        (Table, [CARD, ZOO.cards[0]], "a card of packs.STANDARD"),
        (Rules, "chess", "standard"),
        (Rules, DUMPS[2][1] | {"table_size": 99}, "table_size"),
        (Claim, CLAIM.to_dict() | {"outcome": "won"}, "won"),
    ],
)
def test_bad_values_are_validation_errors(hint, value, words):
    with pytest.raises(ValidationError, match=words):
        TypeAdapter(hint).validate_python(value)


def test_typed_dicts():
    records = simulate(3, seed=1).to_records()
    assert TypeAdapter(list[TableRecord]).validate_python(records) == records
    assert TypeAdapter(GameView).validate_python(GAME.view()) == GAME.view()
    with pytest.raises(ValidationError, match="undealt"):
        TypeAdapter(GameView).validate_python(GAME.view() | {"undealt": "many"})


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("pack", ALL_PACKS, ids=str)
def test_every_packs_fields_read_back(pack):
    game = Game(replace(packs.rules(pack), deal_size=1), seed=1)
    moves = [game.deal_more()] if game.undealt else []
    table, claim = game.table, game.claim(game.first_set())
    for value in pack.cards[-1], table, table[:0], game.rules, claim, *moves:
        adapter = TypeAdapter(type(value))
        assert adapter.validate_json(adapter.dump_json(value), context={"pack": pack}) == value
    view = TypeAdapter(GameView)
    assert json.loads(view.dump_json(view.validate_python(game.view()))) == game.view()


@pytest.mark.parametrize("name", ["mega", "quads", "big-quads"])
def test_a_built_in_packs_cards_need_no_context(name):
    game = Game(name, seed=1)
    for value in game.table[0], game.table, game.deal_more(), game.claim(game.first_set()):
        adapter = TypeAdapter(type(value))
        assert adapter.validate_json(adapter.dump_json(value)) == value


def fields_with(card):
    claim = Claim("Ada", (card,), Outcome.WRONG, "")
    return card, Table([card]), claim, Deal(((card, 0),))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("pack", BUILT_IN_PACKS, ids=str)
def test_each_card_of_a_built_in_pack_comes_back_alone(pack):
    adapter, named = TypeAdapter(tuple[Card, Table, Claim, Deal]), []
    for card in pack.cards:
        text = adapter.dump_json(fields_with(card))
        assert adapter.validate_json(text) == fields_with(card)
        named += [card.id] * (b'"pack"' in text)
    assert named == ([0, 1, 2] if pack is packs.BIG_QUADS else [])


def like(pack, **more):
    return packs.Pack("mine", more | {name: pack.values(name) for name in pack.attributes})


@pytest.mark.parametrize(
    "pack",
    [ZOO, like(packs.STANDARD), like(packs.QUADS), like(packs.STANDARD, size=("s", "m", "l"))],
    ids=repr,
)
def test_a_pack_of_your_own_is_never_guessed(pack):
    for value in fields_with(pack.cards[5]):
        adapter = TypeAdapter(type(value))
        text = adapter.dump_json(value)
        with pytest.raises(ValidationError, match="context="):
            adapter.validate_json(text)
        assert adapter.validate_json(text, context={"pack": pack}) == value


def test_a_standard_cards_dict_may_have_other_words_and_keys():
    given = CARD.to_dict() | {"shading": "hatched", "number": "2", "selected": True}
    assert TypeAdapter(Card).validate_python(given) is CARD
    assert TypeAdapter(Table).validate_python([given]) == Table([CARD])


@pytest.mark.parametrize("pack", [packs.BIG_QUADS, own_pack(3, 3, "park")], ids=str)
@pytest.mark.parametrize("named", [packs.STANDARD, ZOO], ids=str)
def test_a_context_refuses_other_packs(pack, named):
    for value in *fields_with(pack.cards[0]), Table(pack.cards)[:0], packs.rules(pack):
        adapter = TypeAdapter(type(value))
        assert adapter.validate_python(value, context={"pack": pack}) is value
        with pytest.raises(ValidationError, match="the context's pack"):
            adapter.validate_python(value, context={"pack": named})


def test_a_context_checks_a_cards_dict():
    adapter, card = TypeAdapter(CardDict), ZOO.cards[5].to_dict()
    assert adapter.validate_python(card, context={"pack": ZOO}) == card
    for wrong in card | {"id": 4}, card | {"coat": "bald"}, CARD.to_dict():
        with pytest.raises(ValidationError):
            adapter.validate_python(wrong, context={"pack": ZOO})
    with pytest.raises(ValidationError, match="a Pack"):
        adapter.validate_python(card, context={"pack": "zoo"})


def test_pydantic_is_not_imported():
    code = "import sys, setcore; setcore.Game().view(); print('pydantic_core' in sys.modules)"
    assert run_python(code).stdout == "False\n"
