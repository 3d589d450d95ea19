"""Reading takes time in proportion to the input's length."""

import gc
import time
from contextlib import suppress
from functools import partial

import pytest

from setcore import SetError, Table, find_cards

from support.long_inputs import SHAPES
from support.writing import CONTEST

# Ten times the input takes 10 times as long if time is linear, and 100 times if it is quadratic.
MOST_GROWTH = 40
# Some systems count processor time in steps about this long.
CLOCK_STEP = 0.005
READERS = Table.parse, partial(Table.parse, notation="id"), partial(find_cards, notation=CONTEST)


def processor_time(read, text):
    gc.disable()  # or it would charge for whatever other tests left behind
    began = time.process_time()
    try:
        with suppress(SetError):
            read(text)
        return time.process_time() - began
    finally:
        gc.enable()


def grows_linearly(read, shape, length):
    """Compares the reader with itself, several times if need be: noise passes, and growth stays."""
    short, long = shape(length // 10), shape(length)
    return any(
        processor_time(read, long) < MOST_GROWTH * max(processor_time(read, short), CLOCK_STEP)
        for _ in range(4)
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", SHAPES)
def test_from_10_kb_to_100_kb(name):
    for read in READERS:
        assert grows_linearly(read, SHAPES[name], 100_000)


@pytest.mark.slow
@pytest.mark.parametrize("name", list(SHAPES)[::8])
def test_from_100_kb_to_1_mb(name):
    for read in Table.parse, find_cards:
        assert grows_linearly(read, SHAPES[name], 1_000_000)


@pytest.mark.slow
def test_quadratic_time_is_noticed():
    def spin(text):
        end = time.process_time() + (len(text) / 1000) ** 2
        while time.process_time() < end:
            pass

    assert not grows_linearly(spin, "a".__mul__, 1000)
