"""Each limit in the manual, from both sides, in a process with little memory and time."""

import pytest

from support import measures_memory, run_python

PRELUDE = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (120, 120))

import io, json, os
import numpy as np
from setcore import *
from setcore import analysis, batch, geometry, packs
from setcore._cli import main

def notation(symbol):
    shading = {"s": "solid", "t": "striped", "e": "open"}
    return dict(
        order=["number", "color", "shading", "shape"], number={symbol: 1, "2": 2, "3": 3},
        color={each[0]: each for each in Color}, shape={each[0]: each for each in Shape},
        shading=shading,
    )

def command(*arguments):
    if main(arguments):
        raise SetError

def notation_file(size):
    open("own.json", "w").write(json.dumps(notation("1")).ljust(size))
    command("deal", "--notation", "own.json")

def long_record(moves):
    record = json.loads(Game(deck=Deck()).to_json())
    move = {"move": "claim", "player": "", "cards": [0, 1, 3], "outcome": "wrong"}
    return json.dumps(record | {"moves": [move] * moves})
"""
LIMITS = {
    "Table.parse('# abc\\n' * (n // 6 - 1) + '1RSW'.ljust(6 + n % 6))": 1_000_000,
    "Table.read(io.BytesIO(b'1RSW'.rjust(n)))": 1_000_000,
    "Notation(**notation('x' * n))": 32,
    "notation_file(n)": 100_000,
    "Palette(red=('red', 'x' * n), purple=('blue', 'b'), green=('green', 'c'))": 100,
    "find_positions([None] * n)": 10_000,
    "batch.count_sets([[-1] * n])": 81,
    "Game(seed=1, index=n)": 2**64 - 1,
    "simulate(100_000, workers=n)": 1024,
    "Game.from_json(long_record(n))": 100_000,
    "Game.from_json(Game().to_json().ljust(n))": 16_000_000,
    "command('puzzle', '--count', str(n), '--html', os.devnull)": 1000,
    "Deck().deal(1).to_svg(labels=['x' * n])": 40,
    "Card.from_id(0).to_png(scale=n)": 57,  # 150 by 100 pixels at first
    "Table(Deck()).boxes(scale=1 / n)": 100,
    "analysis.best_line(Game(seed=1), limit=n)": 100_000_000,
    "analysis.read_game(Game().to_json().ljust(n))": 16_000_000,
    "packs.MEGA.parse('0'.rjust(n), 'id')": 1_000_000,
    "command('deal', '--rules', 'ghost', '--size', str(n))": 46,
    "command('deal', '--rules', 'big-quads', '--size', str(n))": 125,
    "Rules(pack=packs.MEGA, table_size=n, max_table=n, puzzle=True)": 144,
    "Rules(pack=packs.QUADS, match='quad', table_size=n, max_table=n, puzzle=True)": 42,
    "Rules(pack=packs.BIG_QUADS, match='quad', table_size=n, max_table=n, puzzle=True)": 60,
    "Rules(pack=packs.MEGA, match='ultra', table_size=n, max_table=n, puzzle=True)": 24,
    "Game(Rules(deal_size=n)).first_set()": 21,
    "packs.Pack('x' * n, {'k': (1, 2, 3)})": 40,
    "packs.Pack('p', {'k': ('x' * n, 2, 3)})": 40,
    "find_positions(packs.QUADS.cards[:1] + (None,) * (n - 1))": 1000,
    "geometry.is_cap(np.eye(n, dtype=int))": 32,
    "geometry.greedy_cap(np.zeros(3**n, np.int8))": 14,
    "Game(Rules(table_size=n, max_table=n, match='ghost')).first_set()": 81,
    "Game(Rules(table_size=n, max_table=n, match='ghost', puzzle=True)).find_sets()": 24,
}


@pytest.mark.slow
@measures_memory
@pytest.mark.parametrize("call", LIMITS)
def test_limit(call, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    steps = (
        f"n = {LIMITS[call]}\n{call}\nn += 1\ntry:\n  {call}\nexcept SetError:\n  print('refused')"
    )
    result = run_python(PRELUDE + steps, OPENBLAS_NUM_THREADS="1")
    assert result.stdout.endswith("refused\n"), result.stderr
