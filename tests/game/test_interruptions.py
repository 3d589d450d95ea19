"""A signal handler or a forked child, in the middle of a call on a game."""

from support import posix_only, run_python

pytestmark = posix_only

USES = """
import copy, faulthandler, os, pickle, signal, threading
from contextlib import suppress
from setcore import Game, SetError

faulthandler.dump_traceback_later(60, exit=True)
game = Game("official", seed=1)
card, found = game.table[0], game.first_set()
changes = [
    lambda: game.select(card, "north"),
    lambda: game.claim(found),
    lambda: game.claim(found, at=1),
    lambda: game.claim(game.table[:3], "south"),
    game.deal_more,
    game.clear_selection,
    *[game.undo] * 4,
]

def read():
    twin = game.copy()
    saved = pickle.loads(pickle.dumps(game))
    assert saved == twin == Game.from_json(game.to_json()) == copy.deepcopy(game)
    assert saved.view() == twin.view() == game.view()
    assert saved.selected("north") == game.selected("north")
    assert (saved.scores, saved.winners, str(saved)) == (game.scores, game.winners, str(game))
    assert game.reshuffled(1).table == game.table

def is_refused(change):
    try:
        with suppress(SetError):
            change()
    except RuntimeError:
        return True
    return False

def use():
    for change in changes:
        game.view()
        assert not is_refused(change)
"""


def test_a_signal_handler_can_always_read_and_is_refused_a_change_only_during_one():
    code = """
seen = []
def handler(*_):
    read()
    seen.append(is_refused(game.clear_selection))
    assert not seen[-1] or all(map(is_refused, changes))
    signal.setitimer(signal.ITIMER_REAL, 0.001)
signal.signal(signal.SIGALRM, handler)
handler()
while min(seen.count(True), seen.count(False)) < 30:
    use()
signal.signal(signal.SIGALRM, signal.SIG_IGN)
"""
    result = run_python(USES + code)
    assert result.returncode == 0, result.stderr


def test_ctrl_c_leaves_a_game_usable():
    code = """
signal.signal(signal.SIGALRM, signal.default_int_handler)
for _ in range(500):
    with suppress(KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_REAL, 0.0003)
        while True:
            use()
    while game.history:
        game.undo()
read()
"""
    result = run_python(USES + code)
    assert result.returncode == 0, result.stderr


def test_a_forked_child_can_always_read_and_play_on_with_a_copy():
    code = """
def in_a_child():
    if not os.fork():
        signal.alarm(20)
        read()
        game.copy().clear_selection()
        os._exit(10 + all([is_refused(change) for change in changes]))
    return os.waitstatus_to_exitcode(os.wait()[1])
assert in_a_child() == 10
def keep_busy():
    while True:
        with suppress(SetError):
            game.claim(game.table[:3], "south")
            game.undo()
for _ in range(2):
    threading.Thread(target=keep_busy, daemon=True).start()
seen = []
while seen.count(11) < 5:
    seen.append(in_a_child())
    assert seen[-1] in (10, 11), seen
os._exit(0)
"""
    result = run_python(USES + code)
    assert result.returncode == 0, result.stderr


MODULE_USES = """
import csv, faulthandler, os, signal, threading
from setcore import packs
from setcore._core.interning import _LOCK
from setcore._notation.sheets import long_cells_allowed

faulthandler.dump_traceback_later(30, exit=True)
limit, values = csv.field_size_limit(), {"pet": ["cat", "dog", "fish"], "age": ["1", "2", "3"]}

def use(*_):
    assert len(packs.STANDARD.parse("1RSO 2GHD")) == 2
    assert packs.Pack("pets", values) is packs.Pack("pets", values)

def with_the_locks_held(work):
    with long_cells_allowed(), _LOCK.current:
        work()
"""


def test_a_signal_handler_can_read_cards_and_make_packs():
    code = """
signal.signal(signal.SIGALRM, use)
with_the_locks_held(lambda: signal.raise_signal(signal.SIGALRM))
assert csv.field_size_limit() == limit
"""
    result = run_python(MODULE_USES + code)
    assert result.returncode == 0, result.stderr


def test_a_forked_child_can_read_cards_and_make_packs():
    code = """
held = threading.Event()
def hold():
    held.set()
    threading.Event().wait()
threading.Thread(target=with_the_locks_held, args=[hold], daemon=True).start()
held.wait()
if not os.fork():
    signal.alarm(20)
    use()
    os._exit(0)
assert os.wait()[1] == 0
"""
    result = run_python(MODULE_USES + code)
    assert result.returncode == 0, result.stderr
