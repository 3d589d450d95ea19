"""A photo of cards on a table, with the truth about each."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

import cv2
import numpy as np

from setcore import Card
from setcore.vision._outlines import SQUARE, mapped

from .camera import photographed
from .faces import HEIGHT, Edition, lettered_thing, other_thing, rounded
from .grounds import ground
from .paints import Array, Random, color, flat, log_uniform, mixed

SIDE: Final = 512
# Points where a card could have ink.
_INKED: Final = np.stack(
    np.meshgrid(np.linspace(-0.8, 0.8, 17), np.linspace(-0.7, 0.7, 9)), -1
).reshape(-1, 2)


class Truth(NamedTuple):
    card: Card | None  # for a stranger
    corners: Array  # clockwise, and the first side is a long one
    hidden: float  # how much of its ink could be covered or cut off


class Scene(NamedTuple):
    jpeg: bytes
    cards: list[Truth]
    others: list[Array]  # the corners of things that are not cards


class Setting(NamedTuple):
    """The chances of things, and how many pixels long a card is."""

    ours: float = 0.1  # our own drawings
    is_page: bool = False
    is_tidy: bool = False  # with nothing but cards, and nothing in their way
    lengths: tuple[float, float] = 68, 250
    others: float = 0.06  # in a card's place
    other: Callable[[Random, tuple[int, int]], Array] = other_thing
    screenshots: float = 0.06
    glare: float = 0.45


_TIDY: Final = Setting(is_tidy=True)
# What a network that has learnt from the usual scenes still gets wrong.
_HARD: Final = (
    Setting(ours=1, is_page=True, is_tidy=True, screenshots=0.6),
    Setting(ours=0.7, is_page=True, lengths=(68, 400), screenshots=0.4),
    Setting(lengths=(220, 520)),
    Setting(others=0.3, other=lettered_thing),
    Setting(glare=1),
)


def training_scene(seed: int, index: int, is_hard: bool = False) -> Scene:
    """A close look at part of a table, with every sort of trouble."""
    random = np.random.default_rng([seed, index])
    setting = _HARD[index % len(_HARD)] if is_hard else Setting()
    edition, length = Edition(random, setting.ours), log_uniform(random, *setting.lengths)
    across = min(round(SIDE / length * random.uniform(0.6, 1.3)), 5)
    shape = max(across, 1), random.integers(1, across + 3)
    places = _places(random, edition.aspect, *shape, may_overlap=not setting.is_tidy)
    view = _view(random, length / edition.aspect, SIDE, steepest=25 if setting.is_page else 58)
    return _scene(random, edition, places, view, SIDE, setting)


def whole_table(seed: int, columns: int, rows: int, side: int = 1000) -> Scene:
    """A photo as a player would take it: distinct cards, all in view."""
    random = np.random.default_rng(seed)
    edition = Edition(random)
    places = _places(random, edition.aspect, columns, rows, False)
    view = _view(random, side / 2.2 / max(columns, rows), side, steepest=40)
    seen = mapped(view, np.concatenate(places))
    low, high = seen.min(axis=0), seen.max(axis=0)
    scale = side * random.uniform(0.7, 0.95) / (high - low).max()
    fitting = np.diag([scale, scale, 1])
    fitting[:2, 2] = side / 2 - scale * (low + high) / 2
    return _scene(random, edition, places, fitting @ view, side, _TIDY)


def _places(
    random: Random, aspect: float, columns: int, rows: int, may_overlap: bool
) -> list[Array]:
    """The corners of each card on the table, in short sides."""
    is_scattered = random.random() < 0.25
    gaps = np.array([log_uniform(random, 0.01, 0.7) for _ in "xy"])
    untidiness = log_uniform(random, 0.1, 2) if may_overlap else 0.3
    steps = (
        np.hypot(aspect, 1) * (0.85 if may_overlap else 1) + gaps / 2
        if is_scattered
        else np.array([aspect, 1]) + gaps
    )
    places = []
    for place in np.ndindex(columns, rows):
        middle = (np.array(place) - [(columns - 1) / 2, (rows - 1) / 2]) * steps
        middle += random.normal(0, untidiness * gaps / 3 + 0.02 * may_overlap)
        angle = (
            random.uniform(0, np.pi)
            if is_scattered
            else random.normal(0, untidiness * gaps.min() / 3)
        )
        if may_overlap and random.random() < 0.04:
            middle, angle = middle + random.normal(0, 0.5, 2), random.uniform(0, np.pi)
        places.append(_rectangle(middle, aspect, 1, angle))
    return places


def _rectangle(middle: Array, length: float, width: float, angle: float) -> Array:
    return SQUARE * [length / 2, width / 2] @ _turn(angle)[:2, :2].T + middle


def _turn(angle: float) -> Array:
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def _view(random: Random, scale: float, side: int, steepest: float) -> Array:
    """From the table to the picture, at so many pixels to a short side."""

    def nearly_square() -> float:
        is_square = random.random() < 0.6
        return random.integers(4) * np.pi / 2 + (
            random.normal(0, 0.07) if is_square else random.uniform(0, 7)
        )

    tilt = np.radians(steepest * random.random() ** 1.7)
    distance = side / scale * random.uniform(1.1, 3)
    leaning = np.array([[1, 0, 0], [0, np.cos(tilt), 0], [0, -np.sin(tilt) / distance, 1]])
    x, y = side / 2 + random.normal(0, side / 14, 2)
    return (
        np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]])
        @ _turn(nearly_square())
        @ leaning
        @ _turn(nearly_square())
    )


def _scene(
    random: Random,
    edition: Edition,
    places: Sequence[Array],
    view: Array,
    side: int,
    setting: Setting,
) -> Scene:
    is_troubled, owners = not setting.is_tidy, np.zeros((side, side), np.uint8)
    picture = flat(np.ones(3), (side, side)) if setting.is_page else ground(random, side)
    shadow = random.uniform(0, 0.5) * (not setting.is_page), random.normal(0, 1.5, 2)
    cards, others = [], []

    def lay(face: Array, place: Array, owner: int = 0) -> Array:
        corners = mapped(view, place)
        if np.abs(corners - side / 2).max() < 1.5 * side and cv2.isContourConvex(
            corners.astype(np.float32)
        ):
            _paste(picture, owners, face, corners, owner, shadow)
        return corners

    for face, place in _clutter(random, edition, is_troubled * random.choice([0, 0, 2, 6])):
        others.append(lay(face, place))
    for id, index in zip(random.permutation(81), random.permutation(len(places))):
        card, oddity = Card.from_id(int(id)), random.random() if is_troubled else 1
        if oddity < setting.others:
            others.append(lay(setting.other(random, edition.size), places[index]))
        elif oddity < setting.others + 0.03:
            cards.append((None, lay(edition.stranger(), places[index], len(cards) + 1)))
        elif oddity > setting.others + 0.08:
            cards.append((card, lay(edition.face(card), places[index], len(cards) + 1)))
    for face, place in _in_the_way(random, is_troubled * random.choice([0, 0, 0, 0, 1, 2])):
        lay(face, place)
    truths = [
        Truth(card, corners, _hidden(corners, owners, owner))
        for owner, (card, corners) in enumerate(cards, 1)
    ]
    jpeg = photographed(random, picture, setting.screenshots, setting.glare)
    return Scene(jpeg, [each for each in truths if each.hidden < 1], others)


def _clutter(random: Random, edition: Edition, count: int) -> Iterator[tuple[Array, Array]]:
    for _ in range(count):
        sides = log_uniform(random, 0.6, 3.5), log_uniform(random, 0.4, 2)
        yield (
            other_thing(random, edition.size),
            _rectangle(random.normal(0, 2.5, 2), *sides, random.uniform(0, 7)),
        )


def _in_the_way(random: Random, count: int) -> Iterator[tuple[Array, Array]]:
    """Fingers, pens, coasters and slips of paper."""
    size = 2 * HEIGHT, HEIGHT
    for _ in range(count):
        paint = random.choice(
            [
                color(random, (8, 30), (0.2, 0.6), (0.35, 0.95)),
                color(random),
                color(random, saturation=(0, 0.05), value=(0.8, 1)),
            ],
            p=[0.5, 0.35, 0.15],
        )
        face = cv2.merge([flat(paint, size), rounded(size, random.choice([0.03, 0.5, 0.5]))])
        sides = random.uniform(1, 3), log_uniform(random, 0.15, 1.2)
        yield face, _rectangle(random.normal(0, 1.3, 2), *sides, random.uniform(0, 7))


def _paste(
    picture: Array,
    owners: Array,
    face: Array,
    corners: Array,
    owner: int,
    shadow: tuple[float, Array],
) -> None:
    low = np.maximum(corners.min(axis=0) - 5, 0).astype(int)
    high = np.minimum(corners.max(axis=0) + 6, len(picture)).astype(int)
    if (high - low).min() < 2:
        return
    sides = np.linalg.norm(corners[1:3] - corners[:2], axis=1)
    size = np.clip(1.3 * sides, 2, face.shape[1::-1]).astype(int)
    face = cv2.resize(face, size.tolist(), interpolation=cv2.INTER_AREA)
    # OpenCV's coordinates are of pixels' middles, and ours of their edges.
    source, target = (SQUARE + 1) / 2 * size - 0.5, corners - low - 0.5
    warp = cv2.getPerspectiveTransform(source.astype(np.float32), target.astype(np.float32))
    area, window = (high - low).tolist(), np.s_[low[1] : high[1], low[0] : high[0]]
    paint = cv2.warpPerspective(face[..., :3], warp, area, borderMode=cv2.BORDER_REPLICATE)
    cover = cv2.warpPerspective(face[..., 3], warp, area)
    cast = cv2.warpAffine(cv2.blur(cover, (4, 4)), np.column_stack([np.eye(2), shadow[1]]), area)
    picture[window] = mixed(picture[window] * cv2.merge([1 - shadow[0] * cast] * 3), paint, cover)
    owners[window][cover > 0.5] = owner


def _hidden(corners: Array, owners: Array, owner: int) -> float:
    warp = cv2.getPerspectiveTransform(SQUARE.astype(np.float32), corners.astype(np.float32))
    points = np.floor(mapped(warp, _INKED)).astype(int)
    x, y = points[((points >= 0) & (points < len(owners))).all(axis=1)].T
    return 1 - float(np.sum(owners[y, x] == owner)) / len(_INKED)
