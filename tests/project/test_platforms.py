"""The vector C under other compilers and CPUs, against this CPU's answers, which have an oracle."""

import platform
import subprocess
import sys
from functools import cache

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
SOURCES = [ROOT / "tests" / "project" / "c" / "harness.c", *KERNEL.glob("vector/*.c")]
STRICT = ["-std=c11", "-Wall", "-Wextra", "-Werror", f"-I{KERNEL}"]
START = 0xFFFFFFF0


@cache
def expected():
    numbers = []
    for size in range(3, 40, 9):
        tables = batch.deal(131, size, seed=1, start=START)
        numbers += tables.ravel().tolist()
        tables.ravel()[::7] = -1
        answers = [ask(tables) for ask in (batch.count_sets, batch.has_set, batch.first_positions)]
        numbers += [*np.column_stack(answers).ravel().tolist(), 1]
    for policy in "random", "first", "most-alike":
        for size in 12, 25:
            rules = Rules(table_size=size, max_table=81)
            records = simulate(203, rules=rules, policy=policy, seed=1, start=START).to_records()
            numbers += [number for record in records for number in record.values()]
    return list(map(str, numbers))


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
    command += [build(compiler, flags, tmp_path), *map(str, seeds_port.key(1))]
    lines = [line.split() for line in subprocess.check_output(command, text=True).splitlines()]
    assert [line[0] for line in lines] == names
    for name, *numbers in lines:
        assert numbers == expected(), name


@pytest.mark.parametrize(("cpu", "name"), [("Nehalem", "portable"), ("Haswell", "avx2")])
def test_package_runs_on_an_older_cpu(cpu, name, monkeypatch):
    monkeypatch.delenv("SETCORE_BACKEND", raising=False)
    monkeypatch.setenv("OPENBLAS_CORETYPE", "Nehalem")  # NumPy's must not be set for the real CPU
    code = (
        "from setcore import *; import setcore\n"
        "print(setcore.batch.count_sets(setcore.batch.deal(99, seed=1)).tolist())\n"
        "print(simulate(99, seed=1).leftover, make_puzzle(9, 12, seed=1).ids)\n"
        "print(Game('ghost', seed=1).find_sets(), setcore.geometry.greedy_cap([0] * 27).tolist())\n"
        "print(backend())"
    )
    command = [sys.executable, "-c", code]
    here = subprocess.check_output(command, text=True).splitlines()
    there = subprocess.check_output([tool("qemu-x86_64"), "-cpu", cpu, *command], text=True)
    assert there.splitlines() == [*here[:-1], name]
