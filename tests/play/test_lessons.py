import re

from playwright.sync_api import expect

from setcore import Table, explain


def test_how_to_play(player):
    player.open().page.select_option("#palette", "colorblind")
    player.page.click("text=How to play")
    examples = player.page.locator("#examples .example")
    expect(examples).to_have_count(5)
    seen = []
    for example in examples.all():
        names = "\n".join(svg.get_attribute("aria-label") for svg in example.locator("svg").all())
        why = explain(*Table.parse(names.replace("orange", "red").replace("black", "green")))
        assert example.locator("li").all_inner_texts() == why.describe("colorblind").splitlines()
        seen.append((why.failing, [len(set(v)) for v in zip(*(c.vector for c in why.cards))]))
    assert seen[0] == ((), [3, 1, 1, 1])
    assert seen[1][0] == ("color",)
    assert seen[2] == ((), [3, 3, 3, 3])
    assert seen[3] == ((), [3, 1, 1, 3])
    assert seen[4][0] == ("shading", "number")


def test_each_match_and_pack_is_drawn_both_ways(player):
    player.open(rules="ghost")
    assert "third card is" in player.text("glossary")
    assert "balance" in player.text("glossary")
    player.page.click("#lesson")
    expect(player.page.locator("#ghost")).to_be_in_viewport()
    for name, drawn in {"ultra": 6, "ghost": 9, "mega": 3, "quads": 4, "big-quads": 4}.items():
        examples = player.page.locator(f'[data-examples="{name}"] .example')
        expect(examples.first.locator("svg")).to_have_count(drawn)
        titles = examples.locator("h3").all_inner_texts()
        verdicts = [title.endswith(": a set") for title in titles]
        assert verdicts == [not re.search("miss|No two", title) for title in titles]
        assert set(verdicts) == {True, False}
    defined = " ".join(player.page.locator("strong, h2").all_inner_texts())
    for term in "third card", "balance", "Chains", "Puzzles", "Reveal Set", "Undo":
        assert term in defined
