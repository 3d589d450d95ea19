"""Run `python benchmarks`: it prints the figures, and writes them into docs/ and the README."""

import os
import platform
import re
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from jobs import MAIN_JOB, Row, array_jobs, game_jobs, one_table, other_jobs, table_jobs
from matplotlib.figure import Figure
from timing import comparison, duration

import setcore

ROOT = Path(__file__).parents[1]
BACKENDS = "avx512", "avx2", "portable"
SIZES = 3, 4, 6, 9, 12, 15, 18, 21, 27, 36, 48, 63, 81
MEASURED = re.compile(r"(?s)(?<=<!-- measured -->\n).*(?=<!-- end of measured -->)")

# The README's rows: each job, and how it is put there.
HEADLINES = {
    MAIN_JOB: "shuffle, deal 12 cards and find every set",
    "`batch.count_sets`, 12 cards": "count the sets of a table, in an array of them",
    "`simulate`, `standard`": "simulate a whole game",
    "`odds.distribution(18)`, first call": "count all hands of 18 cards by their sets, exactly",
}


def cpu() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return named[1] if named else platform.processor()


def on_each_back_end() -> dict[str, list[Row]]:
    """The fastest comes first. A back end is chosen at import, so each gets a new process."""
    measured = {}
    for name in BACKENDS[BACKENDS.index(setcore.backend()) :]:
        os.environ["SETCORE_BACKEND"] = name
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            measured[name] = process.submit(array_jobs).result()
    os.environ["SETCORE_BACKEND"] = setcore.backend()
    # Other programs do not depend on the back end, so a slow moment of theirs flatters none.
    for same_job in zip(*measured.values()):
        best = {
            name: min(row.baselines[name] for row in same_job) for name in same_job[0].baselines
        }
        for row in same_job:
            row.baselines.update(best)
    return measured


def table_of(columns: dict[str, list[Row]]) -> str:
    """A line for each job and baseline, with a column for each of setcore's runs of the jobs."""
    lines = [
        ["job", "baseline", "its time", *columns],
        ["---", "---", *["--:"] * (1 + len(columns))],
    ]
    for same_job in zip(*columns.values()):
        job, _, baselines = same_job[0]
        times = [row.seconds for row in same_job]
        for name, theirs in baselines.items():
            ours = [f"{duration(time)}, {comparison(time, theirs)}" for time in times]
            lines.append([job, name, duration(theirs), *ours])
            job = ""
        if not baselines:
            lines.append([job, "", "", *map(duration, times)])
    return markdown(lines)


def times_of(rows: Iterable[Row]) -> str:
    return markdown(
        [["job", "time"], ["---", "--:"], *([job, duration(time)] for job, time, _ in rows)]
    )


def markdown(lines: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def headlines(rows: list[Row]) -> str:
    lines = [
        f"On one core ({cpu()}, `{setcore.backend()}`):\n",
        "| job | time | setcore is |",
        "|---|--:|---|",
    ]
    for job, wording in HEADLINES.items():
        _, seconds, baselines = next(row for row in rows if row.job == job)
        against = [f"{comparison(seconds, time)} than {name}" for name, time in baselines.items()]
        lines.append(f"| {wording} | {duration(seconds)} | {next(iter(against), '')} |")
    return "\n".join(lines)


def replace_figures(page: Path, figures: str) -> None:
    text, places = MEASURED.subn(lambda _: f"\n{figures}\n\n", page.read_text("utf-8"))
    if not places:
        raise SystemExit(f"{page} has lost the comments that mark its figures")
    page.write_text(text, "utf-8")


def plot_scaling(path: Path) -> None:
    rows = [one_table(size) for size in SIZES]
    series = {name: [row.baselines[name] for row in rows] for name in rows[0].baselines}
    series["setcore"] = [row.seconds for row in rows]
    figure = Figure(figsize=(7, 4.5), layout="constrained")
    axes = figure.add_subplot(xscale="log", yscale="log")
    for name, times in series.items():
        axes.plot(SIZES, times, marker="o", markersize=3, label=name)
    for power, name, label in (3, "naive scan", "n³"), (2, "setcore", "n²"):
        end = series[name][-1] * (2.5 if power == 3 else 0.3)
        axes.plot([18, 81], [end * (18 / 81) ** power, end], ":", color="gray")
        axes.annotate(label, (81, end), (4, -3), textcoords="offset points", color="gray")
    axes.set_xticks(SIZES, map(str, SIZES))
    axes.minorticks_off()
    axes.yaxis.set_major_formatter(lambda seconds, _: duration(seconds * 1.0001))
    axes.set(title="Time to find every set on one table", xlabel="cards")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(path, dpi=110)


def main() -> None:
    if "SETCORE_BACKEND" in os.environ:
        raise SystemExit("unset SETCORE_BACKEND: every back end that this CPU has is measured")
    software = f"{platform.system()}, Python {platform.python_version()}, NumPy {np.__version__}"
    singly, in_lanes = [*table_jobs(), *game_jobs(), *other_jobs()], on_each_back_end()
    lacking = [name for name in BACKENDS if name not in in_lanes]
    parts = [
        f"Measured on: {cpu()}, {software}."
        + "".join(f" This CPU cannot run `{name}`, so it has no column." for name in lacking),
        "### One call",
        table_of({"setcore": [row for row in singly if row.baselines]}),
        "### Many at once, on each back end",
        table_of({f"`{name}`": rows for name, rows in in_lanes.items()}),
        "### Jobs without a baseline",
        times_of(row for row in singly if not row.baselines),
    ]
    print(*parts, sep="\n\n")
    plot_scaling(ROOT / "docs" / "images" / "scaling.png")
    replace_figures(ROOT / "docs" / "performance.md", "\n\n".join(parts))
    replace_figures(ROOT / "README.md", headlines([*singly, *in_lanes[setcore.backend()]]))


if __name__ == "__main__":
    main()
