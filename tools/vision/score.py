"""Counts the tables that the shipped weights read exactly, surely, and surely but wrongly."""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from setcore import Card, Table, vision

from .scenes import whole_table

_LAYOUTS = (3, 4), (4, 3), (1, 1), (3, 5), (2, 2), (3, 3), (6, 3), (5, 6), (1, 3), (3, 7)


def generated(seeds: Iterable[int]) -> Iterator[tuple[bytes, set[Card | None]]]:
    for seed in seeds:
        scene = whole_table(seed, *_LAYOUTS[seed % len(_LAYOUTS)])
        yield scene.jpeg, {truth.card for truth in scene.cards}


def labelled(labels: Path) -> Iterator[tuple[bytes, set[Card | None]]]:
    for case in json.loads(labels.read_text("utf-8")):
        picture = labels.with_suffix("") / case["file"]
        yield picture.read_bytes(), set(Table.parse(case["cards"]))


def score(cases: Iterable[tuple[bytes, set[Card | None]]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for picture, cards in cases:
        photo = vision.read(picture)
        is_exact, is_sure = set(photo.best_guess) == cards, all(seen.is_sure for seen in photo)
        counts.update(
            tables=1,
            exact=int(is_exact),
            sure=int(is_sure),
            sure_and_wrong=int(is_sure and not is_exact),
        )
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tools.vision.score", description=__doc__)
    about = 'a list of {"file", "cards"}, for the folder of its name; by default, generated scenes'
    parser.add_argument("labels", nargs="?", type=Path, help=about)
    labels = parser.parse_args().labels
    print(dict(score(labelled(labels) if labels else generated(range(1000, 1200)))))
