import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from setcore import Game
from setcore._cli import main

from support import posix_only

has_full_device = pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full")
OLD = {"old": "1RSW 2RSW", "old.png": "old", "old.json": Game(seed=1).to_json()}


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name, text in OLD.items():
        Path(name).write_text(text)


def contents():
    return {path.name: path.read_text("latin-1") for path in Path().iterdir()}


def shell(line):
    script = f'setcore() {{ "$0" -m setcore "$@"; }}; {line}'
    return subprocess.run(
        ["sh", "-c", script, sys.executable], input=b"", capture_output=True, timeout=60
    )


@posix_only
@pytest.mark.parametrize(
    "command",
    [
        "deal --notation old.json --svg old.json",
        "puzzle --notation old.json --html ./old.json",
        "solve old --notation old.json --png old.json",
        "deal --rules old.json --svg old.json",
        "solve old --rules old.json --png ./old.json",
        "simulate 1 --rules old.json --csv old.json",
        "solve - --svg old < old",
        "solve /dev/stdin --svg old < old",
        "solve old --svg /dev/stdout >> old",
        "solve soft --svg old",
        "solve old --svg hard",
        "review - --html ./-",
        "review old.json --html old.json",
    ],
)
def test_input_is_never_an_output(command):
    result = shell(f"ln -s old soft; ln old hard; setcore {command}")
    assert (result.returncode, b"twice" in result.stderr) == (2, True)
    assert contents().items() >= OLD.items()


@posix_only
@pytest.mark.parametrize(
    "command",
    [
        "deal --svg /dev/stdout >> old",
        "deal --svg old >> old",
        "cards --html /dev/stderr 2>> old",
        "puzzle --html /dev/fd/3 3>> old",
        "review old.json --html link 3>> old",
    ],
)
def test_stream_is_appended_to(command):
    assert shell(f"ln -s /dev/fd/3 link; setcore {command}").returncode == 0
    assert Path("old").read_text().startswith(f"{OLD['old']}<")


@posix_only
def test_file_and_text_share_standard_output():
    shell("setcore deal --seed 1 --svg /dev/stdout > new")
    text = Path("new").read_text()
    assert text.startswith("<svg")
    assert "# seed 1" in text.partition("</svg>")[2]


@has_full_device
@pytest.mark.parametrize(
    "command",
    [
        "simulate 10 --csv /dev/full --plot old.png",
        "puzzle --html old --png old.png --svg /dev/full",
        "deal --svg old --png new.png > /dev/full",
        "cards --html old > /dev/full",
    ],
)
def test_failed_write_replaces_nothing(command):
    assert shell(f"setcore {command}").returncode == 2
    assert contents() == OLD


@pytest.mark.parametrize("refused", ["old", "old.png", "new"])
def test_failed_rename_is_undone(refused, monkeypatch):
    def replace(source, target, rename=Path.replace):
        if refused in (source.name, target.name):
            raise PermissionError(errno.EACCES, "in use")
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    assert main(["puzzle", "--svg", "new", "--png", "old.png", "--html", "old"]) == 2
    assert contents() == OLD


def test_success_leaves_only_the_outputs():
    assert main(["puzzle", "--svg", "old", "--png", "old.png", "--html", os.devnull]) == 0
    assert {name for name, text in contents().items() if text != OLD[name]} == {"old", "old.png"}


@posix_only
def test_closed_pipe_still_gets_its_files():
    shell("setcore deal --size 81 --json --svg old | true")
    assert Path("old").read_text().startswith("<svg")


@has_full_device
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("simulate 10 2>&- > /dev/null", 0),
        ("odds 3 <&- >&- 2>&-", 0),
        ("check 1RSW 2RSW 3GSW >&-", 1),
        ("check 1RSW 2RSW 3RSW > /dev/full 2>&1", 2),
        ("--version > /dev/full", 2),
        ("deal --size 99 2>&-", 2),
        ("deal --wrong 2> /dev/full", 2),
        ("solve titled 2> /dev/full > /dev/null", 0),
        ("solve - <&-", 2),
    ],
)
def test_status_with_streams_closed_or_full(command, status, unbuffered):
    Path("titled").write_text("My table:\n1RSW 2RSW")
    result = shell(f"export PYTHONUNBUFFERED={unbuffered}; setcore {command}")
    assert (result.returncode, result.stdout, b"Traceback" in result.stderr) == (status, b"", False)


@pytest.mark.parametrize(
    "name", ["old/", "new/", "old/.", pytest.param("missing/../old", marks=posix_only)]
)
def test_a_name_that_no_file_can_have_replaces_nothing(name, capsys):
    assert main(["deal", "--svg", name]) == 2
    assert "cannot write" in capsys.readouterr().err
    assert contents() == OLD
