"""The command line. It uses setcore's public names and `_support` only."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

import setcore

from . import cards, check, deal, odds, play, puzzle, review, simulate, solve
from .errors import BAD_INPUT, UsageError
from .files import saving
from .terminal import is_closed_pipe, printable, standard_streams, tell

_INTERRUPTED = 130
_CLOSED_PIPE = 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        with suppress(OSError):  # which early releases of Python 3.11 let through
            super().error(printable(message))
        raise SystemExit(BAD_INPUT)

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        sys.stdout.flush()  # so that help which cannot be written is a failure
        super().exit(status, message)


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="setcore", description="Deal, solve, study and play the card game SET.")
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
    with standard_streams():
        try:
            return _run(build_parser().parse_args(argv))
        except KeyboardInterrupt:
            return _INTERRUPTED
        except UsageError as error:
            for message in error.args:
                tell(message)
        except (setcore.SetError, ImportError, MemoryError) as error:
            tell(str(error) or "out of memory")
        except OSError as error:
            if is_closed_pipe(error):
                return _CLOSED_PIPE
            tell(f"{error.filename or 'standard output'}: {error.strerror or error}")
        return BAD_INPUT


def _run(arguments: argparse.Namespace) -> int:
    with saving(vars(arguments).values()):
        status: int = arguments.run(arguments) or 0
        sys.stdout.flush()  # a failure here must leave the files as they were
    return status
