import io
import sys

import pytest

from setcore._cli import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(command, *more, stdin="", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            assert main([*command.split(), *more]) == status
        except SystemExit as exit:
            assert exit.code == status  # noqa: PT017
        output = capsys.readouterr()
        assert not (output.out if status == 2 else output.err)
        return output.out + output.err

    return run
