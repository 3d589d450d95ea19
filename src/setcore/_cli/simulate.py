"""`setcore simulate`."""

import argparse
import csv
import os
import sys
from io import BytesIO, StringIO
from pathlib import Path

import setcore

from . import options
from .output import print_json
from .saving import output_file, require_distinct

ABOUT = "play many games and tally them"

_PLOT_FORMATS = ("png", "svg", "pdf", "jpg", "jpeg")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("games", type=options.count, metavar="GAMES", help="such as 50000 or 1e9")
    options.add_rules(parser)
    parser.add_argument(
        "--policy", default="random", metavar="NAME", help="random (default), first or most-alike"
    )
    options.add_seed(parser)
    parser.add_argument(
        "--workers", type=int, default=1, metavar="N", help="threads, or -1 for all (default: 1)"
    )
    options.add_json(parser)
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write every count of tables")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw a .png, .svg, .pdf or .jpg")


def run(arguments: argparse.Namespace) -> None:
    require_distinct(arguments.csv, arguments.plot)
    plot_format = _plot_format(arguments.plot) if arguments.plot else None
    with output_file(arguments.csv) as sheet, output_file(arguments.plot) as picture:
        sim = setcore.simulate(
            arguments.games,
            rules=options.rules_from(arguments.rules),
            policy=arguments.policy,
            seed=options.seed_or_chosen(arguments.seed),
            workers=arguments.workers,
            progress=sys.stderr.isatty(),
        )
        _write_csv(sim, sheet)
        if plot_format:
            sim.plot().savefig(picture, format=plot_format, dpi=150)
    if not arguments.json:
        print(sim)
        return
    print_json(
        {
            "games": sim.games,
            "seed": sim.seed,
            "rules": arguments.rules,
            "policy": arguments.policy,
            "leftover": sim.leftover,
            "largest_table": sim.largest_table,
            "tables": sim.to_records(),
        }
    )


def _plot_format(path: Path) -> str:
    suffix = path.suffix[1:].lower()
    if suffix not in _PLOT_FORMATS:
        raise options.UsageError(f"{path} must end in one of .{', .'.join(_PLOT_FORMATS)}")
    os.environ["MPLBACKEND"] = "agg"  # a file needs no window
    setcore.simulate(0).plot()  # so that a missing extra shows before a long run
    return suffix


def _write_csv(sim: "setcore.Simulation", file: BytesIO) -> None:
    text = StringIO()
    writer = csv.DictWriter(text, ["size", "undealt", "sets", "tables"], lineterminator="\n")
    writer.writeheader()
    writer.writerows(sim.to_records())
    file.write(text.getvalue().encode())
