"""The how-to programs' functions, on more cases than their pages show."""

import runpy

import pytest

from setcore import Card, Deck, Table, third_card

from support import ROOT

SET = Table.parse("1RSO 2GHD 3PEW")
TABLE = Table([*SET, Card.parse("2RSO")])


@pytest.fixture(scope="module")
def is_right(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("benchmark"))
        grade = runpy.run_path(str(ROOT / "docs/examples/language_models.py"))["is_right"]

    def graded(answer):
        names = dict(zip("abcd", TABLE), absent=third_card(TABLE[0], TABLE[3]))
        return grade({"cards": TABLE.format("code")}, answer.format(**names))

    return graded


@pytest.mark.parametrize(
    "answer",
    [
        "{a}, {b} and {c}",
        "{a}\n{b}\n{c}",
        "The set is:\n- {a}\n- {b}\n- {c}\n",
        "{a}, {b} and {c} form a valid set!",
        "{a}, {b} and {d} is NOT a set.\n\n**Answer:**\n1. {c}\n2. {b}\n3. {a}",
        "Perhaps {d}? No. Final answer: {a.code}, {b.code}, {c.code}.",
        "Answer: {a}, {b}, {d}\nNo, wait.\nAnswer: {a}, {b}, {c}",
        "## Answer\n\nCard 1: {a}\n\nCard 2: {b}\n\nCard 3: {c}",
        "Answer: {a.code} ({a}), {b.code} ({b}), {c.code} ({c})",
        "Answer: a red filled pill; 2 green hatched diamonds; 3 blue empty waves",
    ],
)
def test_right_answer_is_accepted(is_right, answer):
    assert is_right(answer)


@pytest.mark.parametrize("opening", ["", "Let me see.\nAnswer: "])
@pytest.mark.parametrize(
    "answer",
    [
        "{a}, {b} and {c} is NOT a set",
        "{a}, {b} and {c} isn't a set",
        "{a}, {b} and {c} fail to make a set",
        "{a}, {b}, {c} # not a set",
        "{a}, {b}, {c}?",
        "~~{a}, {b}, {c}~~",
        "{a}\n{b}\n{c}\n\nNo, that is wrong.",
        "Not a set: {a}, {b}, {c}",
        "Invalid = {a}, {b}, {c}",
        "Wrong answer: {a}, {b}, {c}",
        "This is no set:\n\n1. {a}\n2. {b}\n3. {c}",
        "{a}, {b}, {c}, {d}",
        "{a}, {b}, {c}, {absent}",
        "{a}, {b}, {c} and four red solid ovals",
        "{a}, {b}, {c} and two pink dotted stars",
        "{a.code} {b.code} {c.code} 4XYZ",
        "four pink dotted stars\n\n{a}\n{b}\n{c}",
        "{d}\n{a}, {b}, {c}",
        "{a}, {b}, {c}, {c}",
        "{a}, {a}, {a}",
        "{a}, {b}, {d}",
        "{a}, {d}, {absent}",
        "{a}, {b}",
        Table(Deck()).format("code"),
        "",
    ],
    ids=lambda answer: answer[:40],
)
def test_wrong_answer_is_rejected(is_right, opening, answer):
    assert not is_right(opening + answer)
