"""The rule and the digits, element by element."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import prod
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._core.pack import Pack
from .._core.pack_array import marked
from .._game import Rules
from .._kernel.card_base import scheme_of
from .._support.arrays import Integers, allocate, first_outside, place
from .._support.checks import require_memory
from .._support.errors import SetError, counted
from . import _lookups
from ._gaps import id_array
from ._rows import bad_id, rules_of

_PIECE: Final = 1 << 15

_Ids: TypeAlias = NDArray[np.intp]


def third_card(a: ArrayLike, b: ArrayLike, *, rules: str | Rules | None = None) -> Integers:
    """The id that completes each pair, or -1 for a repeat or an empty position. It broadcasts.

    >>> batch.third_card(0, [1, 0, -1])
    array([ 2, -1, -1], dtype=int32)

    Raises:
        SetError: An id is out of range, the shapes do not broadcast, or the match is ``"quad"``.
        TypeError: The ids are not ints.
    """
    pack = rules_of(rules).pack
    if scheme_of(pack).radix != 3:
        raise SetError(f"a set of {pack} is four cards; the id of the fourth is a ^ b ^ c")
    thirds = _lookups.thirds(scheme_of(pack))
    return marked(_of_distinct((a, b), pack, lambda *pair: thirds[pair], np.int32, -1), pack)


def kind(
    a: ArrayLike, b: ArrayLike, *others: ArrayLike, rules: str | Rules | None = None
) -> NDArray[np.int8]:
    """How many attributes vary in each set, given all of its cards or all but one. It broadcasts.

    A repeat or an empty position gives 0.

    >>> batch.kind(0, [1, 80, 0, -1])
    array([1, 4, 0, 0], dtype=int8)

    Raises:
        SetError: There are too many or too few cards, an id is out of range, or the shapes do not
            broadcast.
        TypeError: The ids are not ints.
    """
    rules, cards = rules_of(rules), (a, b, *others)
    if len(cards) not in ((size := rules.set_size) - 1, size):
        raise SetError(
            f"under these rules a kind is told from {size - 1} or {size} cards, not {len(cards)}"
        )
    return _of_distinct(cards, rules.pack, _lookups.kind_in(scheme_of(rules.pack)), np.int8, 0)


def is_set(
    a: ArrayLike, b: ArrayLike, c: ArrayLike, *others: ArrayLike, rules: str | Rules | None = None
) -> NDArray[np.bool_]:
    """Whether the ids, an argument for each card, are a set in any order. It broadcasts.

    With a repeat or an empty position they never are.

    >>> batch.is_set(0, 1, 2, [3, 4], rules="quads").tolist()
    [True, False]

    Raises:
        SetError: There are too many or too few cards, an id is out of range, or the shapes do not
            broadcast.
        TypeError: The ids are not ints.
    """
    rules, cards = rules_of(rules), (a, b, c, *others)
    if len(cards) != rules.set_size:
        raise SetError(f"under these rules a set is {rules.set_size} cards, not {len(cards)}")
    test = _lookups.test_of(scheme_of(rules.pack), rules.match)
    return _of_distinct(cards, rules.pack, test, np.bool_, False)


def one_hot(ids: ArrayLike, *, rules: str | Rules | None = None) -> NDArray[np.bool_]:
    """Which cards each row holds. The last axis, of positions, becomes one of the pack's ids.

    An empty position sets nothing.

    >>> batch.one_hot([[3, -1, 0]])[:, :5].astype(int).tolist()
    [[1, 0, 0, 1, 0]]

    Raises:
        SetError: An id is out of range, or is not in a row.
        TypeError: The ids are not ints.
    """
    pack = rules_of(rules).pack
    array, cards = id_array("ids", ids, pack=pack), len(pack.cards)
    if not array.ndim:
        raise SetError("ids must have an axis of positions; for one card, pass [id]")
    shape = *array.shape[:-1], cards
    require_memory(prod(shape), f"a result of shape {shape}")
    held = np.zeros(shape, np.bool_)
    for where, (piece,) in _id_pieces({"ids": array}, pack):
        rows = np.arange(where.start, where.stop) // array.shape[-1]
        held.reshape(-1)[(rows * cards + piece)[piece >= 0]] = True
    return held


def attributes(ids: ArrayLike, *, rules: str | Rules | None = None) -> dict[str, NDArray[Any]]:
    """Each attribute of each id, as in :meth:`setcore.Card.to_dict`.

    Each array has the shape of ``ids``, so 1-D ids give the columns of a data frame. An empty
    position has empty strings, and the number 0, or -1 if 0 is one of the values.

    >>> {name: values.tolist() for name, values in batch.attributes([46, -1]).items()}
    {'number': [2, 0], 'color': ['red', ''], 'shading': ['striped', ''], 'shape': ['oval', '']}

    Raises:
        SetError: An id is out of range.
        TypeError: The ids are not ints.
    """
    pack = rules_of(rules).pack
    array, by_id = id_array("ids", ids, pack=pack), _lookups.values(scheme_of(pack))
    card_bytes = sum(values.itemsize for values in by_id.values())
    require_memory(array.size * card_bytes, f"the attributes of {array.size:,} cards")
    columns = {name: np.empty(array.shape, values.dtype) for name, values in by_id.items()}
    for where, (piece,) in _id_pieces({"ids": array}, pack):
        for name, values in by_id.items():
            columns[name].reshape(-1)[where] = values.take(piece)
    return columns


def to_vectors(ids: ArrayLike, *, rules: str | Rules | None = None) -> NDArray[np.int8]:
    """The digits of each id, one for each attribute, on a new last axis. A gap's are all -1.

    >>> batch.to_vectors([46, -1]).tolist()
    [[1, 2, 0, 1], [-1, -1, -1, -1]]

    Raises:
        SetError: An id is out of range.
        TypeError: The ids are not ints.
    """
    pack = rules_of(rules).pack
    array, by_id = id_array("ids", ids, pack=pack), _lookups.vectors(scheme_of(pack))
    vectors = allocate((*array.shape, by_id.shape[1]), np.int8)
    for where, (piece,) in _id_pieces({"ids": array}, pack):
        vectors.reshape(-1, by_id.shape[1])[where] = by_id.take(piece, axis=0)
    return marked(vectors, pack)


def from_vectors(vectors: ArrayLike, *, rules: str | Rules | None = None) -> Integers:
    """The id of the digits on the last axis: the inverse of :func:`to_vectors`.

    Raises:
        SetError: The last axis has not a digit for each attribute, or a digit is out of range.
        TypeError: The digits are not ints.
    """
    pack = rules_of(rules).pack
    array, scheme = id_array("vectors", vectors, pack=pack, whole_rows=True), scheme_of(pack)
    places = np.array([*scheme.places.values()], np.int16)
    if array.shape[-1:] != places.shape:
        wanted = counted(len(places), "digit")
        raise SetError(f"vectors must have {wanted} on its last axis, not the shape {array.shape}")
    ids = allocate(array.shape[:-1], np.int32)
    for where, digits in _pieces([array[..., i] for i in range(len(places))]):
        stacked = np.stack(digits, axis=1)
        empty = (stacked == -1).all(axis=1)
        stacked[empty] = 0
        if bad := first_outside(stacked, 0, scheme.radix - 1):
            index = (*_unravel(where.start + bad[0], ids.shape), bad[1])
            raise SetError(
                f"{place('vectors', index, 'digit')} is {stacked[bad]}; "
                f"a digit is 0 to {scheme.radix - 1}, or all are -1 for an empty position"
            )
        ids.reshape(-1)[where] = np.where(empty, -1, stacked.astype(np.int16) @ places)
    return marked(ids, pack)


def _of_distinct(
    cards: Sequence[ArrayLike],
    pack: Pack,
    answer: Callable[..., NDArray[Any]],
    dtype: type[np.generic],
    otherwise: int,
) -> NDArray[Any]:
    """The answer for each group of ids that has no repeat and no empty position."""
    ids = {name: id_array(name, each, pack=pack) for name, each in zip("abcdef", cards)}
    result = allocate(_shape_of(ids), dtype)
    for where, pieces in _id_pieces(ids, pack):
        answers = result.reshape(-1)[where]
        answers[:] = answer(*pieces)
        unfit = np.zeros(len(answers), np.bool_)
        for first, second in combinations((*pieces, -1), 2):
            unfit |= first == second
        answers[unfit] = otherwise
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


def _id_pieces(ids: dict[str, Integers], pack: Pack) -> Iterator[tuple[slice, list[_Ids]]]:
    for where, pieces in _pieces(list(ids.values())):
        for (name, array), piece in zip(ids.items(), pieces):
            if bad := first_outside(piece, -1, len(pack.cards) - 1):
                broadcast = _unravel(where.start + bad[0], _shape_of(ids))
                index = tuple(i % n for i, n in zip(broadcast[::-1], array.shape[::-1]))[::-1]
                raise bad_id(place(name, index), int(piece[bad]), pack)
        yield where, [piece.astype(np.intp) for piece in pieces]
