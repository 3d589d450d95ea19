"""Shows a simulation to a person, as text or as a plot."""

from typing import TYPE_CHECKING, Protocol

from .._game import Rules
from .._support.errors import missing_extra
from .tally import TableRecord

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


class Results(Protocol):
    """What a report reads from a simulation."""

    @property
    def games(self) -> int: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def leftover(self) -> dict[int, int]: ...
    @property
    def largest_table(self) -> dict[int, int]: ...
    def set_counts(self, size: int) -> dict[int, int]: ...
    def no_set_rate(self, size: int, undealt: int | None = None) -> float: ...
    def no_set_interval(self, size: int, undealt: int | None = None) -> tuple[float, float]: ...
    def to_records(self) -> list[TableRecord]: ...


def summary(sim: Results, heading: str) -> str:
    if not sim.games:
        return heading
    lines = [heading, "", f"{'table':>9}{'tables':>17}{'no set':>11}   95% interval"]
    for size in _usual_sizes(sim):
        low, high = sim.no_set_interval(size)
        tables, rate = sum(sim.set_counts(size).values()), sim.no_set_rate(size)
        interval = "never" if _never_lacks_a_set(sim, size) else f"{low:.3%} to {high:.3%}"
        lines.append(f"{size:>9}{tables:>17,}{rate:>11.3%}   {interval}")
    for name, tally in ("leftover", sim.leftover), ("largest", sim.largest_table):
        lines += ["", f"{name:>9}{'games':>17}{'share':>11}"]
        lines += [f"{n:>9}{games:>17,}{games / sim.games:>11.3%}" for n, games in tally.items()]
    return "\n".join(lines)


def draw(sim: Results, heading: str) -> "Figure":
    try:
        from matplotlib import pyplot
    except ImportError:
        raise missing_extra("plotting", "plot") from None

    figure = pyplot.figure(figsize=(10, 4), layout="constrained")
    figure.suptitle(heading, parse_math=False)
    _draw_rates(figure.add_subplot(1, 2, 1), sim)
    _draw_leftover(figure.add_subplot(1, 2, 2), sim)
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
        axes.yaxis.set_major_formatter("{x:g}%")
    return figure


def _usual_sizes(sim: Results) -> list[int]:
    """The sizes that were seen, less those of a table that is running out."""
    smallest = min(sim.rules.table_size, len(sim.rules.cards))
    return sorted({row["size"] for row in sim.to_records() if row["size"] >= smallest})


def _never_lacks_a_set(sim: Results, size: int) -> bool:
    """Whether that is proved. In a chain, a table's sets may all be barred."""
    return not (sim.no_set_rate(size) or sim.rules.chain) and _always_holds_a_set(sim.rules, size)


def _always_holds_a_set(rules: Rules, size: int) -> bool:
    from ..odds import always_holds_a_set  # which a worker that only plays need not load

    return always_holds_a_set(rules, size)


def _draw_rates(axes: "Axes", sim: Results) -> None:
    sizes = _usual_sizes(sim)[:2]
    for size in sizes:
        stages = sorted({row["undealt"] for row in sim.to_records() if row["size"] == size})
        rates = [100 * sim.no_set_rate(size, undealt) for undealt in stages]
        label = f"{size} cards"
        if not any(rates):
            label += ": never" if _never_lacks_a_set(sim, size) else ": none seen"
        [line] = axes.plot(stages, rates, marker="o", markersize=3, label=label, clip_on=False)
        if any(rates):  # otherwise it may be impossible, even where that is not proved
            lows, highs = zip(*(_band(sim, size, undealt) for undealt in stages))
            axes.fill_between(stages, lows, highs, alpha=0.2, facecolor=line.get_color())
    axes.set(title="Chance of no set, through the game", xlabel="cards undealt", ylabel="tables")
    axes.set_ylim(0, None if any(map(sim.no_set_rate, sizes)) else 1)
    axes.locator_params("x", integer=True)
    axes.invert_xaxis()
    if sim.games:
        axes.legend(frameon=False)


def _band(sim: Results, size: int, undealt: int) -> tuple[float, float]:
    is_fresh = size + undealt == len(sim.rules.cards)  # so no chain has begun
    if is_fresh and not sim.no_set_rate(size, undealt) and _always_holds_a_set(sim.rules, size):
        return 0, 0
    low, high = sim.no_set_interval(size, undealt)
    return 100 * low, 100 * high


def _draw_leftover(axes: "Axes", sim: Results) -> None:
    shares = [100 * games / sim.games for games in sim.leftover.values()]
    bars = axes.bar([str(cards) for cards in sim.leftover], shares)
    labels = [f"{share:.3g}%" if share >= 0.01 else "<0.01%" for share in shares]
    axes.bar_label(bars, labels, fontsize="medium" if len(labels) < 7 else "x-small")
    axes.set(title="Cards left at the end", xlabel="cards", ylabel="games")
    axes.margins(y=0.1)
