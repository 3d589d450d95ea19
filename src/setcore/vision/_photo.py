"""What was seen in a photo. What needs the extra is imported on use, so `help(setcore)` works."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Final, final, overload

import numpy as np

from .._core.card import Card
from .._core.table import Table
from .._packs.built_in import STANDARD
from .._support.errors import SetError, counted, listed, missing_extra, wrong_type
from .._support.pickles import pickled_by_name
from ._sources import Pixels, Source, contents_of

# Pixels on the longer side.
_ENOUGH_TO_READ: Final = 1400
_ENOUGH_TO_SHOW: Final = 600


@final
@pickled_by_name("card", "corners", "confidence", "is_sure")
@dataclass(frozen=True)
class Sighting:
    """One card in a photo.

    Attributes:
        card: The best reading. No two in a photo are the same.
        corners: Four ``(x, y)`` points, clockwise, in the pixels of the upright picture. The first
            two end a long side.
        confidence: From 0 to 1. It is low for a card that is doubtful, cut off or covered, and for
            two that read alike.
        is_sure: Whether the confidence is at least 0.9.
    """

    card: Card
    corners: tuple[tuple[float, float], ...]
    confidence: float
    is_sure: bool


@final
class Photo(Sequence[Sighting]):
    """The cards that :func:`read` saw, in reading order: by rows, and from the left.

    It keeps the picture as it was given, so a pickle holds that too.
    """

    __slots__ = ("_contents", "_sightings")
    _contents: bytes | Pixels
    _sightings: tuple[Sighting, ...]

    def __init__(self) -> None:
        raise TypeError("a Photo is made by setcore.vision.read")

    @property
    def table(self) -> Table:
        """The cards, if all are sure.

        Raises:
            SetError: Some are unsure. It names them by number, from 1, as :meth:`to_png` does.
        """
        if unsure := [str(number) for number, seen in enumerate(self, 1) if not seen.is_sure]:
            which = f"cards {listed(unsure, 'and')}" if unsure[1:] else f"card {unsure[0]}"
            raise SetError(
                f"unsure of {which} of the photo's {len(self)}, counting from 1; "
                "take another photo, or check and correct best_guess"
            )
        return self.best_guess

    @property
    def best_guess(self) -> Table:
        """The cards, sure or not."""
        return Table([seen.card for seen in self])

    def to_png(self, highlight: Iterable[Card] | None = ()) -> bytes:
        """The upright photo, with its cards outlined and numbered from 1. Unsure ones have a "?".

        It has none of the photo's metadata.

        Args:
            highlight: Cards to outline boldly, such as a set.

        Raises:
            SetError: One of those is not in the photo.
        """
        chosen = [] if highlight is None else list(highlight)
        for card in chosen:
            if not isinstance(card, Card):
                raise wrong_type("each of highlight", "a Card", card)
            if all(seen.card != card for seen in self):
                raise SetError(f"cannot highlight {card}, which is not in the photo")
        return self._marked(chosen)

    def _marked(self, chosen: Sequence[Card], enough: int | None = None) -> bytes:
        with _from_the_extra():
            from ._marks import Mark, marked
            from ._pictures import upright

        picture, shrinking = upright(self._contents, enough)
        marks = (
            Mark(np.array(seen.corners) / shrinking, seen.is_sure, seen.card in chosen)
            for seen in self
        )
        return marked(picture, marks)

    @overload
    def __getitem__(self, index: int) -> Sighting: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Sighting, ...]: ...
    def __getitem__(self, index: int | slice) -> Sighting | tuple[Sighting, ...]:
        return self._sightings[index]

    def __len__(self) -> int:
        return len(self._sightings)

    def __repr__(self) -> str:
        unsure = sum(not seen.is_sure for seen in self)
        return f"<Photo of {counted(len(self), 'card')}{f', {unsure} unsure' * bool(unsure)}>"

    def _repr_png_(self) -> bytes:
        return self._marked((), _ENOUGH_TO_SHOW)

    def __getstate__(self) -> dict[str, Any]:
        return {"picture": self._contents, "sightings": self._sightings}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._contents, self._sightings = state["picture"], state["sightings"]


def read(source: Source) -> Photo:
    """Find and read the standard pack's cards in a photo.

    >>> from setcore import Deck, vision
    >>> table = Deck.shuffled(seed=5).deal(12)
    >>> vision.read(table.to_png(scale=2)).table == table
    True

    Args:
        source: A path, bytes or a binary file, in JPEG, PNG, WebP or HEIC, which is turned as its
            EXIF says. Or an array of ``uint8`` with the shape ``(height, width, 3)``, in RGB order.

    Raises:
        SetError: The file is no such picture or is damaged, or it is past 80 million pixels or
            100 MB, or it shows more cards than the pack has.
        TypeError: The source is of another type.
        OSError: The path cannot be read.
        ImportError: The ``vision`` extra is not installed.
    """
    with _from_the_extra():
        from ._judging import SURE, verdicts
        from ._networks import on_one_thread
        from ._pictures import upright
        from ._search import readings_in

    contents = contents_of(source)
    picture, shrinking = upright(contents, _ENOUGH_TO_READ)
    with on_one_thread():
        readings = readings_in(picture)
    if len(readings) > STANDARD.size:
        raise SetError(f"the picture shows {len(readings)} cards, and the pack has only 81")
    photo = object.__new__(Photo)
    photo._contents = contents
    photo._sightings = tuple(
        Sighting(
            Card.from_id(id),
            tuple((x, y) for x, y in (reading.outline * shrinking).round(1).tolist()),
            confidence,
            confidence >= SURE,
        )
        for reading, (id, confidence) in zip(readings, verdicts(readings))
    )
    return photo


@contextmanager
def _from_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise missing_extra("reading a photo", "vision") from error
