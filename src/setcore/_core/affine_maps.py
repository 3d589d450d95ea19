"""Builds the affine maps of the deck. A map is the image of each id, a byte each."""

from functools import reduce

from .._kernel.canonical_form import extend_span
from .._kernel.streams import Stream
from .._packs.built_in import STANDARD
from .._packs.scheme import without


def draw_map(stream: Stream, cards: int = STANDARD.size) -> bytes:
    """A uniformly random map of the first ids. Frozen: docs/seeds.md is the specification."""
    images = b""
    while outside := without(STANDARD.ids[:cards], images):
        images = extend_span(images, outside[stream.below(len(outside))], cards)
    return images


def map_onto(frame: bytes) -> bytes:
    """A map that takes 0, 1, 3, 9 and 27 to the cards of a frame, for as many as it has."""
    images = reduce(extend_span, frame, b"")
    while outside := without(STANDARD.ids, images):
        images = extend_span(images, outside[0])
    return images
