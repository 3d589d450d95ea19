import asyncio
import sys
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from starlette.testclient import TestClient

from setcore import Card, Deck, is_set, vision
from setcore.play import create_app

from support import CAP, id_lists, json_values

JPEG = {"content-type": "image/jpeg"}


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app()) as client:
        yield client


def hint(client, ids, asked, unsure=()):
    cards = [{"id": id, "is_sure": n not in unsure} for n, id in enumerate(ids)]
    return client.post("/api/check/hints", json={"cards": cards, "asked": asked}).json()


@given(id_lists(3, 15))
def test_each_answer_is_true_and_tells_no_more_than_was_asked(client, ids):
    trios = combinations(range(len(ids)), 3)
    sets = [list(trio) for trio in trios if is_set(*(Card.from_id(ids[n]) for n in trio))]
    answers = [hint(client, ids, 0)]
    while answers[-1]["question"]:
        answers.append(hint(client, ids, len(answers)))

    groups = [answer["groups"] for answer in answers]
    if not sets:
        assert groups == [[], []]
        assert answers[1]["text"].startswith("No")
        return
    first = sets[0]
    assert groups == [[], [], [], [first[:1]], [first[:2]], [first], *[sets] * (len(sets) > 1)]
    assert answers[1]["text"] == "Yes, there is a set."
    assert f"hold {len(sets)} set" in answers[2]["text"]


def test_nothing_is_given_away_before_it_is_asked(client):
    none, one, many = CAP[:9], [*CAP[:2], *CAP[3:9], 0], range(9)
    assert hint(client, none, 0) == hint(client, many, 0)
    assert hint(client, one, 2) != hint(client, many, 2)
    assert hint(client, [0, 1, 2, *CAP[-6:]], 1) == hint(client, many, 1)


@pytest.mark.parametrize(
    ("ids", "unsure", "doubtful", "words"),
    [
        ([0, 1, 2, 3], [1, 3], [1, 3], "cards 2 and 4"),
        ([0, 1, 2, 1], [], [1, 3], "no two cards alike"),
        ([0, 1], [], [], "at least 3"),
        ([], [], [], "at least 3"),
    ],
)
def test_no_hint_for_a_table_in_doubt(client, ids, unsure, doubtful, words):
    for asked in range(8):
        answer = hint(client, ids, asked, unsure)
        assert (answer["doubtful"], answer["groups"], answer["question"]) == (doubtful, [], None)
        assert words in answer["text"]


def test_table_limit(client):
    assert len(hint(client, range(81), 6)["groups"]) == 1080
    assert "at most 81" in hint(client, [0] * 82, 1)["error"]


@given(
    json_values | st.lists(st.fixed_dictionaries({"id": json_values, "is_sure": json_values})),
    json_values,
)
def test_no_field_gives_a_server_error(client, cards, asked):
    for fields in {"cards": cards}, {"asked": asked}:
        assert client.post("/api/check/hints", json=fields).status_code in (200, 400)


@pytest.mark.parametrize(
    ("size", "headers", "status", "words"),
    [
        (0, JPEG, 400, "JPEG"),
        (2_000_000, JPEG, 400, "JPEG"),
        (2_000_001, JPEG, 413, "2,000,000 bytes"),
        (10, {"content-type": "text/plain"}, 415, "image/jpeg"),
    ],
)
def test_bad_photo_is_refused(client, size, headers, status, words):
    refusal = client.post("/api/check/photo", content=bytes(size), headers=headers)
    assert refusal.status_code == status
    assert words in refusal.json()["error"]


def test_photo_is_read_off_the_event_loop(client, monkeypatch):
    table, read = Deck.shuffled(seed=5).deal(12), vision.read

    def read_on_a_thread(picture):
        with pytest.raises(RuntimeError, match="no running event loop"):
            asyncio.get_running_loop()
        return read(picture)

    monkeypatch.setattr(vision, "read", read_on_a_thread)
    seen = client.post("/api/check/photo", content=table.to_png(scale=2), headers=JPEG).json()
    assert [each["id"] for each in seen] == list(table.ids)


def test_photo_without_the_extra_says_how_to_install_it(client, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    refusal = client.post("/api/check/photo", content=b"", headers=JPEG)
    assert "setcore[vision]" in refusal.json()["error"]
