"""What widens the confidence interval of a rate whose trials come in games."""

from .tally import Tally


def effective_trials(tally: Tally, size: int, barren: int, tables: int) -> float:
    """How many independent tables would tell as much as these, which came in games."""
    games, tables_squared = tally.leftover.total(), tally.tables_squared[size]
    # The sum over games of (b - rate * t) ** 2, times tables ** 2 to keep it an exact integer.
    spread = (
        tally.barren_squared[size] * tables**2
        - 2 * tally.barren_by_tables[size] * barren * tables
        + tables_squared * barren**2
    )
    if not spread:
        # With no variance to go by, assume the worst: that a game's tables are all alike.
        return tables**2 / tables_squared
    return min(tables, barren * (tables - barren) * tables**2 * (games - 1) / (spread * games))
