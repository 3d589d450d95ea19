import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from setcore import Deck, Table

from support import posix_only, run_cli

pytestmark = posix_only
COMMAND = [sys.executable, "-m", "setcore"]


def on_terminal(*arguments, interrupt_at=None, **environment):
    screen, device = os.openpty()
    import termios

    termios.tcsetwinsize(device, (24, 100))
    usual = {"TERM": "xterm", "NO_COLOR": "", "PYTHONIOENCODING": "utf-8"}
    process = subprocess.Popen(
        [*COMMAND, *arguments],
        stdout=device,
        stderr=device,
        env=os.environ | usual | environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(device)
    shown = b""
    with suppress(OSError):  # how Linux ends a terminal's output
        while chunk := os.read(screen, 4096):
            shown += chunk
            if interrupt_at and interrupt_at in shown:
                process.send_signal(signal.SIGINT)
                interrupt_at = None
    os.close(screen)
    return process.wait(), shown.decode()


@pytest.mark.parametrize(
    ("environment", "has_color", "has_symbols"),
    [
        ({}, True, True),
        ({"NO_COLOR": "1"}, False, True),
        ({"PYTHONIOENCODING": "ascii"}, False, False),
    ],
)
def test_cards_on_a_terminal_read_back(environment, has_color, has_symbols):
    status, shown = on_terminal("deal", "--seed", "é", "--size", "30", **environment)
    assert (status, "\x1b[31m" in shown, "◆" in shown) == (0, has_color, has_symbols)
    assert Table.parse(shown) == Deck.shuffled("é").deal(30)


def test_piped_output_is_plain():
    status, output, _ = run_cli("deal", "--seed", "9" * 5000)
    assert (status, output.isascii(), "\x1b" in output) == (0, True, False)


def test_a_long_count_shows_progress_and_stops():
    status, shown = on_terminal("odds", "21", "--rules", "quads", interrupt_at=b"cards/s")
    assert (status, "Traceback" in shown) == (130, False)


def test_progress_shows_and_ctrl_c_is_quiet(tmp_path):
    status, shown = on_terminal("simulate", "1e12", "--csv", tmp_path / "x", interrupt_at=b"M/")
    assert (status, "Traceback" in shown, list(tmp_path.iterdir())) == (130, False, [])


@pytest.mark.parametrize("arguments", [["deal"], ["deal", "--size", "81", "--json"], ["odds"]])
def test_closed_pipe_is_quiet(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [*COMMAND, *arguments], stdout=writer, stderr=subprocess.PIPE, check=False
    )
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")
