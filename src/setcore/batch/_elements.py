"""The rule and the digits, element by element."""

from collections.abc import Iterator
from typing import Any, Final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._packs.built_in import STANDARD
from .._support.arrays import Integers, allocate, first_outside, place
from .._support.checks import require_memory
from .._support.errors import SetError
from ._gaps import id_array
from ._rows import bad_id

_PIECE: Final = 1 << 15

# These tables end with an entry for the empty position, which an index of -1 reaches.
_VECTORS: Final = np.array([*STANDARD.vectors, (-1, -1, -1, -1)], np.int8)
_THIRD: Final = np.full((STANDARD.size + 1, STANDARD.size + 1), -1, np.int8)
_THIRD[:-1, :-1] = -(_VECTORS[:-1, None] + _VECTORS[:-1]) % 3 @ list(STANDARD.places.values())
np.fill_diagonal(_THIRD, -1)
_KINDS: Final = np.zeros((STANDARD.size + 1, STANDARD.size + 1), np.int8)
_KINDS[:-1, :-1] = (_VECTORS[:-1, None] != _VECTORS[:-1]).sum(axis=2)


def _values_by_id(attribute: str) -> NDArray[Any]:
    values = STANDARD.members_by_id[attribute]
    if attribute == "number":
        return np.array([*values, 0], np.int8)
    return np.array([*map(str, values), ""])


_VALUES: Final = {attribute: _values_by_id(attribute) for attribute in STANDARD.words}


def third_card(a: ArrayLike, b: ArrayLike) -> NDArray[np.int8]:
    """The id that completes each pair, or -1 for a repeat or an empty position. It broadcasts.

    >>> batch.third_card(0, [1, 0, -1])
    array([ 2, -1, -1], dtype=int8)

    Raises:
        SetError: An id is out of range, or the shapes do not broadcast.
        TypeError: The ids are not ints.
    """
    return _by_pair(_THIRD, a, b)


def kind(a: ArrayLike, b: ArrayLike) -> NDArray[np.int8]:
    """How many attributes differ, 1 to 4, in the set that each pair starts. It broadcasts.

    A repeat or an empty position gives 0.

    >>> batch.kind(0, [1, 80, 0, -1])
    array([1, 4, 0, 0], dtype=int8)

    Raises:
        SetError: An id is out of range, or the shapes do not broadcast.
        TypeError: The ids are not ints.
    """
    return _by_pair(_KINDS, a, b)


def is_set(a: ArrayLike, b: ArrayLike, c: ArrayLike) -> NDArray[np.bool_]:
    """Whether each three ids are a set; false with a repeat or an empty position. It broadcasts.

    Raises:
        SetError: An id is out of range, or the shapes do not broadcast.
        TypeError: The ids are not ints.
    """
    ids = {"a": id_array("a", a), "b": id_array("b", b), "c": id_array("c", c)}
    truths = allocate(_shape_of(ids), np.bool_)
    for where, (first, second, third) in _id_pieces(ids):
        truths.reshape(-1)[where] = (_THIRD[first, second] == third) & (third >= 0)
    return truths


def attributes(ids: ArrayLike) -> dict[str, NDArray[Any]]:
    """The number, color, shading and shape of each id, as in :meth:`setcore.Card.to_dict`.

    Each array has the shape of ``ids``, so 1-D ids give the columns of a data frame. Numbers are
    ``int8`` and the rest strings. An empty position has the number 0 and empty strings.

    >>> {name: values.tolist() for name, values in batch.attributes([46, -1]).items()}
    {'number': [2, 0], 'color': ['red', ''], 'shading': ['striped', ''], 'shape': ['oval', '']}

    Raises:
        SetError: An id is out of range.
        TypeError: The ids are not ints.
    """
    array = id_array("ids", ids)
    card_bytes = sum(values.itemsize for values in _VALUES.values())
    require_memory(array.size * card_bytes, f"the attributes of {array.size:,} cards")
    columns = {name: np.empty(array.shape, values.dtype) for name, values in _VALUES.items()}
    for where, (piece,) in _id_pieces({"ids": array}):
        indexes = piece.astype(np.intp)
        for name, values in _VALUES.items():
            columns[name].reshape(-1)[where] = values.take(indexes)
    return columns


def to_vectors(ids: ArrayLike) -> NDArray[np.int8]:
    """The four digits of each id, on a new last axis. An empty position gives four -1s.

    >>> batch.to_vectors([46, -1]).tolist()
    [[1, 2, 0, 1], [-1, -1, -1, -1]]

    Raises:
        SetError: An id is out of range.
        TypeError: The ids are not ints.
    """
    array = id_array("ids", ids)
    vectors = allocate((*array.shape, 4), np.int8)
    for where, (piece,) in _id_pieces({"ids": array}):
        vectors.reshape(-1, 4)[where] = _VECTORS.take(piece.astype(np.intp), axis=0)
    return vectors


def from_vectors(vectors: ArrayLike) -> NDArray[np.int8]:
    """The id of each four digits on the last axis: the inverse of :func:`to_vectors`.

    Raises:
        SetError: The last axis is not of length 4, or a digit is not 0, 1 or 2.
        TypeError: The digits are not ints.
    """
    array = id_array("vectors", vectors, whole_rows=True)
    if array.shape[-1:] != (4,):
        raise SetError(f"vectors must have 4 digits on its last axis, not the shape {array.shape}")
    ids = allocate(array.shape[:-1], np.int8)
    for where, digits in _pieces([array[..., i] for i in range(4)]):
        stacked = np.stack(digits, axis=1)
        empty = (stacked == -1).all(axis=1)
        stacked[empty] = 0
        if bad := first_outside(stacked, 0, 2):
            index = (*_unravel(where.start + bad[0], ids.shape), bad[1])
            raise SetError(
                f"{place('vectors', index, 'digit')} is {stacked[bad]}; "
                "a digit is 0, 1 or 2, or all four are -1 for an empty position"
            )
        weighted = stacked.astype(np.int8) @ np.array([*STANDARD.places.values()], np.int8)
        ids.reshape(-1)[where] = np.where(empty, -1, weighted)
    return ids


def _by_pair(answers: NDArray[np.int8], a: ArrayLike, b: ArrayLike) -> NDArray[np.int8]:
    ids = {"a": id_array("a", a), "b": id_array("b", b)}
    result = allocate(_shape_of(ids), np.int8)
    for where, (first, second) in _id_pieces(ids):
        result.reshape(-1)[where] = answers[first, second]
    return result


def _shape_of(arrays: dict[str, Integers]) -> tuple[int, ...]:
    try:
        return np.broadcast_shapes(*(array.shape for array in arrays.values()))
    except ValueError:
        shapes = ", ".join(f"{name} is {array.shape}" for name, array in arrays.items())
        raise SetError(f"the shapes do not broadcast together: {shapes}") from None


def _unravel(flat: int, shape: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(int, np.unravel_index(flat, shape)))


def _pieces(arrays: list[Integers]) -> Iterator[tuple[slice, tuple[Integers, ...]]]:
    """Short runs of the broadcast arrays, each with its place in the flattened result."""
    runs: Any = np.nditer(
        arrays, ["external_loop", "buffered", "zerosize_ok"], order="C", buffersize=_PIECE
    )
    start = 0
    for run in runs:
        pieces = run if len(arrays) > 1 else (run,)
        yield slice(start, start + len(pieces[0])), pieces
        start += len(pieces[0])


def _id_pieces(ids: dict[str, Integers]) -> Iterator[tuple[slice, tuple[Integers, ...]]]:
    for where, pieces in _pieces(list(ids.values())):
        for (name, array), piece in zip(ids.items(), pieces):
            if bad := first_outside(piece, -1, STANDARD.size - 1):
                broadcast = _unravel(where.start + bad[0], _shape_of(ids))
                index = tuple(i % n for i, n in zip(broadcast[::-1], array.shape[::-1]))[::-1]
                raise bad_id(place(name, index), int(piece[bad]))
        yield where, pieces
