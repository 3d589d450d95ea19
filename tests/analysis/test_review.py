import json
import pickle
from collections import Counter
from copy import deepcopy
from itertools import combinations
from random import Random

import pytest

from setcore import Game, Rules, Table, analysis, kind, make_puzzle, packs
from setcore._cli import main
from setcore.analysis import Clearing, _review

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
    assert [turn.seconds for turn in review] == [2, 3, 0, 5.5, 9, None, None]
    assert [turn.table_seconds for turn in review] == [2, 5, 0, 5.5, 9, None, None]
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


@pytest.mark.parametrize("seed", range(10))
def test_each_second_is_listed_once(seed):
    game, rng, clock = Game(seed=seed), Random(seed), 0
    while not game.is_over:
        clock += rng.randrange(9)
        cards = wrong_cards(game) if rng.random() < 0.5 and game.undealt else game.first_set()
        game.claim(cards, "a" if game.rules.is_set(cards) else rng.choice("ab"), at=clock)
    review = analysis.review(game)
    assert sum(turn.seconds for turn in review) == clock
    assert sum(record["seconds"] for record in review.to_records()) == clock
    figures = review.players["a"]
    assert figures.pace == pytest.approx(clock / sum(figures.taken.values()))


@pytest.mark.parametrize("rules", ["standard", "chain", "puzzle", "quads-puzzle"])
def test_a_set_that_is_taken_later_is_not_missed(rules):
    game = Game(rules, seed=1)
    game.claim(
        next(c for c in combinations(game.table, game.rules.set_size) if not game.rules.is_set(c))
    )
    for _ in range(3):
        game.claim(game.first_set())
    review, taken = analysis.review(game), [set(move.cards) for move in game.history if move]
    for turn in review:
        assert turn.missed == [cards for cards in turn.sets if set(cards) not in taken]
    assert review.to_html().count("<figure>") == sum(len(turn.missed[:12]) for turn in review) > 0


def test_a_solved_puzzle_shows_each_set_once_and_misses_none():
    review = analysis.review(finished(Game(Rules(puzzle=True), deck=make_puzzle(seed=1))))
    assert review.players["player"].shown == review.players["player"].taken
    assert [turn.missed for turn in review] == [[]] * 6


@pytest.mark.parametrize("copied", [lambda turns: pickle.loads(pickle.dumps(turns)), deepcopy])
def test_copying_many_turns_goes_over_their_game_once(copied, monkeypatch):
    turns, calls = list(analysis.review(finished(Game(seed=1)))), []
    steps_of = _review.steps_of
    monkeypatch.setattr(_review, "steps_of", lambda game: calls.append(game) or steps_of(game))
    assert copied(turns) == turns
    assert len(calls) == 1
    assert turns[0] not in (turns[1], analysis.review(finished(Game(seed=2)))[0])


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
