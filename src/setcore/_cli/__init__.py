"""The command line. It uses setcore's public names and `_support` only."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

import setcore

from . import cards, check, deal, odds, play, puzzle, review, simulate, solve
from .options import UsageError

_BAD_INPUT = 2
_INTERRUPTED = 130
_CLOSED_PIPE = 141


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="setcore", description="Deal, solve, study and play the card game SET."
    )
    parser.add_argument("--version", action="version", version=f"setcore {setcore.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in deal, solve, check, puzzle, cards, odds, simulate, review, play:
        name, about = command.__name__.rpartition(".")[2], command.ABOUT
        # Abbreviated flags would be promised too, and a new flag could break them.
        subparser = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            arguments = build_parser().parse_args(argv)
            status: int = arguments.run(arguments) or 0
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return _CLOSED_PIPE
    except (UsageError, setcore.SetError, ImportError, MemoryError) as error:
        return _refuse(str(error) or "out of memory")
    except OSError as error:
        if error.filename is None:
            _discard_output()
        return _refuse(f"{error.filename or 'input or output'}: {error.strerror or error}")
    return status


def _refuse(message: str) -> int:
    print(f"setcore: {message}", file=sys.stderr)
    return _BAD_INPUT


def _discard_output() -> None:
    """Otherwise Python would flush again as it exits, and report the failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
