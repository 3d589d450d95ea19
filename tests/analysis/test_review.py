import json
import pickle
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from setcore import Game, Rules, Table, analysis, kind, packs
from setcore._cli import main
from setcore.analysis import Clearing

from support.own_packs import EVERY_MATCH, ZOO, name_of

ALL_RULES = [*map(Rules.named, Rules.names()), *(r for r in EVERY_MATCH if len(r.cards) > 20)]


def wrong_cards(game):
    return next(each for each in combinations(game.table, 3) if not game.rules.is_set(each))


def finished(game):
    while found := game.first_set():
        game.claim(found)
    return game


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: rules.name or name_of(rules))
def test_turns_are_the_game_before_each_move(rules):
    game, seen = Game(rules, seed=3), []
    for _ in range(4):
        seen.append((game.table, game.undealt, game.find_sets()))
        game.claim(game.first_set()) if game.first_set() else game.deal_more()
    review = analysis.review(game)
    game.undo()
    assert [(turn.table, turn.undealt, turn.sets) for turn in review] == seen
    for turn, record in zip(review, review.to_records()):
        shown = {int(key[6:]): n for key, n in record.items() if key[:6] == "shown_" and n}
        assert shown == Counter(map(kind, turn.sets))
        assert turn.kind == (kind(turn.move.cards) if turn.sets else None)
    assert str(review).count(" took ") == review.to_html().count(" took ") > 0
    assert pickle.loads(pickle.dumps([review, review[1]])) == [review, review[1]]


@pytest.mark.parametrize(
    ("pack", "printed", "notation"),
    [(packs.STANDARD, "code", "code"), (packs.QUADS, None, "id"), (ZOO, None, None)],
    ids=str,
)
def test_cards_are_written_so_that_they_can_be_read(pack, printed, notation):
    game = Game(packs.rules(pack), seed=1)
    table, taken = game.table, Table(game.claim(game.first_set()).cards)
    review, move = analysis.review(game), "took " + taken.format(printed).replace("\n", ", ")
    assert move in str(review)
    assert move in review.to_html()
    (record,) = review.to_records()
    assert [pack.parse(record[key], notation) for key in ("cards", "table")] == [taken, table]


def test_seconds_and_figures():
    game = Game(seed=1)
    game.claim(wrong_cards(game), "a", at=2)
    game.claim(game.first_set(), "a", at=5)
    game.claim(game.first_set(), "b", at=4.5)
    game.deal_more(player="a", at=10)
    for at in 19, None, 30:
        game.claim(game.first_set(), "a", at=at)
    review = analysis.review(game)
    assert [turn.seconds for turn in review] == [2, 5, 0, 5.5, 9, None, None]
    figures, own = review.players["a"], [review[1], *review[4:]]
    assert (figures.wrong, figures.requests, figures.pace, figures.slowest) == (1, 1, 7, (5, 2))
    assert Counter(figures.taken) == Counter(kind(turn.move.cards) for turn in own)
    assert Counter(figures.shown) == Counter(kind(each) for turn in own for each in turn.sets)
    assert sum(figures.expected.values()) == pytest.approx(4)


def test_clearing_names_the_turn_that_lost_the_chance():
    game = finished(Game(seed=1))
    clearing = analysis.review(game, clearing=True).clearing
    hurried = analysis.review(game, clearing=True, limit=1).clearing
    assert clearing.proved
    assert not hurried.proved
    assert hurried.turn >= clearing.turn
    assert "limit" in str(hurried)
    while len(game.history) > clearing.turn:
        game.undo()
    assert analysis.best_line(game).leftover > 0
    game.undo()
    assert analysis.best_line(game).leftover == 0
    assert analysis.review(game, clearing=True).clearing == Clearing(None, True)


def test_a_deck_that_could_never_be_cleared():
    cards = Rules().cards
    for game in Game("ultra", seed=1), Game(deck=[cards[id] for id in (0, 1, 2, 3, 4, 9)]):
        assert analysis.review(finished(game), clearing=True).clearing == Clearing(0, True)


def test_a_wrong_claim_misses_every_set():
    game = Game(replace(Rules(), table_size=15), seed=1)
    game.claim(wrong_cards(game))
    game.claim(game.first_set())
    review = analysis.review(game)
    assert review.to_html().count("<figure>") == 2 * len(review[0].sets) - 1


def test_command_keeps_names_as_text(tmp_path, capsys):
    game, record, page = Game(seed=1), tmp_path / "game.json", tmp_path / "page.html"
    name = "<script>\x1b[2J\ud800"
    game.claim(game.first_set(), name, at=3)
    record.write_text(game.to_json())
    assert main(["review", str(record), "--html", str(page)]) == 0
    assert r"<script>\x1b[2J\ud800" in capsys.readouterr().out
    assert "<script>" not in page.read_text("utf-8")
    assert main(["review", str(record), "--json", "--clearing"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["players"][name]["pace"] == 3
    assert printed["clearing"] == {"turn": None, "proved": True}


@pytest.mark.parametrize("text", ["", "[]", '{"game": {}}', "too long", "its own output"])
def test_a_refused_command_changes_no_file(text, tmp_path):
    record, page = tmp_path / "game.json", tmp_path / "page.html"
    sound = Game(seed=1).to_json()
    record.write_text({"too long": sound.ljust(16_000_001)}.get(text, text))
    page.write_text(sound)
    source = page if text == "its own output" else record
    assert main(["review", str(source), "--html", str(page)]) == 2
    assert page.read_text() == sound
