"""`setcore simulate`."""

import argparse
import csv
import os
import sys
from io import BytesIO, StringIO

import setcore

from . import options
from .errors import UsageError
from .files import OutputFile
from .loading import rules_from
from .output import print_json
from .terminal import typed_text

ABOUT = "play many games and tally them"

_PLOT_FORMATS = ("png", "svg", "pdf", "jpg", "jpeg")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("games", type=options.count, metavar="GAMES", help="such as 50000 or 1e9")
    options.add_rules(parser)
    parser.add_argument(
        "--policy",
        type=typed_text,
        default="random",
        metavar="NAME",
        help="random (default), first or most-alike",
    )
    options.add_seed(parser)
    parser.add_argument(
        "--workers", type=int, default=1, metavar="N", help="threads, or -1 for all (default: 1)"
    )
    options.add_json(parser)
    parser.add_argument(
        "--csv", type=OutputFile, metavar="FILE", help="write every count of tables"
    )
    parser.add_argument(
        "--plot", type=OutputFile, metavar="FILE", help="draw a .png, .svg, .pdf or .jpg"
    )


def run(arguments: argparse.Namespace) -> None:
    rules = rules_from(arguments.rules)
    plot_format = _plot_format(arguments.plot) if arguments.plot else None
    sim = setcore.simulate(
        arguments.games,
        rules=rules,
        policy=arguments.policy,
        seed=options.seed_or_chosen(arguments.seed),
        workers=arguments.workers,
        progress=sys.stderr.isatty(),
    )
    if arguments.plot:
        picture = BytesIO()
        sim.plot().savefig(picture, format=plot_format, dpi=150)
        arguments.plot.write(picture.getvalue())
    if arguments.csv:
        arguments.csv.write(_as_csv(sim).encode())
    if not arguments.json:
        print(sim)
        return
    print_json(
        {
            "games": sim.games,
            "seed": sim.seed,
            "rules": arguments.rules if isinstance(arguments.rules, str) else rules.to_dict(),
            "policy": arguments.policy,
            "leftover": sim.leftover,
            "largest_table": sim.largest_table,
            "tables": sim.to_records(),
        }
    )


def _plot_format(file: OutputFile) -> str:
    suffix = file.path.suffix[1:].lower()
    if suffix not in _PLOT_FORMATS:
        raise UsageError(f"{file} must end in one of .{', .'.join(_PLOT_FORMATS)}")
    os.environ["MPLBACKEND"] = "agg"  # a file needs no window
    setcore.simulate(0).plot()  # so that a missing extra shows before a long run
    return suffix


def _as_csv(sim: "setcore.Simulation") -> str:
    text = StringIO()
    writer = csv.DictWriter(text, ["size", "undealt", "sets", "tables"], lineterminator="\n")
    writer.writeheader()
    writer.writerows(sim.to_records())
    return text.getvalue()
