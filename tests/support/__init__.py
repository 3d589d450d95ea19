"""What the tests share."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import strategies as st

from setcore import Card

from .oracle import positions

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"

# Twenty cards without a set: a quadric, less its center.
CAP = [i for i in range(1, 81) if ((i // 27) ** 2 + (i // 9) ** 2 + i // 3 * i) % 3 == 0]


def cards(ids):
    return [Card.from_id(i) for i in ids]


def deck_starting(ids):
    return cards([*ids, *(i for i in range(81) if i not in ids)])


def id_lists(smallest=0, largest=81):
    return st.tuples(st.permutations(range(81)), st.integers(smallest, largest)).map(
        lambda drawn: drawn[0][: drawn[1]]
    )


def run_python(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )


def unavailable(reason):
    """Skips a test for want of a tool, except in CI, which must have them all."""
    if os.environ.get("SETCORE_REQUIRE_TOOLS"):
        pytest.fail(reason)
    pytest.skip(reason, allow_module_level=True)


def library(name):
    """Imports a library that has no wheel for some of setcore's platforms."""
    if not importlib.util.find_spec(name):
        unavailable(f"{name} is not installed")
    return importlib.import_module(name)


def tool(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or unavailable(f"{names[0]} is not on PATH")


posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals or limits")
measures_memory = pytest.mark.skipif(
    sys.platform != "linux" or "SETCORE_SANITIZE" in os.environ,
    reason="reads Linux's memory figures, which a sanitizer inflates",
)


def interrupted(setup, call, after=""):
    """Sends Ctrl-C during a call that would take minutes, and returns what `after` prints."""
    result = run_python(
        f"import os, signal, threading, time, setcore\n{setup}\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)); timer.start()\n"
        "signal.alarm(60)\n"
        f"try:\n    {call}\nexcept KeyboardInterrupt:\n    timer.join()\n"
        "else:\n    raise SystemExit('the call finished')\n"
        # A pool does not join a thread that Ctrl-C catches starting, but that ends with its chunk.
        "deadline = time.monotonic() + 5\n"
        "while threading.active_count() > 1:\n"
        f"    assert time.monotonic() < deadline; time.sleep(0.01)\n{after}"
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def interrupted_in(setup, call):
    """The file that notices Ctrl-C early in a call. A kernel that never looks is not named.

    The signal comes from the system, since a thread could not send it while the GIL is held.
    """
    result = run_python(
        f"import signal, traceback, setcore\n{setup}\n"
        "signal.signal(signal.SIGPROF, signal.default_int_handler)\n"
        "signal.setitimer(signal.ITIMER_PROF, 0.02)\n"
        f"try:\n    {call}\nexcept KeyboardInterrupt as interrupt:\n"
        "    print(traceback.extract_tb(interrupt.__traceback__)[-1].filename)",
        OPENBLAS_NUM_THREADS="1",
    )
    assert result.returncode == 0, result.stderr
    return Path(result.stdout.strip()).name


def memory_growth(setup, call):
    """By how many bytes a call raises the peak memory of a fresh process."""
    result = run_python(
        f"import re, setcore\n{setup}\n"
        "peak = lambda: int(re.search(r'VmHWM:\\s*(\\d+)', open('/proc/self/status').read())[1])\n"
        f"before = peak()\n{call}\nprint(1024 * (peak() - before))"
    )
    assert result.returncode == 0, result.stderr
    return int(result.stdout)


def run_cli(*arguments, stdin=b"", **environment):
    result = subprocess.run(
        [sys.executable, "-m", "setcore", *map(str, arguments)],
        input=stdin,
        env=os.environ | environment,
        capture_output=True,
        timeout=300,
        check=False,
    )
    output, errors = (
        each.decode().replace(os.linesep, "\n") for each in (result.stdout, result.stderr)
    )
    return result.returncode, output, errors


def deck_growing_to(size):
    """A deck whose first set shows at this size: 15, 18 or 21."""
    cap = CAP[: size - 3]
    third = next(id for id in range(81) if id not in cap and positions([*cap, id]))
    return deck_starting([*cap, third])


json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 90) | st.floats(-9, 9) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=8,
)


def counted_sizes(smallest):
    """The sizes of hand that are counted exactly, marked by how long that takes."""
    marks = dict.fromkeys(range(16, 19), pytest.mark.slow)
    marks |= dict.fromkeys(range(19, 22), pytest.mark.exhaustive)
    return [pytest.param(size, marks=marks.get(size, ())) for size in range(smallest, 22)]
