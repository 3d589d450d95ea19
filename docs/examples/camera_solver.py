import io
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from setcore import Card, Game, vision


def steady(frames: Iterable[np.ndarray]) -> Iterator[vision.Photo]:
    """A photo of each new table, once two frames in a row are sure of it."""
    previous: set[Card] = set()
    answered: set[Card] = set()
    for frame in frames:
        photo = vision.read(frame)
        cards = set(photo.table) if all(seen.is_sure for seen in photo) else set()
        if cards and cards == previous and cards != answered:
            answered = cards
            yield photo
        previous = cards


def camera(game: Game) -> Iterator[np.ndarray]:
    """Stands in for a camera. It shows each table, and then a hand that takes a set."""
    for _ in range(2):
        frame = np.array(Image.open(io.BytesIO(game.table.to_png(scale=2))).convert("RGB"))
        yield from [frame] * 3
        frame[-330:, 180:500] = 217, 160, 122
        yield frame
        game.claim(game.find_sets()[0])


game, answers = Game(seed=100), 0
for photo in steady(camera(game)):
    print(f"{len(photo)} cards, with {photo.table.count_sets()} to find")
    Path("marked.png").write_bytes(photo.to_png(highlight=photo.table.first_set()))
    assert photo.table == game.table
    answers += 1
assert answers == 2
