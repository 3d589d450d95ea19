"""Run `python benchmarks`: it prints the figures, and writes them and a plot into docs/."""

import platform
import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import numpy as np
from jobs import Row, one_table, scalar_jobs, stepped_jobs, vector_jobs
from matplotlib.figure import Figure
from timing import duration, rounded

from setcore._kernel import backends

DOCS = Path(__file__).parents[1] / "docs"
SIZES = 3, 4, 6, 9, 12, 15, 18, 21, 27, 36, 48, 63, 81
MEASURED = re.compile(r"(?s)(?<=<!-- measured -->\n).*(?=<!-- end of measured -->)")


def machine() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    cpu = named[1] if named else platform.processor()
    return f"{cpu}, {platform.system()}, Python {platform.python_version()}, NumPy {np.__version__}"


def section(title: str, rows: Iterable[Row]) -> str:
    lines = [f"\n### {title}\n", "| job | time | speed against |", "|---|--:|---|"]
    for job, seconds, baselines in rows:
        ratios = "; ".join(
            f"{rounded(time / seconds)}\u00d7 {name}" for name, time in baselines.items()
        )
        lines.append(f"| {job} | {duration(seconds)} | {ratios} |")
    print(*lines, sep="\n", flush=True)
    return "\n".join(lines) + "\n"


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
    text = f"\nMeasured on: {machine()}.\n"
    print(text, end="")
    text += section("On any back end", chain(scalar_jobs(), stepped_jobs()))
    for name in reversed(backends.usable()):
        backends.use(name)
        text += section(f"On the `{name}` back end", vector_jobs())
    plot_scaling(DOCS / "images" / "scaling.png")
    page = DOCS / "performance.md"
    page.write_text(MEASURED.sub(lambda _: text + "\n", page.read_text("utf-8")), "utf-8")


main()
