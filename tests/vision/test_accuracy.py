"""The shipped weights, on scenes that they were not trained on."""

import io

import numpy as np
import pytest

from setcore import Deck, SetError, Table, packs

from support import library

library("cv2"), library("pillow_heif")
Image, ImageDraw = library("PIL.Image"), library("PIL.ImageDraw")
vision, scenes, score = map(
    library, ["setcore.vision", "tools.vision.scenes", "tools.vision.score"]
)

TABLE = Deck.shuffled(5).deal(12)


def drawn(table=TABLE, scale=2, **options):
    return Image.open(io.BytesIO(table.to_png(scale=scale, **options))).convert("RGB")


def read(picture):
    return vision.read(np.asarray(picture))


def unsure_in(photo):
    return [position for position, seen in enumerate(photo) if not seen.is_sure]


def test_generated_tables():
    counts = score.score(score.generated(range(40)))
    assert counts["sure_and_wrong"] == 0
    assert counts["exact"] >= 34
    assert counts["sure"] >= 28


def test_corners_are_the_cards():
    for seed in range(3):
        scene = scenes.whole_table(seed, 3, 4)
        truths = {truth.card: truth.corners for truth in scene.cards}
        for seen in vision.read(scene.jpeg):
            truth = truths[seen.card]
            errors = (np.abs(np.roll(seen.corners, turn, axis=0) - truth).max() for turn in (0, 2))
            assert min(errors) < 0.1 * np.linalg.norm(truth[0] - truth[1])


@pytest.mark.parametrize(("count", "scale"), [(1, 1), (1, 9), (2, 3), (3, 1), (15, 1), (30, 1.5)])
def test_our_drawings_in_reading_order(count, scale):
    table = Deck.shuffled(count).deal(count)
    assert read(drawn(table, scale, labels=True)).table == table


@pytest.mark.parametrize("seed", range(12))
def test_our_small_tables(seed):
    table = Deck.shuffled(seed).deal(1 + seed % 6)
    assert read(drawn(table, 1 + seed % 4 / 2)).table == table


def test_every_card_of_ours():
    for start in range(0, 81, 27):
        table = Table.from_ids(range(start, start + 27))
        assert read(drawn(table)).table == table


@pytest.mark.parametrize("angle", [10, 45, 90, 135, 180, 300])
def test_any_rotation(angle):
    photo = read(drawn().rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor="#654"))
    assert set(photo.table) == set(TABLE)
    assert angle != 10 or photo.table == TABLE


@pytest.mark.parametrize("paint", ["#d9a07a", "#222", "#38c"])
@pytest.mark.parametrize("position", [0, 5, 10])
def test_a_half_covered_card_is_unsure(position, paint):
    picture, (left, top, right, bottom) = drawn(), TABLE.boxes(scale=2)[position]
    ImageDraw.Draw(picture).rectangle(((left + right) // 2, top - 8, right + 8, bottom + 8), paint)
    assert unsure_in(read(picture)) == [position]


@pytest.mark.parametrize("share", [0.45, 0.6])
def test_cards_that_are_cut_off_are_unsure(share):
    picture, (left, _, right, _) = drawn(), TABLE.boxes(scale=2)[3]
    photo = read(picture.crop((0, 0, left + share * (right - left), picture.height)))
    assert unsure_in(photo) == [3, 7, 11]


def test_a_card_of_another_size_is_unsure():
    picture, box = drawn(), TABLE.boxes(scale=2)[11]
    small = picture.crop(box).reduce(2)
    ImageDraw.Draw(picture).rectangle(box, "white")
    picture.paste(small, (box[0] + 100, box[1] + 50))
    assert 11 in unsure_in(read(picture))


def test_two_that_read_alike_are_both_unsure():
    picture, boxes = drawn(), TABLE.boxes(scale=2)
    picture.paste(picture.crop(boxes[1]), boxes[6][:2])
    photo = read(picture)
    assert (unsure_in(photo), len(photo.best_guess)) == ([1, 6], 12)
    with pytest.raises(SetError, match="cards 2 and 7"):
        photo.table  # noqa: B018


@pytest.mark.parametrize("palette", ["print", "colorblind"])
def test_cards_in_black_are_unsure(palette):
    assert unsure_in(read(drawn(palette=palette)))


def test_another_packs_cards_are_not_all_sure():
    assert unsure_in(read(drawn(Deck.shuffled(1, pack=packs.QUADS).deal(12))))


def test_a_bare_table_has_no_sure_card_and_seldom_any():
    grounds = library("tools.vision.grounds")
    pictures = (grounds.ground(np.random.default_rng(seed), 600) for seed in range(12))
    photos = [read((each.clip(0, 1) * 255).astype(np.uint8)) for each in pictures]
    assert [seen for photo in photos for seen in photo if seen.is_sure] == []
    assert sum(len(photo) > 0 for photo in photos) <= 3
