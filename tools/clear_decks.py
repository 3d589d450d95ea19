"""Counts the shuffled decks that some line clears: python tools/clear_decks.py GAMES."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from setcore import Game, analysis


def ending(index: int) -> tuple[int, bool]:
    line = analysis.best_line(Game(seed=1, index=index))
    if line.leftover:
        print(f"game {index} of seed 1 leaves {line.leftover}; proved: {line.proved}")
    return line.leftover, line.proved


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        endings = Counter(pool.map(ending, range(int(sys.argv[1])), chunksize=1000))
    for (leftover, proved), games in sorted(endings.items()):
        print(f"{games:,} games leave {leftover} cards{'' if proved else ', or perhaps fewer'}")
