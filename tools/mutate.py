"""Breaks a copy of the code in one way at a time, and checks that a test fails each time.

Run it in an environment that has setcore[test], Cython and setuptools. Arguments choose files by
part of their name.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
CORE, BATCH, GAME = "tests/core", "tests/batch", "tests/game"
GAMES, ODDS, PACKS = "tests/simulation/test_tallies.py", "tests/odds", "tests/packs"

# For each file, the tests that should notice, and each right text with a wrong one.
FAULTS = {
    "card_base.pyx": (CORE, {"return a is not b and ": "return "}),
    "streams.pyx": (CORE, {'b"int:%x"': 'b"int:%d"', "number or start == 20": "number"}),
    "pair_search.pyx": (CORE, {"(6 - a // place % 3 -": "(6 + a // place % 3 +"}),
    "pair_search.pxd": (
        CORE,
        {"count += k > j": "count += k > i", "- 40 * missing": "- 39 * missing"},
    ),
    "vector/stream.h": (
        CORE,
        {
            "pair < 4": "pair < 5",
            "remainder >= 0x10000 % bound": "1",
            "attempt << 8": "attempt << 9",
        },
    ),
    "one_deal/places.h": (CORE, {"place >= draws": "place > draws"}),
    "one_deal/places_avx2.h": (CORE, {"!_mm256_testz_si256(shortfalls, shortfalls)": "0"}),
    "one_deal/sha256.h": (CORE, {"left < 56": "left < 57"}),
    "engine.pxd": (GAME, {"(state.size // state.rules.deal_size + 1) * ": "state.size + "}),
    "engine.pyx": (
        GAME,
        {
            "cut = min(length, state.rules.table_size)": "cut = 0",
            "old != state.rules.chain": "old > state.rules.chain",
            "FOUND_BEFORE if find else SCORES": "SCORES",
            "holes[count - 1] >= cut": "holes[count - 1] > cut",
            "max(state.size - count, state.rules.table_size)": "state.rules.table_size",
            "state.old = size if state.rules.chain else 0": "state.old = 0",
        },
    ),
    "match_search.pyx": (
        f"{GAME} {PACKS}",
        {
            "count += k > j": "count += k > i",
            " or direction_of(a, b) == direction_of(c, d)": "",
            "key = key_with[opposite[k]]": "key = key_with[spread[k]]",
            "if is_dense or k > j": "if is_dense",
            "ids[0] ^ ids[1] == ids[2] ^ ids[3]": "ids[0] + ids[1] == ids[2] + ids[3]",
        },
    ),
    "game_rows.pyx": (
        "tests/batch/test_games.py",
        {"row.has_previous = False": "pass", "signs >= 0 and ": "", "few + search.passed": "few"},
    ),
    "line_search.pyx": (
        "tests/analysis/test_best_line.py",
        {
            "step.skipped + WINDOW)": "step.skipped + 2 * WINDOW)",
            "key.rest |= <uint64_t>state.previous[i] << 8 * rank": "pass",
            "left == size and self.ends_in_a_set": "left == size",
        },
    ),
    "simulator.pyx": (
        GAMES,
        {
            "first + done, PURPOSE_POLICY": "first, PURPOSE_POLICY",
            "games.start += games.count": "pass",
        },
    ),
    "joins.pxd": (
        GAME,
        {"first_from[last_place + 1]": "first_from[last_place]", "files + join.keys": "files"},
    ),
    "searches.pxd": (GAME, {"search.sets[0] <= find.set": "search.sets[0] < find.set"}),
    "game_state.pyx": (GAME, {"self.first is None and ": ""}),
    "deck_base.pyx": (CORE, {"deck.settled = deck.top": "deck.settled = 0"}),
    "game_base.pyx": (
        GAME,
        {
            'b"" if after.finds is not None else ids[:size]': 'b""',
            "self.scores.copy()": "self.scores",
        },
    ),
    "table_search.pyx": (PACKS, {" and not memchr(ids, id, table.size)": ""}),
    "repeat_search.pyx": (PACKS, {" and row[k] != row[j]": ""}),
    "loops/streams.h": (
        CORE,
        {", carry);": ", vec_splat(0));", "if (!doubts[lane]) continue;": "continue;"},
    ),
    "loops/shuffle.h": (BATCH, {"earlier >= 0": "earlier > 0", "i >= 0; i--": "i > 0; i--"}),
    "loops/transpose.h": (BATCH, {"pass < 4": "pass < 3"}),
    "loops/widths.h": (BATCH, {"all_bits <= 0xFF": "1"}),
    "matches/patterns.h": (BATCH, {"GAP_PATTERN = 0x01": "GAP_PATTERN = 0x00"}),
    "matches/wide_set.h": (BATCH, {"vec_equal(a->first, b->first)": "mask_none()"}),
    "matches/ultra.h": (BATCH, {"vec_min(forward, backward)": "forward"}),
    "loops/threes.h": (BATCH, {"int b = a + 1;": "int b = a + 2;", "b) & 2": "b) & 0"}),
    "loops/fours.h": (BATCH, {"if (has_gaps) sets": "if (0) sets"}),
    "loops/search.h": (BATCH, {"b = size - SET_SIZE + 1": "b = size - SET_SIZE"}),
    "loops/scan.h": (
        BATCH,
        {
            "j = 0; j < i": "j = 1; j < i",
            "1, allowed.id_limit + 1)": "1, allowed.id_limit + 2)",
            "0, allowed.id_limit)": "0, allowed.id_limit + 1)",
            "counts[row] += bytes[row]": "counts[row] = bytes[row]",
        },
    ),
    "table_rows.pyx": (BATCH, {" or seen[id]": "", "    PyErr_CheckSignals()": "    pass"}),
    "vector/loops/search.h": (GAMES, {"last < to; last++)": "last < to - 1; last++)"}),
    "loops/choose.h": (
        GAMES,
        {
            "COUNT_BIAS + 1": "COUNT_BIAS",
            "vec_greater(turn->size, vec_splat(last))": "mask_all()",
            "vec_splat(i + 1), turn->size": "vec_splat(i), turn->size",
        },
    ),
    "loops/simulate.h": (
        GAMES,
        {
            "vec_sub(turn->size, vec_splat(SET_SIZE))": "vec_splat(0)",
            "1 - (later - n)]": "1]",
            "mask_and_not(looking, settled)": "settled",
        },
    ),
    "policies.pxd": (
        GAMES,
        {"kind < choice.kind": "kind > choice.kind", "if from_the_end": "if 0"},
    ),
    "tallies.pyx": (GAMES, {"slot.tables = 0": "pass"}),
    "canonical_form.pyx": (ODDS, {"bits, True": "bits, False", "next_depth < depth": "False"}),
    "layer_classes.pyx": (ODDS, {"keeps |= image == index": "keeps = image == index"}),
    "third_layer.pyx": (
        ODDS,
        {"second < last": "second <= last", "before + pair.own_sets": "before"},
    ),
    "point_search.pyx": (ODDS, {"for part in range(3)": "for part in range(2)"}),
    "_puzzles.py": (ODDS, {"canonical_form.first_member(ids)": "ids"}),
}


def passes(copy: Path, tests: str) -> bool:
    # The untuned build has the same logic, and compiles in seconds.
    environment = os.environ | {"PYTHONPATH": "src", "CFLAGS": "-DSETCORE_SMALL_CODE"}

    def run(*arguments: str) -> int:
        command = [sys.executable, "-B", *arguments]
        done = subprocess.run(command, cwd=copy, env=environment, capture_output=True, timeout=900)
        return done.returncode

    if run("setup.py", "build_ext", "--inplace"):
        raise SystemExit("the copy does not build")
    return run("-m", "pytest", "-x", *tests.split()) == 0


def main(*chosen: str) -> None:
    survivors = 0
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "setcore")
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "*.so"))
        files = {
            name: each
            for name, each in FAULTS.items()
            if any(part in name for part in chosen or [""])
        }
        if not passes(
            copy, " ".join({path for tests, _ in files.values() for path in tests.split()})
        ):
            raise SystemExit("the tests fail before anything is broken")
        for name, (tests, faults) in files.items():
            [path] = (copy / "src").rglob(name)
            source = path.read_text()
            for right, wrong in faults.items():
                if source.count(right) != 1:
                    raise SystemExit(f"{name} must have {right!r} exactly once")
                path.write_text(source.replace(right, wrong))
                survived = passes(copy, tests)
                survivors += survived
                print("SURVIVED" if survived else "caught  ", f"{name}: {right}", flush=True)
            path.write_text(source)
    sys.exit(bool(survivors))


if __name__ == "__main__":
    main(*sys.argv[1:])
