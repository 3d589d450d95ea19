import io

import pytest

from setcore import Table

from support import library


@pytest.fixture
def table():
    """Six cards with two sets, which share a card."""
    return Table.parse("1RSO 2GHD 3PEW 2RSO 3RSO 1GED")


@pytest.fixture
def drawing(table):
    library("pillow_heif")
    return library("PIL.Image").open(io.BytesIO(table.to_png(columns=3, scale=2))).convert("RGB")


@pytest.fixture
def doubtful(table, drawing):
    """The drawing, with the first card in the fifth's place too."""
    picture, boxes = drawing.copy(), table.boxes(columns=3, scale=2)
    picture.paste(picture.crop(boxes[0]), boxes[4][:2])
    return picture
