"""Making a pack: what it is, when it is refused, and how long it lives."""

import copy
import gc
import io
import json
import pickle
import weakref
from dataclasses import replace
from itertools import count, product

import numpy as np
import pytest

import setcore
from setcore import (
    Card,
    Deck,
    Game,
    Notation,
    Rules,
    SetError,
    Table,
    analysis,
    batch,
    explain,
    find_cards,
    find_positions,
    find_sets,
    is_set,
    kind,
    packs,
    simulate,
    third_card,
)
from setcore._kernel.card_base import scheme_of
from setcore.packs import QUADS, STANDARD, Pack, PackCard, PackTable

from support import library, oracle, run_python
from support.own_packs import ALL_PACKS, FARM, OWN_PACKS, ZOO, own_pack

ABC = ("a", "b", "c")


def words(attributes, values):
    return {f"k{n}": [f"v{n}x{m}" for m in range(values)] for n in range(attributes)}


@pytest.mark.parametrize("pack", ALL_PACKS, ids=str)
def test_the_first_attribute_is_an_ids_highest_digit(pack):
    every = list(product(*map(pack.values, pack.attributes)))
    assert len(every) == len(pack.cards)
    for id, (card, values) in enumerate(zip(pack.cards, every)):
        named = dict(zip(pack.attributes, values))
        assert (card.id, card.pack, card.vector) == (id, pack, oracle.digits_in(pack, id))
        assert card.to_dict() == {"id": id} | named
        assert {name: card[name] for name in named} == named
        assert card is pack.card(**named) is PackCard(pack, id)
        assert card is Card.from_id(id, pack=pack) is Card.from_vector(card.vector, pack=pack)
        assert card is Card.from_dict(named, pack=pack) is Card.parse(card.format(), pack=pack)
        assert pack not in OWN_PACKS or str(card) == " ".join(map(str, values))


@pytest.mark.parametrize(
    ("name", "attributes", "error", "reason"),
    [
        ("p", {}, SetError, "at least one attribute"),
        ("p", {"k": ("a", "b")}, SetError, "three values or four, and 'k' has 2"),
        ("p", {"k": (*ABC, "d", "e")}, SetError, "three values or four, and 'k' has more"),
        ("p", {"k": count()}, SetError, "'k' has more"),
        ("p", {"k": ABC, "m": (1, 2, 3, 4)}, SetError, "'k' has 3 values and 'm' has 4"),
        ("p", words(6, 3), SetError, "at most 256 cards, so 5 attributes"),
        ("p", words(5, 4), SetError, "at most 256 cards, so 4 attributes"),
        ("p", {"k": ("a", "b", "a")}, SetError, "'a' is used twice"),
        ("p", {"k": ABC, "m": ("A", "e", "f")}, SetError, "'a', or 'A', is used twice"),
        ("p", {"k": ("caf\xe9", "cafe\u0301", "c")}, SetError, "used twice"),
        ("p", {"k": (1, "1", 2)}, SetError, "1, or '1', is used twice"),
        ("p", {"k": (1, 2, 2)}, SetError, "^2 is used twice, as a value of 'k';"),
        ("p", {"k": (1, 2, 3), "m": (3, 4, 5)}, SetError, "^3 .* of 'k' and .* of 'm'; a number"),
        ("p", {"order": ABC}, SetError, "called 'order'.*Notation"),
        ("p", {"pack": ABC}, SetError, "called 'pack'.*Notation"),
        ("p", {"a": ABC}, SetError, "'a' is used twice"),
        ("p", {"ID": ABC}, SetError, "called 'id'"),
        *(
            ("p", {"k": (word, "b", "c")}, SetError, "one word of up to 40 letters or digits")
            for word in ("", "two words", "<b>", "=1+1", "a,b", "a\n", "\x1b[2J", "x" * 41)
        ),
        ("p", {"k": (-1, 2, 3)}, SetError, "each value of 'k'"),
        *(
            (name, {"k": ABC}, SetError, "a pack's name must be")
            for name in ("", " p", "p\n", "\x1b[2J", "\ud800", "x" * 41)
        ),
        ("p", {"k\t": ABC}, SetError, "an attribute's name must be"),
        ("quads", {"k": ABC}, SetError, "built-in pack"),
        (None, {"k": ABC}, TypeError, "name"),
        ("p", [("k", ABC)], TypeError, "mapping"),
        ("p", {1: ABC}, TypeError, "attribute's name"),
        ("p", {"k": "abc"}, TypeError, "a list, in order"),
        ("p", {"k": set(ABC)}, TypeError, "a list, in order"),
        *(
            ("p", {"k": (value, 2, 3)}, TypeError, "each value of 'k' must be a word or an int")
            for value in (1.5, True, np.True_, None, b"a")
        ),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused(name, attributes, error, reason):
    with pytest.raises(error, match=reason):
        Pack(name, attributes)


def test_words_of_any_script():
    pack = Pack("动物 <1>", {"जानवर": ("बिल्ली", "कुत्ता", "लोमड़ी"), "色": ("红", "绿", "x" * 40)})
    assert pack.parse(Table(pack.cards).format()) == Table(pack.cards)
    assert Game.from_json(Game(packs.rules(pack)).to_json()).rules.pack is pack


def test_a_value_or_an_attribute_that_a_pack_lacks():
    card = ZOO.cards[0]
    for call, error, reason in [
        (lambda: ZOO.card(size="small", coat="plain", animal="owl"), SetError, "'fox'"),
        (lambda: ZOO.card(size="small"), TypeError, "'coat'"),
        (lambda: ZOO.values("color"), SetError, "'animal'"),
        (lambda: Card.from_id(27, pack=ZOO), SetError, "0 to 26"),
        (lambda: Card.from_id(0, pack="quads"), TypeError, "a Pack"),
        (lambda: Card.from_vector([0] * 4, pack=ZOO), SetError, "3 digits, for size, coat"),
        (lambda: Card.from_vector([0, 4], pack=FARM), SetError, "coat's digit .* 0 to 3"),
        (lambda: card["color"], KeyError, "no 'color'"),
        (lambda: card.color, AttributeError, "no 'color'"),
        (lambda: card.code, AttributeError, "format"),
        (lambda: iter(card), TypeError, "iterable"),
        (lambda: setattr(ZOO, "name", "park"), AttributeError, "changed"),
    ]:
        with pytest.raises(error, match=reason):
            call()


def test_another_packs_values_are_plain():
    card = QUADS.cards[63]
    assert [(type(each), each) for each in (card.number, card.color)] == [(int, 4), (str, "orange")]
    assert type(packs.MEGA.cards[0].shape) is type(STANDARD.cards[0]["shape"]) is str


def test_packs_are_equal_by_value():
    given = {name: list(ZOO.values(name)) for name in ZOO.attributes}
    twin, turned = Pack(ZOO.name, given), dict(reversed(given.items()))
    others = Pack("park", given), Pack(ZOO.name, turned), Pack(ZOO.name, given | {"size": ABC})
    given["size"].reverse()
    assert (twin, twin.cards, twin.values("size")[0]) == (ZOO, ZOO.cards, "small")
    assert twin == copy.deepcopy(ZOO) == pickle.loads(pickle.dumps(ZOO))
    assert len({ZOO, twin, *others}) == len({pack.cards[0] for pack in (ZOO, *others)}) == 4
    assert Pack("quads", {name: QUADS.values(name) for name in QUADS.attributes}) is QUADS


def test_packs_are_equal_across_processes():
    game = Game(packs.rules(ZOO), seed=1)
    code = (
        "import pickle; from setcore import Game\n"
        f"game, card = pickle.loads({pickle.dumps((game, ZOO.cards[5]))!r})\n"
        f"saved = Game.from_json({game.to_json()!r})\n"
        "assert saved == game and saved.rules.cards[5] == card\n"
        "saved.claim(game.first_set()); print(pickle.dumps(saved).hex())"
    )
    result = run_python(code, PYTHONHASHSEED="1")
    game.claim(game.first_set())
    assert pickle.loads(bytes.fromhex(result.stdout)) == game, result.stderr


def play(game):
    wrong = next(cards for cards in zip(*[iter(game.deck)] * 3) if not is_set(*cards))
    game.select(game.table[0])
    return game.claim(wrong), game.claim(game.first_set()), str(game), game.view(), game.rules.name


def read(game):
    pack, text = game.rules.pack, game.table.format()
    symbols = {name: dict(zip(ABC, pack.values(name))) for name in pack.attributes}
    notation = Notation(order=pack.attributes, pack=pack, **symbols)
    pack.parse(game.table.format(notation), notation)
    return pack.read(io.BytesIO(text.encode())), find_cards(text, pack=pack)


def review(game):
    game.claim(game.first_set())
    return analysis.review(game, clearing=True).to_html(), analysis.best_line(game)


def validate(game):
    adapter = library("pydantic").TypeAdapter(tuple[Table, Rules])
    return adapter.validate_json(
        adapter.dump_json((game.table, game.rules)), context={"pack": game.rules.pack}
    )


USES = {
    "played": play,
    "read": read,
    "reviewed": review,
    "validated": validate,
    "searched": lambda game: (game.table.find_sets(), find_positions([None, *game.table])),
    "drawn": lambda game: (game.to_svg(), game.table[0].to_svg(), game.table.to_svg()),
    "explained": lambda game: explain(*game.table[:3])._repr_svg_(),
    "saved": lambda game: (Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game))),
    "simulated": lambda game: str(simulate(2, rules=game.rules, workers=2)),
    "batched": lambda game: batch.Games(2, game.rules).find_sets(),
    "dealt": lambda game: Deck.shuffled(1, pack=game.rules.pack).deal(3),
}


@pytest.mark.parametrize("use", USES)
def test_a_pack_is_freed_once_it_is_dropped(use):
    game = Game(packs.rules(own_pack(3, 3, f"to be {use}")), seed=1)
    pack, scheme = weakref.ref(game.rules.pack), weakref.ref(scheme_of(game.rules.pack))
    USES[use](game)
    del game
    gc.collect()
    assert pack() is None
    gc.collect()  # the pack's end is what lets go of its scheme
    assert scheme() is None


@pytest.mark.parametrize(
    ("pack", "other"),
    [
        (STANDARD, own_pack(3, 4)),
        (own_pack(3, 4), STANDARD),
        (ZOO, own_pack(3, 3, "park")),
        (ZOO, own_pack(3, 2, ZOO.name)),
        (packs.MEGA, QUADS),
    ],
    ids=str,
)
def test_mixing_packs_is_a_type_error(pack, other):
    mixed, rules = [*pack.cards[:2], other.cards[2]], packs.rules(pack)
    game = Game(rules, deck=pack.cards)
    calls = [Table, Deck, find_sets, find_positions, kind, sorted]
    calls += [game.claim, rules.is_set, rules.find_sets, rules.why_not]
    calls += [game.table[3:].__add__, game.table.__sub__, lambda cards: rules.complete(cards[1:])]
    calls += [lambda cards: is_set(*cards), lambda cards: explain(*cards)]
    calls += [lambda cards: third_card(*cards[1:]), lambda cards: find_positions([None, *cards])]
    calls += [lambda cards: PackTable(pack, cards[2:]), lambda cards: game.select(cards[2])]
    calls += [lambda cards: Game(rules, deck=cards), lambda cards: replace(rules, cards=cards)]
    for call, given in product(calls, [list, tuple]):
        with pytest.raises(TypeError, match="a card of|no order"):
            call(given(mixed))
    assert (game.history, game.selected()) == ((), ())
    assert mixed[2] != pack.cards[2]
    assert mixed[2] not in game.table
    assert Table(pack.cards[:3]) != Table(other.cards[:3])
    assert Deck(PackTable(pack)) != Deck(PackTable(other))


@pytest.mark.parametrize("pack", ALL_PACKS, ids=str)
def test_a_deck_and_its_tables_keep_their_pack(pack):
    deck = Deck.shuffled(7, index=2, pack=pack)
    assert deck[:] == Game(packs.rules(pack), seed=7, index=2).deck
    table = deck.deal(len(deck))
    for each in deck, deck.copy(), deck.deal(0), table[:0], table[[]], table - table, Table(deck):
        assert (len(each), each.pack) == (0, pack)
    assert table == Table.from_ids(table.ids, pack=pack) == Table(iter(table))
    with pytest.raises(SetError, match=f"0 to {len(table) - 1}"):
        Table.from_ids([len(table)], pack=pack)


@pytest.mark.parametrize("pack", [STANDARD, packs.BIG_QUADS, ZOO], ids=str)
def test_data_frames_and_arrays(pack):
    pd, deck = library("pandas"), Deck.shuffled(1, pack=pack)
    table = deck[:12]
    for cards in table, deck:
        frame = pd.DataFrame(cards)
        assert frame.shape == (len(cards), 1)
        assert [getattr(each, "id", each) for each in frame[0]] == [card.id for card in cards]
    assert pd.DataFrame(table.to_records()).to_dict("records") == table.to_records()
    assert pd.Series(list(table)).tolist() == np.array(list(table)).tolist() == list(table)
    assert (np.asarray(table).dtype, np.asarray(table).tolist()) == (np.int32, list(table.ids))


def test_reprs_say_which_thing_it_is():
    assert repr(ZOO.cards[5]) == "zoo27.card(size='small', coat='spotted', animal='fox')"
    assert repr(QUADS.cards[63]) == "packs.QUADS.card(number=4, color='orange', shape='triangle')"
    assert repr(Deck(FARM.cards)) == "<Deck of 16 zoo16 cards>"
    assert repr(Game("quads", seed=1)) == "<Game: quads, 11 cards on the table, 53 undealt>"
    names = vars(setcore) | {"packs": packs} | {pack.name: pack for pack in OWN_PACKS}
    for pack in ALL_PACKS:
        things = pack, pack.cards[-1], Table(pack.cards[2::-1]), PackTable(pack)
        assert tuple(eval(repr(thing), names) for thing in things) == things


@pytest.mark.parametrize("name", ["my pack", "class", "3d", "it's", "\ufb01n"])
def test_reprs_are_code_whatever_the_names(name):
    pack = Pack(name, {name: ABC, "legs": (2, 4, 6)})
    symbols = {each: dict(zip("xyz", pack.values(each))) for each in pack.attributes}
    notation = Notation(pack.attributes, pack=pack, **symbols)
    for thing in pack, pack.cards[5], Table(pack.cards), packs.rules(pack), notation:
        assert eval(repr(thing), vars(setcore) | {"packs": packs}) == thing


def test_a_cards_json_is_plain():
    pack = Pack("dice", {"pips": np.arange(1, 4), "face": np.array(ABC)})
    assert json.dumps(pack.cards[8].to_dict()) == '{"id": 8, "pips": 3, "face": "c"}'
