"""Run `python benchmarks`: it prints the figures, and writes them into docs/ and the README."""

import os
import platform
import re
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from jobs import MAIN_JOB, ONE_WORKER, Row, array_jobs, game_jobs, one_table, other_jobs, table_jobs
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


def sections() -> Iterator[tuple[str, list[Row]]]:
    yield "One table", list(table_jobs())
    yield "One game", list(game_jobs())
    # A back end is chosen at import, so each gets a new process. The fastest comes first.
    measured = {}
    for name in BACKENDS[BACKENDS.index(setcore.backend()) :]:
        os.environ["SETCORE_BACKEND"] = name
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            measured[name] = process.submit(array_jobs).result()
    for same_job in zip(*measured.values()):
        share_best_baselines(same_job)
    for name, rows in measured.items():
        yield f"Many at once, on `{name}`", rows
    os.environ["SETCORE_BACKEND"] = setcore.backend()
    yield "The rest", list(other_jobs())


def share_best_baselines(rows: Sequence[Row]) -> None:
    """Other programs do not depend on the back end, so a slow moment of theirs flatters none."""
    for name in rows[0].baselines.keys() - {ONE_WORKER}:
        best = min(row.baselines[name] for row in rows)
        for row in rows:
            row.baselines[name] = best


def table_of(rows: Iterable[Row]) -> str:
    lines = ["| job | time | baseline | its time | setcore is |", "|---|--:|---|--:|--:|"]
    for job, seconds, baselines in rows:
        ours = f"{job} | {duration(seconds)}"
        for name, time in baselines.items():
            lines.append(f"| {ours} | {name} | {duration(time)} | {comparison(seconds, time)} |")
            ours = "|"
        if not baselines:
            lines.append(f"| {ours} | | | |")
    return "\n".join(lines)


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
    software = f"{platform.system()}, Python {platform.python_version()}, NumPy {np.__version__}"
    parts = [f"Measured on: {cpu()}, {software}."]
    print(parts[0])
    measured: list[Row] = []
    for title, rows in sections():
        measured += rows
        parts.append(f"### {title}\n\n{table_of(rows)}")
        print(f"\n{parts[-1]}", flush=True)
    plot_scaling(ROOT / "docs" / "images" / "scaling.png")
    replace_figures(ROOT / "docs" / "performance.md", "\n\n".join(parts))
    replace_figures(ROOT / "README.md", headlines(measured))


if __name__ == "__main__":
    main()
