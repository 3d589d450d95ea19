"""The vector C under other compilers and CPUs, against this CPU's answers, which have an oracle."""

import platform
import subprocess
import sys
from dataclasses import replace
from functools import cache
from hashlib import sha256
from itertools import chain, product

import numpy as np
import pytest

from setcore import Rules, batch, simulate
from setcore._kernel import backends

from support import ROOT, seeds_port, tool

pytestmark = [
    pytest.mark.platforms,
    pytest.mark.skipif(
        (sys.platform, platform.machine()) != ("linux", "x86_64"),
        reason="uses x86-64 Linux's tools",
    ),
]

KERNEL = ROOT / "src" / "setcore" / "_kernel"
SOURCES = [ROOT / "tests" / "project" / "c" / "harness.c", *KERNEL.glob("vector/**/*.c")]
STRICT = ["-std=c11", "-Wall", "-Wextra", "-Werror", f"-I{KERNEL}"]

# As in harness.c.
START, SCANNED, ROWS, GAMES, DEALS = 0xFFFFFFF0, 128, 144, 203, 300
POLICIES = "random", "first", "most-alike"
# For each rule set: its LaneMatch, and the largest table that those lanes scan, and deal.
LANES = {
    "standard": (0, 39, 39),
    "mega": (1, 39, 39),
    "ultra": (2, 24, 13),
    "quads": (3, 24, 19),
    "big-quads": (3, 24, 19),
}


def scanned(rules, size, has_gaps):
    tables = batch.deal(ROWS, size, rules=rules, seed=1, start=START)
    numbers = [*tables.ravel().tolist(), SCANNED]
    if has_gaps:
        tables.ravel()[::7] = -1
    for ask in batch.count_sets, batch.has_set:
        numbers += ask(tables[:SCANNED], rules=rules).astype(int).tolist()
    numbers += batch.first_positions(tables[:SCANNED], rules=rules).astype("u1").ravel().tolist()
    if rules.set_size == 3:
        found = batch.find_positions(tables[:SCANNED], rules=rules)
        numbers += np.column_stack(found).ravel().tolist()
    return [*numbers, 64]


def played(rules, policy):
    records = simulate(GAMES, rules=rules, policy=policy, seed=1, start=START).to_records()
    return [number for record in records for number in record.values()]


@cache
def answers():
    """The numbers that the harness should print, for each job."""
    jobs = {}
    for name, (match, most_scanned, most_dealt) in LANES.items():
        rules = Rules.named(name)
        cards = len(rules.cards)
        for size, width, gaps in product([4, rules.table_size, most_scanned], [1, 2, 4, 8], [0, 1]):
            if cards < 256 or (width > 1 and not gaps):  # or no byte is left for a gap or a bad id
                jobs["scan", match, cards, size, width, gaps] = scanned(rules, size, gaps)
        for size, deal_size in (rules.table_size, 3), (5, 1), (most_dealt, 2):
            sized = replace(rules, table_size=size, deal_size=deal_size, max_table=size)
            for number, policy in enumerate(POLICIES[: 3 if rules.set_size == 3 else 2]):
                jobs["play", match, cards, size, deal_size, number] = played(sized, policy)
        for size in 1, 12, 16:
            tables = batch.deal(DEALS, size, rules=rules, seed=1, start=START)
            jobs["deal", cards, size, 0, 0, 0] = tables.ravel().tolist()
    for length in 0, 1, 55, 56, 63, 64, 119, 120, 256:
        jobs["hash", length, 0, 0, 0, 0] = list(sha256(bytes(range(length))).digest())
    return jobs


def build(compiler, flags, folder):
    program = folder / "harness"
    subprocess.run([tool(compiler), *STRICT, *flags, *SOURCES, "-o", program], check=True)
    return program


@pytest.mark.parametrize(
    ("compiler", "flags", "emulator", "names"),
    [
        ("clang", ["-O3"], None, backends.usable()),
        (
            "gcc",
            ["-O1", "-DSETCORE_NO_INTRINSICS", "-DSETCORE_SMALL_CODE"],
            None,
            backends.usable(),
        ),
        ("gcc", ["-O1", "-DSETCORE_EMULATE", "-Wno-psabi"], None, ["portable", "avx2", "avx512"]),
        ("aarch64-linux-gnu-gcc", ["-O3", "-static"], "qemu-aarch64", ["portable"]),
    ],
    ids=["clang", "plain C", "SIMDe", "ARM"],
)
def test_same_deals_counts_and_games(compiler, flags, emulator, names, tmp_path):
    command = [tool(emulator)] if emulator else []
    command.append(build(compiler, flags, tmp_path))
    given = " ".join(map(str, chain(seeds_port.key(1), *answers())))
    lines = subprocess.check_output(command, input=given, text=True).splitlines()
    for (job, name), line in zip(product(answers(), names), lines, strict=True):
        assert line.split() == [name, *map(str, answers()[job])], job


@pytest.mark.parametrize(("cpu", "name"), [("Nehalem", "portable"), ("Haswell", "avx2")])
def test_package_runs_on_an_older_cpu(cpu, name, monkeypatch):
    monkeypatch.delenv("SETCORE_BACKEND", raising=False)
    monkeypatch.setenv("OPENBLAS_CORETYPE", "Nehalem")  # NumPy's must not be set for the real CPU
    code = (
        "from setcore import *; import setcore\n"
        "print(setcore.batch.count_sets(setcore.batch.deal(99, seed=1)).tolist())\n"
        "print(simulate(99, seed=1).leftover, make_puzzle(9, 12, seed=1).ids)\n"
        "print(Game('ghost', seed=1).find_sets(), setcore.geometry.greedy_cap([0] * 27).tolist())\n"
        "print(Deck.shuffled(1).deal(12).ids, simulate(99, rules='quads', seed=1).leftover)\n"
        "print(backend())"
    )
    command = [sys.executable, "-c", code]
    here = subprocess.check_output(command, text=True).splitlines()
    there = subprocess.check_output([tool("qemu-x86_64"), "-cpu", cpu, *command], text=True)
    assert there.splitlines() == [*here[:-1], name]
