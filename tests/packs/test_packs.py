import copy
import json
import random
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from pydantic import TypeAdapter

from setcore import (
    Card,
    Deck,
    Game,
    GameView,
    Outcome,
    RecordError,
    Rules,
    SetError,
    Table,
    batch,
    packs,
    simulate,
)
from setcore.packs import BIG_QUADS, MEGA, QUADS, PackCard, PackTable

from support import FIXTURES, oracle, seeds_port
from support.pickled import NAMES_OF_1_1

WHOLE = {"mega": 9801, "quads": 10_416, "big-quads": 690_880}


def whole_table(name, **fields):
    rules = packs.rules(name)
    return replace(rules, table_size=len(rules.cards), max_table=len(rules.cards), **fields)


@pytest.mark.parametrize("name", WHOLE)
def test_a_table_of_the_whole_pack(name):
    rules = whole_table(name)
    game, games = Game(rules, seed=1), batch.Games(1, rules, seed=1)
    sets, rows = game.find_sets(), games.find_sets().cards
    assert len(sets) == len(rows) == WHOLE[name]
    assert games.tables.dtype == rows.dtype == np.int32
    for n in [0, -1, *random.Random(1).sample(range(len(sets)), 300)]:
        assert [card.id for card in sets[n]] == rows[n].tolist()
        assert oracle.matcher(rules)(*rows[n].tolist())
    assert game.claim(sets[-1])
    assert games.claim(rows[-1:]).all()
    assert games.tables[0].tolist() == [*game.table.ids, *[-1] * rules.set_size]


@pytest.mark.parametrize("name", WHOLE)
@pytest.mark.parametrize("chain", [0, 1])
def test_simulation_from_a_table_of_the_whole_pack(name, chain):
    sim = simulate(1, rules=whole_table(name, chain=chain), policy="most-alike", seed=1)
    assert sim.set_counts(len(sim.rules.cards)) == {WHOLE[name]: 1}
    assert sim.leftover == {len(sim.replay(0).table): 1}


@pytest.mark.parametrize(("name", "size"), [("mega", 60), ("quads", 28), ("big-quads", 30)])
def test_search_equals_trying_every_subset(name, size):
    rules = packs.rules(name)
    cards, is_match = random.Random(1).sample(rules.pack.cards, size), oracle.matcher(rules)
    subsets = combinations(cards, rules.set_size)
    assert rules.find_sets(cards) == [s for s in subsets if is_match(*(card.id for card in s))]


def test_ten_quads_cards_always_hold_a_set_and_nine_need_not():
    """Any ten can be moved to hold 0 and the first few powers of 2, by a symmetry of XOR."""
    rules, sizes = packs.rules("quads"), set()

    def grow(ids):
        sizes.add(len(ids))
        for id in range(1, 64):
            is_new = id not in ids and (len(ids) <= len(basis) or id > ids[-1])
            if is_new and not rules.find_sets(QUADS.cards[each] for each in [*ids, id]):
                grow([*ids, id])

    # Ten cards without a set have 45 different XORs, so they span all 64.
    basis = [0, 1, 2, 4, 8, 16, 32]
    grow(basis)
    assert max(sizes) == 9


@pytest.mark.parametrize("name", NAMES_OF_1_1)
def test_released_deals_and_records(name):
    text = (FIXTURES / "records" / "v2" / f"{name}.json").read_text()
    game, rules = Game.from_json(text), packs.rules(name)
    assert (game.rules, game.rules.name, game.is_over, game.to_json()) == (rules, name, True, text)
    assert json.loads(text)["deck"] == seeds_port.shuffled(game.seed, 0, rules.cards.ids)


def test_versions_of_records():
    game = Game(seed=1)
    saved = json.loads(game.to_json())
    assert saved["version"] == 1
    assert Game.from_json(game.to_json()) == game

    def opened(version, pack, **fields):
        rules = saved["rules"] | {"pack": pack} | fields
        return Game.from_json(json.dumps(saved | {"version": version, "rules": rules}))

    assert opened(2, None) == game
    with pytest.raises(RecordError, match="63"):
        opened(2, "quads", match="quad")
    for version, pack, words in (1, None, "unknown key"), (2, "huge", "mega"), (2, "quads", "quad"):
        with pytest.raises(RecordError, match=words):
            opened(version, pack)


@pytest.mark.parametrize(
    ("name", "ids", "reason"),
    [
        ("mega", [0, 1, 83], "border: two are bare and one is framed"),
        (
            "quads",
            [0, 1, 18, 63],
            "color: three are red and one is orange; "
            "shape: two are squiggles, one is a diamond and one is a triangle",
        ),
        ("big-quads", [0, 1, 2, 195], "shading: three are solid and one is checked"),
    ],
)
def test_a_wrong_claim_gives_its_reason(name, ids, reason):
    rules = packs.rules(name)
    cards = [rules.pack.cards[id] for id in ids]
    claim = Game(rules, deck=dict.fromkeys([*cards, *rules.cards])).claim(cards)
    assert (claim.outcome, claim.reason) == (Outcome.WRONG, reason)


def test_cards():
    card = MEGA.cards[81 * 2 + 46]
    assert (str(card), card.pack, card.vector) == (
        "two red striped dotted ovals",
        MEGA,
        (2, 1, 2, 0, 1),
    )
    assert card.to_dict() == Card.from_id(46).to_dict() | {"id": 208, "border": "dotted"}
    assert QUADS.cards[63].to_dict() == {
        "id": 63,
        "number": 4,
        "color": "orange",
        "shape": "triangle",
    }
    assert len({MEGA.cards[5], QUADS.cards[5], BIG_QUADS.cards[5], Card.from_id(5)}) == 4
    assert PackCard(MEGA, 208) is copy.deepcopy(card) is eval(repr(card)) is max(MEGA.cards[:209])
    with pytest.raises(AttributeError):
        card._id = 0


def test_tables():
    a, b, c = QUADS.cards[:3]
    table = PackTable(QUADS, [c, a]) + iter([b])
    assert (table.ids, table[-1], (table - [a])[[1, 0]].ids) == ((2, 0, 1), b, (1, 2))
    assert (table.index(a), a in table, MEGA.cards[0] in table) == (1, True, False)
    assert (
        table == table[:] != PackTable(MEGA, MEGA.cards[:3])[[2, 0, 1]] != Table.from_ids([2, 0, 1])
    )


@pytest.mark.parametrize("stranger", [Card.from_id(3), MEGA.cards[3], BIG_QUADS.cards[3]], ids=repr)
def test_another_packs_card_is_refused_and_changes_nothing(stranger):
    rules = packs.rules("quads")
    game, mixed = Game(rules, deck=QUADS.cards), [*QUADS.cards[:3], stranger]
    calls = [game.claim, rules.is_set, rules.find_sets, game.table[5:].__add__]
    calls += [lambda cards: Game(rules, deck=cards), lambda cards: replace(rules, cards=cards)]
    for call in [*calls, lambda cards: game.select(cards[-1])]:
        with pytest.raises(TypeError, match="a card of packs.QUADS"):
            call(mixed)
    with pytest.raises(SetError, match="cannot highlight"):
        game.to_svg(highlight=[stranger])
    assert (game.history, game.selected()) == ((), ())


def test_names():
    assert packs.names() == NAMES_OF_1_1 == Rules.names()[10:]
    assert [packs.rules(name) for name in Rules.names()] == list(map(Rules.named, Rules.names()))
    for pack in packs.STANDARD, MEGA, QUADS, BIG_QUADS:
        assert packs.rules(pack) == Game(pack.name).rules
    assert Rules().pack is Card.from_id(0).pack is Table([]).pack is Deck().pack is packs.STANDARD
    with pytest.raises(TypeError, match="packs.rules"):
        Game(QUADS)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"match": "quad"}, "'set', 'ultra' or 'ghost' in the standard pack"),
        ({"pack": MEGA, "match": "quad"}, "'set', 'ultra' or 'ghost' in the mega pack"),
        ({"pack": QUADS, "match": "set"}, "'quad' in the quads pack"),
        ({"pack": QUADS, "match": "ultra"}, "'quad' in the quads pack"),
        ({"pack": MEGA, "match": "ultra", "max_table": 25, "puzzle": True}, "at most 24"),
        ({"deal_size": 0}, "deal_size"),
        ({"deal_size": 22}, "deal_size"),
        ({"pack": QUADS, "match": "quad", "chain": 3}, "chain"),
        ({"pack": QUADS, "match": "quad", "max_table": 65}, "max_table"),
        ({"pack": QUADS, "match": "quad", "max_table": 43, "puzzle": True}, "at most 42"),
    ],
)
def test_unplayable_rules(fields, words):
    with pytest.raises(SetError, match=words):
        Rules(**fields)


def test_views_and_fields():
    game = Game(packs.rules("big-quads"), seed=1)
    view = game.view()
    assert (view["rules"]["pack"], view["table"]) == ("big-quads", game.table.to_records())
    assert TypeAdapter(GameView).validate_python(view) == view
    rules = TypeAdapter(Rules)
    assert rules.validate_json(rules.dump_json(game.rules)) == game.rules
    assert "pack" not in Game().view()["rules"]


@pytest.mark.parametrize("pack", [MEGA, QUADS, BIG_QUADS], ids=repr)
def test_every_card_reads_back(pack):
    table = PackTable(pack, random.Random(1).sample(pack.cards, len(pack.cards)))
    for notation in None, "words", "id", "setwithfriends":
        assert pack.parse(table.format(notation), notation) == table
    records = table.to_records()
    rows = [records[0], *(record.values() for record in records)]
    texts = [
        json.dumps(records),
        "\n".join(map(json.dumps, records)),
        "\n".join(",".join(map(str, row)) for row in rows),
        f"My table:\n{len(table)}\n"
        + ", ".join(str(card).title().replace(" ", "") for card in table),
    ]
    assert {pack.parse(text) for text in texts} == {table}


def test_the_sites_digits():
    assert MEGA.parse("21211", "setwithfriends")[0].id == 2 * 81 + 46
    borders = [card["border"] for card in MEGA.parse("00000 00010 00020", "setwithfriends")]
    assert borders == ["bare", "dotted", "framed"]  # solid, dotted and double on the site
    assert QUADS.parse("310", "setwithfriends")[0].id == 16 * 2 + 4 * 3
    assert BIG_QUADS.parse("0313", "setwithfriends")[0].id == 64 * 2 + 16 * 3 + 4 + 3


@pytest.mark.parametrize(
    ("parse", "text", "words"),
    [
        (MEGA.parse, "two red striped ovals", "border .* is missing"),
        (MEGA.parse, "2RHO", "2RHO"),
        (MEGA.parse, "4 red striped bare ovals", "1, 2 or 3"),
        (QUADS.parse, "two red solid ovals", "'solid'"),
        (QUADS.parse, "two red\nfour orange triangles", "line 1.*shape"),
        (QUADS.parse, "two foo bar\none red oval", "line 1"),
        (QUADS.parse, "5 red ovals", "1, 2, 3 or 4"),
        (QUADS.parse, "12 40 7", "name the notation"),
        (lambda text: QUADS.parse(text, "id"), "64", "0 to 63"),
        (lambda text: QUADS.parse(text, "code"), "", "'id'"),
        (Table.parse, json.dumps([MEGA.cards[100].to_dict()]), "has a border"),
        (QUADS.parse, "number,color,shading,shape\n1,red,striped,oval", "has a shading"),
        (Table.parse, "four orange checked triangles", "four"),
        (Table.parse, "two red striped framed ovals", "framed"),
    ],
)
def test_only_a_packs_own_words_are_read(parse, text, words):
    with pytest.raises(SetError, match=words):
        parse(text)
