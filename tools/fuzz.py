"""Fuzzes one reader with Atheris: python tools/fuzz.py READER [SECONDS].

Only the documented errors may come out, and whatever is read must survive being written.
An input that takes longer than SECONDS_FOR_EACH is a failure too.
"""

import json
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from itertools import chain, product
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["setcore"]):
    from setcore import (
        Card,
        Deck,
        DuplicateCardError,
        Game,
        Notation,
        ParseError,
        RecordError,
        Rules,
        SetError,
        Table,
        analysis,
        find_cards,
        packs,
    )
    from setcore._notation import vocabulary

SECONDS_FOR_EACH = 2
NOTATION_FIELDS = {
    "order": ["number", "shape", "shading", "color"],
    "number": {"1": 1, "2": 2, "3": 3},
    "shape": {"[": "diamond", "~": "squiggle", "(": "oval"},
    "shading": {"@": "solid", "=": "striped", "o": "open"},
    "color": {"R": "red", "G": "green", "P": "purple"},
}
NOTATIONS = [None, "words", "code", "id", "setgame", "setwithfriends", Notation(**NOTATION_FIELDS)]
ZOO = packs.Pack(
    "zoo", {"legs": (2, 4, 6), "animal": ("cat", "dog", "fox"), "mood": ("a", "b", "c")}
)
RULES_AND_NOTATIONS = [
    *product(
        map(Rules.named, ("mega", "quads", "big-quads", "junior")), (None, "id", "setwithfriends")
    ),
    *product([packs.rules(ZOO)], (None, "id")),
]
EVERY_RULES = [*map(Rules.named, Rules.names()), Rules(deal_size=1), packs.rules(ZOO)]
SAMPLE = Deck.shuffled(1).deal(3)


def read_card(data: bytes) -> None:
    text = data.decode(errors="surrogateescape")
    for notation in NOTATIONS:
        with suppress(ParseError):
            card = Card.parse(text, notation)
            assert Card.parse(Table([card]).format(notation), notation) is card
    if isinstance(mapping := loaded(data), dict):
        with suppress(ParseError):
            Card.from_dict(mapping)


def read_table(data: bytes) -> None:
    notation = NOTATIONS[data[0] % len(NOTATIONS)] if data else None
    try:
        table = Table.read(BytesIO(data[1:]), notation)
    except (ParseError, DuplicateCardError):
        return
    assert Table.parse(table.format(notation), notation, strict=True) == table
    with suppress(ParseError):  # strict reading may refuse more, but never reads other cards
        assert Table.read(BytesIO(data[1:]), notation, strict=True) == table


def read_prose(data: bytes) -> None:
    """Nothing is refused, and the cards that were found are found again when written."""
    notation = NOTATIONS[data[0] % len(NOTATIONS)] if data else None
    cards = find_cards(data[1:].decode(errors="surrogateescape"), notation)
    table = Table(dict.fromkeys(cards))
    assert find_cards(table.format(notation), notation) == list(table)


def read_notation(data: bytes) -> None:
    """The data is JSON, or else a symbol on each line."""
    fields = loaded(data)
    if not isinstance(fields, dict):
        symbols = iter(data.decode(errors="replace").split("\n"))
        fields = {
            name: dict(zip(symbols, given.values())) if isinstance(given, dict) else given
            for name, given in NOTATION_FIELDS.items()
        }
    try:
        notation = Notation(**fields)
    except (SetError, TypeError):
        return
    start = sum(data) % 81
    for table in Table(Deck())[start:], Table.from_ids([start]):
        assert Table.parse(table.format(notation), notation) == table


def read_record(data: bytes) -> None:
    try:
        game = analysis.read_game(data)
        record = game.to_json()
    except RecordError:
        return
    assert Game.from_json(record) == game


def read_pack_cards(data: bytes) -> None:
    rules, notation = RULES_AND_NOTATIONS[data[0] % len(RULES_AND_NOTATIONS) if data else 0]
    try:
        table = rules.read(BytesIO(data[1:]), notation)
    except (ParseError, DuplicateCardError):
        return
    assert set(table) <= set(rules.cards)
    assert rules.parse(table.format(notation), notation) == table


def read_rules(data: bytes) -> None:
    if not isinstance(fields := loaded(data), dict):
        return
    try:
        rules = Rules.from_dict(fields)
    except (SetError, TypeError):
        return
    assert Rules.from_dict(json.loads(json.dumps(rules.to_dict()))) == rules
    assert rules.pack.parse(rules.cards.format()) == rules.cards


def loaded(data: bytes) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(data)
    return None


def table_samples() -> list[str]:
    dicts = [card.to_dict() for card in SAMPLE]
    rows = "".join(f"{c.number},{c.color},{c.shading},{c.shape},x\n" for c in SAMPLE)
    forms = [rows, f"count,color,fill,shape,note\n{rows}", f"id,label\n1,{SAMPLE[0]}"]
    forms += [json.dumps({"cards": dicts}), "\n".join(map(json.dumps, dicts))]
    forms += [f"Title\nno;card;type\n1;{SAMPLE[0]};x\n# note", "\n".join(str(SAMPLE).split())]
    forms += [f"Title\n\n3\nRow 1: {SAMPLE.format('code')} # note", f"cards = {dicts},  // note"]
    forms += ["".join(f"#{n} crops/{card.code}.png 0.9\n" for n, card in enumerate(SAMPLE))]
    titled = [f"{chr(n)}Title:\n1. {SAMPLE.format(each)}" for n, each in enumerate(NOTATIONS)]
    return titled + [f"{chr(n)}{form}" for form in forms for n in (0, 3)]


def pack_samples() -> list[str]:
    samples = []
    for n, (rules, notation) in enumerate(RULES_AND_NOTATIONS):
        table = Game(rules, seed=1).table[:3]
        records = table.to_records()
        rows = [records[0], *(record.values() for record in records)]
        sheet = "\n".join(",".join(map(str, row)) for row in rows)
        samples += [chr(n) + form for form in (table.format(notation), json.dumps(records), sheet)]
    return samples


def record_sample(n: int, rules: Rules) -> str:
    game = Game(rules, seed=1) if n % 2 else Game(rules, deck=rules.cards[:24])
    game.deal_more()
    game.claim(game.first_set() or (), at=1.5 if n % 3 else None)
    return json.dumps(json.loads(game.to_json()), separators=(",", ":"))


def site_samples() -> list[str]:
    event = {"c1": "0000", "c2": "0001", "c3": "0002", "user": "north", "time": 5}
    sources = {"deck": ["0000", "0001", "0002", "0010"]}, {"seed": "v1:" + "0123abcd" * 4}
    return [
        json.dumps(
            {"game": {"mode": mode, "startedAt": 1}, "gameData": source | {"events": [event]}}
        )
        for mode, source in product(("normal", "setchain", "puzzle", "megaset", "4set"), sources)
    ]


def known_words() -> list[str]:
    return [
        *chain(vocabulary.SYNONYMS, vocabulary.DOUBTFUL, vocabulary.FILLERS),
        *chain(*vocabulary.COLUMNS.values(), *vocabulary.VAGUE_COLUMNS.values()),
        *chain(vocabulary.LABEL_COLUMNS, vocabulary.PLACEHOLDERS),
        *("true", "1e999", "{}", "[]", "sep=", "#N/A", "Row 2:", ".png"),
    ]


READERS: dict[str, tuple[Callable[[bytes], None], list[str]]] = {
    "cards": (
        read_card,
        [json.dumps(SAMPLE[0].to_dict()), *(SAMPLE[:1].format(each) for each in NOTATIONS)],
    ),
    "tables": (read_table, table_samples()),
    "prose": (read_prose, table_samples()),
    "notations": (read_notation, [json.dumps(NOTATION_FIELDS), "\n".join("123_[~(_@=o_RGP")]),
    "packs": (read_pack_cards, pack_samples()),
    "records": (read_record, [record_sample(*each) for each in enumerate(EVERY_RULES)]),
    "rules": (read_rules, [json.dumps(rules.to_dict()) for rules in EVERY_RULES]),
    "sites": (read_record, site_samples()),
}


def main(reader: str, seconds: str = "600") -> None:
    target, samples = READERS[reader]
    with tempfile.TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, sample in enumerate(samples):
            (corpus / str(number)).write_text(sample)
        words.write_text("".join(f'"{word}"\n' for word in known_words()))
        options = [f"-max_total_time={seconds}", f"-timeout={SECONDS_FOR_EACH}"]
        atheris.Setup([sys.argv[0], *options, f"-dict={words}", str(corpus)], target)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
