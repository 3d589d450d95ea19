"""The classes of hands under the affine maps of the deck, computed once in a process."""

from functools import cache

from .._kernel import canonical_form


@cache
def hand_classes(size: int, *, caps_only: bool) -> tuple[tuple[bytes, int], ...]:
    """A member of each class, and how many hands the class has."""
    if size == 0:
        return ((b"", 1),)
    parents = [ids for ids, _ in hand_classes(size - 1, caps_only=caps_only)]
    return tuple(canonical_form.grow(parents, caps_only).items())
