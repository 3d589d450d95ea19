import json
from dataclasses import replace

import pytest
from pydantic import BaseModel, TypeAdapter, ValidationError

from setcore import Card, Claim, Deal, Game, GameView, Rules, Table, TableRecord, packs, simulate

from support import run_python
from support.own_packs import ALL_PACKS, ZOO, own_pack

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
        (Card, {"id": 46}, "no field is an attribute"),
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


def test_cards_that_two_packs_share_are_not_guessed():
    park, adapter = own_pack(3, 3, "park"), TypeAdapter(Card)
    with pytest.raises(ValidationError, match="context"):
        adapter.validate_python(ZOO.cards[5].to_dict())
    for given in ZOO.cards[5].to_dict(), "small spotted fox":
        assert adapter.validate_python(given, context={"pack": park}) is park.cards[5]


def test_pydantic_is_not_imported():
    code = "import sys, setcore; setcore.Game().view(); print('pydantic_core' in sys.modules)"
    assert run_python(code).stdout == "False\n"
