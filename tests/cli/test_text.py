import errno
import io
import json
import socket
import sys
from contextlib import suppress

import pytest

from setcore import Deck, Table, packs
from setcore._cli import main

from support import posix_only, run_cli

C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


class Console(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def notation(tmp_path):
    path = tmp_path / "own.json"
    pack = packs.STANDARD
    symbols = {name: dict(zip("◆é3", pack.values(name))) for name in pack.attributes}
    path.write_text(json.dumps({"order": pack.attributes, **symbols}))
    return path


@pytest.mark.parametrize(
    "command",
    [
        "solve {}",
        "review {}",
        "deal {}",
        "deal --seed {}",
        "deal --notation {}.json",
        "deal --rules {}",
        "deal --rules {}.json",
        "deal --svg {}/a",
        "check {} {}",
        "simulate 1 --seed {} --plot a.png",
        "simulate 1 --policy {}",
        pytest.param("cards --html {}", marks=posix_only),
        pytest.param("puzzle --count 2 --seed {} --html {}", marks=posix_only),
    ],
)
def test_control_characters_are_escaped(command, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with suppress(SystemExit):
        main([each.format("a\x1b[2J\x9b\u202e\nb") for each in command.split()])
    shown = "".join(capsys.readouterr())
    assert shown.replace("\n", "").isprintable()
    assert "\nb" not in shown


@posix_only
@pytest.mark.parametrize("seed", ["é", "\udcff◆"])
def test_seed_in_the_c_locale(seed):
    _, output, _ = run_cli("deal", "--seed", seed, **C_LOCALE)
    assert Table.parse(output) == Deck.shuffled(seed).deal(12)


@pytest.mark.parametrize("environment", [C_LOCALE, {"PYTHONIOENCODING": "cp1252"}])
def test_piped_output_is_utf8_and_reads_back(notation, environment):
    _, dealt, _ = run_cli("deal", "--seed", 1, "--notation", notation, **environment)
    assert "◆" in dealt
    _, read, _ = run_cli("solve", "-", "--notation", notation, stdin=dealt.encode(), **environment)
    assert Table.parse(read) == Deck.shuffled(1).deal(12)
    cards = [line.partition(". ")[2] for line in dealt.splitlines() if "◆" in line][:2]
    assert run_cli("check", "--notation", notation, *cards, **environment)[0] == 0


@pytest.mark.parametrize("is_modern", [False, True])
def test_color_on_windows(is_modern, monkeypatch):
    for name in "NO_COLOR", "TERM", "TERM_PROGRAM", "WT_SESSION":
        monkeypatch.delenv(name, raising=False)
    if is_modern:
        monkeypatch.setenv("WT_SESSION", "1")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", console := Console(io.BytesIO(), "utf-8"))
        patch.setattr(sys, "platform", "win32")
        main(["check", "1RSD", "2RSD"])
    shown = console.buffer.getvalue().decode()
    assert ("◆" in shown, "\x1b" in shown) == (True, is_modern)


def test_closed_pipe_as_windows_reports_it(capsys, monkeypatch):
    class Pipe(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Pipe())
        assert main(["deal"]) == 141
    assert not capsys.readouterr().err


def test_busy_port_as_windows_reports_it(capsys, monkeypatch):
    def bind(self, address):
        raise OSError(10048, "Only one usage is permitted")

    pytest.importorskip("uvicorn")
    monkeypatch.setattr(socket.socket, "bind", bind)
    assert main(["play", "--no-browser", "--port", "0"]) == 2
    assert "port 0: Only one usage is permitted; choose" in capsys.readouterr().err
