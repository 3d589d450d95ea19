import json

import pytest

from setcore import Table

TWO_SETS = "1RSO 2GHD 3PEW 2RSO 3RSO"


@pytest.mark.parametrize(
    ("cards", "rules", "count", "words"),
    [
        ("1RSO 2RSO", "standard", 0, "no set"),
        ("1RSO 2RSO 3RSO", "standard", 1, "1 set"),
        (TWO_SETS, "standard", 2, "2 sets"),
        ("2GHD 3PEW 2RSO 3RSO", "ultra", 1, "1 set"),
    ],
)
def test_hint_is_only_a_count(run, cards, rules, count, words):
    assert run(f"solve - --hint --rules {rules}", stdin=cards) == f"{words}\n"
    as_json = run(f"solve - --hint --rules {rules} --json", stdin=cards)
    assert json.loads(as_json) == {"set_count": count}


def test_hints_drawings_show_no_set(run, tmp_path):
    run("solve - --hint --svg a.svg --png a.png", stdin=TWO_SETS)
    table = Table.parse(TWO_SETS)
    assert (tmp_path / "a.svg").read_text() == table.to_svg(labels=True)
    assert (tmp_path / "a.png").read_bytes() == table.to_png(labels=True)
