"""Claims of undealt cards, against a plain model of how the sites score and deal."""

import pickle
import random

import pytest

from setcore import Game
from setcore.analysis import read_site_game
from setcore.analysis._site_modes import MODES, cards_by_string


def sets_in(rules, cards, links):
    old = rules.chain if links else 0
    found = rules.find_sets([*links, *cards])
    return [
        sorted(each, key=lambda card: card not in links)
        for each in found
        if len(set(each) & set(links)) == old
    ]


def site_game(mode, seed, lag):
    """The site's gameData, and its table before each claim and at the end."""
    rules, rng = MODES[mode], random.Random(seed)
    text_of = {card: text for text, card in cards_by_string(mode).items()}
    left = rng.sample(list(rules.cards), len(rules.cards))
    data = {"deck": [text_of[card] for card in left], "events": []}
    size, links, tables = rules.table_size, [], []
    while True:
        while size < len(left) and not sets_in(rules, left[:size], links):
            size += 3 - size % 3
        tables.append(set(left[:size]))
        reach = size + (rng.choice([3, 6]) if rng.random() < lag else 0)
        if not (sets := sets_in(rules, left[:reach], links)):
            return data, tables
        taken = rng.choice(sets)
        slots = {f"c{n}": text_of[card] for n, card in enumerate(taken, 1)}
        data["events"].append(slots | {"user": rng.choice("ab"), "time": 1000 * len(tables)})
        size = max(rules.table_size, size - len(set(taken) - set(links)))
        left = [card for card in left if card not in taken]
        links = taken if rules.chain else []


@pytest.mark.parametrize("lag", [0, 0.1, 1])
@pytest.mark.parametrize("mode", [mode for mode, rules in MODES.items() if not rules.puzzle])
def test_every_claim_scores_and_only_a_true_table_is_timed(mode, lag):
    untimed = 0
    for seed in range(8):
        data, tables = site_game(mode, seed, lag)
        game = read_site_game({"mode": mode, "startedAt": 0}, data)
        assert [move.player for move in game.history] == [each["user"] for each in data["events"]]
        assert (game.is_over, set(game.table)) == (True, tables[-1])
        assert Game.from_json(game.to_json()) == game == pickle.loads(pickle.dumps(game))
        for second in range(len(game.history), 0, -1):
            move = game.undo()
            assert move.at == (second if set(game.table) == tables[second - 1] else None)
            untimed += move.at is None
    assert bool(untimed) == bool(lag)


def test_one_lagging_claim_changes_one_table():
    deck = list(cards_by_string("normal"))
    claims = [deck[0:3], deck[3:6], deck[18:21], deck[6:9]]
    events = [
        dict(zip(("c1", "c2", "c3"), cards), user="a", time=1000 * second)
        for second, cards in enumerate(claims, 1)
    ]
    game = read_site_game({"startedAt": 0}, {"deck": deck, "events": events})
    assert [move.at for move in game.history] == [1, 2, None, 4]
