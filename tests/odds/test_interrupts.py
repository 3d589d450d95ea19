"""Ctrl-C in the kernel's searches."""

from support import interrupted_in, posix_only

pytestmark = posix_only


def test_many_repeats_of_one_set():
    # The first position starts every set.
    setup = "a, b, c = setcore.Deck().deal(3); row = [a] + [b, c] * 1200"
    call = "setcore.find_positions(row, allow_repeats=True)"
    assert interrupted_in(setup, call) == "repeat_search.pyx"


def test_classes_of_hands():
    setup = "from setcore.odds._classes import hand_classes; hand_classes(81, 12)"
    assert interrupted_in(setup, "hand_classes(81, 13)") == "canonical_form.pyx"


def test_a_search_with_slow_steps():
    setup = """
from setcore._kernel.puzzle_search import Finder
finder = Finder(setcore.packs.STANDARD, "ghost", bytes(range(81)), bytes(32))
"""
    assert interrupted_in(setup, "finder.search(0, 50, 5, 10**4)") == "puzzle_search.pyx"
