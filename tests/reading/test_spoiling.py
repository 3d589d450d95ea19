"""A valid file with one spoilt cell or line is refused, or gives the cards that a person sees."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import SetError, Table, packs

from support.own_packs import ZOO

JUNK = ["?", "", "-", "blurred", "unknown", "#N/A", "n/a", "x", "7", "0.5", "back.png", "2-3"]


def lines(form, between=" ", top=()):
    def written(names, rows):
        body = [form.format(n=n, card=between.join(row)) for n, row in enumerate(rows, 1)]
        return "\n".join([*(line.format(names=between.join(names)) for line in top), *body])

    return written


def objects(names, rows):
    return [dict(zip(names, row)) for row in rows]


LAYOUTS = {
    "lines": lines("{card}"),
    "titled": lines("{card}", top=["Monday", ""]),
    "numbered": lines("{n}. {card}", top=["Monday"]),
    "signed": lines("#{n} {card}"),
    "labelled": lines("Card {n}: {card}"),
    "bullets": lines("- {card}", ", "),
    "no header": lines("{card}", ";"),
    "sheet": lines("{card}", ",", ["{names}"]),
    "sheet with row numbers": lines("{n}\t{card}\tseen", "\t", ["Monday", "row\t{names}\tnote"]),
    "labels": lines("{n}.png,{card},0.9", "-", ["file,label,confidence"]),
    "Markdown": lines("|{card}|", "|", ["|{names}|", "|---|---|"]),
    "JSON labels": lambda names, rows: json.dumps([" ".join(row) for row in rows]),
    "JSON objects": lambda names, rows: json.dumps({"cards": objects(names, rows)}),
    "JSON Lines": lambda names, rows: "\n".join(map(json.dumps, objects(names, rows))),
}
UNMARKED = {"lines", "titled", "bullets", "no header", "sheet", "Markdown"}


def spoilings(row, column, other):
    """Each spoilt row, and whether a person would still see its card there."""
    word = row[column]
    for cell in [
        *JUNK,
        f"{word}?",
        f"{word} or {word}",
        f"not {word}",
        f"{word}q",
        other[column - 1],
    ]:
        yield [*row[:column], cell, *row[column + 1 :]], False
    for junk in JUNK:
        yield [junk], False
    yield [*row[:column], word.upper(), *row[column + 1 :]], True
    yield [f"#{row[0]}", *row[1:]], True
    yield row[:-1], False


@pytest.mark.parametrize("layout", LAYOUTS)
@given(st.sampled_from([packs.STANDARD, packs.MEGA, packs.QUADS, ZOO]), st.randoms(), st.data())
def test_one_spoilt_row(layout, pack, random, data):
    table = Table(random.sample(list(pack.cards), 4))
    rows = [[str(card[name]) for name in pack.attributes] for card in table]
    assert pack.parse(LAYOUTS[layout](pack.attributes, rows)) == table

    n, column = random.randrange(4), random.randrange(len(pack.attributes))
    spoilt, is_seen = data.draw(st.sampled_from(list(spoilings(rows[n], column, rows[n - 1]))))
    text = LAYOUTS[layout](pack.attributes, [*rows[:n], spoilt, *rows[n + 1 :]])
    try:
        read = pack.parse(text)
    except SetError:
        return
    if is_seen:
        assert read == table, text
    else:  # only a line that is wiped clean may go
        assert (spoilt in ([""], ["-"]), list(read)) == (True, [*table[:n], *table[n + 1 :]]), text
        assert layout in UNMARKED, text
