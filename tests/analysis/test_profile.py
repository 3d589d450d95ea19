import json
from collections import Counter
from itertools import product
from math import prod
from random import Random
from xml.etree import ElementTree

import pytest

from setcore import Game, Rules, analysis, kind, packs
from setcore._cli import main
from setcore.analysis._comparison import _interval

from support.own_packs import ZOO
from support.pickers import COMPANY, DEALS, SEES, alone, by_lot, false_alarms, profiles


def games_of(play, count, sees=SEES[None]):
    rng = Random(count)
    return [play(Game(seed=seed), rng, sees) for seed in range(count)]


def one_set_game(*times):
    game = Game(Rules(table_size=3), deck=Rules().cards)
    for at in times:
        game.claim(game.first_set(), "north", at=at)
    return game


@pytest.mark.parametrize(("games", "count"), [(1, 10), (5, 4), (50, 1)])
def test_chance_is_a_blind_spot_at_most_one_time_in_twenty(games, count):
    cases = list(product(DEALS, COMPANY))
    alarms = sum(false_alarms(count, games, *case) for case in cases)
    assert alarms <= max(3, count * len(cases) / 20)


@pytest.mark.parametrize("company", [name for name in COMPANY if "rival" in name])
def test_a_rivals_strength_is_not_the_players_weakness(company):
    (profile,) = profiles(1, 150, "standard", company)
    assert profile.blind_spots == ()
    assert profile.verdict == "No blind spot shows."


@pytest.mark.parametrize("company", COMPANY)
@pytest.mark.parametrize("deal", ["standard", "puzzle", "chain"])
@pytest.mark.parametrize("spot", ["kind 4", "shading"])
def test_a_planted_blind_spot_is_found(spot, deal, company):
    (profile,) = profiles(1, 60 if deal == "puzzle" else 30, deal, company, spot)
    assert spot in profile.blind_spots
    assert spot in profile.verdict
    assert not {"number", "color", "shape", "kind 1"} & set(profile.blind_spots)


def test_tables_that_a_rival_won_are_evidence():
    games, rng = [Game(seed=seed) for seed in range(20)], Random(1)
    for game in games:
        while sets := game.find_sets():
            # North's own tables hold no kind 4, so they alone would say nothing.
            player = "south" if 4 in map(kind, sets) else "north"
            game.claim(rng.choice(sets), player, at=5 * len(game.history) + rng.uniform(1, 4))
    assert analysis.profile(games, "north").blind_spots == ("kind 4",)


@pytest.mark.parametrize("rules", [*Rules.names(), packs.rules(ZOO)], ids=str)
def test_alone_the_figures_are_those_of_each_table(rules):
    game, rng, taken, expected = Game(rules, seed=2), Random(2), Counter(), Counter()
    while (sets := game.find_sets()) and len(game.history) < 6:
        chosen = rng.choice(sets)
        taken.update(analysis.traits(chosen))
        peers = [cards for cards in sets if kind(cards) == kind(chosen)]
        for cards in sets:
            expected[f"kind {kind(cards)}"] += 1 / len(sets)
        for cards, name in product(peers, game.rules.pack.attributes):
            expected[name] += (len({card[name] for card in cards}) > 1) / len(peers)
        game.claim(chosen, "north")
    rows = analysis.profile([game], "north").to_records()
    assert Counter({row["trait"]: row["taken"] for row in rows}) == taken
    assert {row["trait"]: row["expected"] for row in rows} == pytest.approx(+expected)


@pytest.mark.parametrize("count", range(11))
def test_the_interval_is_exact(count):
    rng, odds = Random(count), [0.0] * (count + 1)
    chances = [rng.random() for _ in range(count)]
    for outcome in product((0, 1), repeat=count):
        odds[sum(outcome)] += prod(p if hit else 1 - p for p, hit in zip(chances, outcome))
    low, high = _interval(chances, 0.03)
    assert sum(odds[:low]) <= 0.03 < sum(odds[: low + 1])
    assert sum(odds[high + 1 :]) <= 0.03 < sum(odds[high:])


def test_the_games_asked_for_are_about_enough():
    def spots_kind_4_half_as_readily(game, rng):
        while sets := game.find_sets():
            game.claim(rng.choices(sets, [1 + (kind(cards) < 4) for cards in sets])[0], "north")
        return game

    few = analysis.profile(games_of(alone, 4), "north")
    assert f"about {few.more_games} more games" in few.verdict
    (count,) = (4 + row.more_games for row in few.comparisons if row.trait == "kind 4")
    rng, found = Random(1), 0
    for n in range(40):
        games = (spots_kind_4_half_as_readily(Game(seed=n, index=i), rng) for i in range(count))
        found += "kind 4" in analysis.profile(games, "north").blind_spots
    assert 26 <= found <= 38


def test_pace_goes_by_game_and_leaves_out_breaks():
    games = [one_set_game(6, 12), one_set_game(None), one_set_game(2, 1802, 1804)]
    profile = analysis.profile(iter(games), "north")
    assert (profile.sets, profile.pace, profile.paces) == (6, 4, (6, None, 2))
    assert str(profile).splitlines()[-2:] == ["1                6.0", "3                2.0"]


@pytest.mark.parametrize(
    ("times", "pace"), [((1, 26), 13), ((0.25, 0.5, 60), 20), (range(5, 120, 5), 5)]
)
def test_an_ordinary_search_is_no_break(times, pace):
    assert analysis.profile([one_set_game(*times)], "north").pace == pace


def test_a_reviews_report_has_the_profiles_pace():
    review = analysis.review(one_set_game(2, 1802, 1804))
    for report in str(review), review.to_html():
        assert "3 sets; 2.0 s a set; slowest turns: 2 (1800.0 s)" in report


def test_an_attribute_is_not_labelled_as_a_kind():
    pack = packs.Pack("pets", {"kind of pet": ["cat", "dog", "fish"], "age": ["1", "2", "3"]})
    game = alone(Game(packs.rules(pack), seed=1), Random(1), SEES[None])
    assert "varied kind of pet" in str(analysis.profile([game], "north"))


def test_a_sites_claim_from_an_unseen_table_is_left_out():
    deck = [card.format("setwithfriends") for card in Rules().cards]
    events = {
        f"-{n}": dict(zip(("c1", "c2", "c3"), deck[at : at + 3]), user="north", time=1000 * n)
        for n, at in enumerate([0, 78], 1)
    }
    game = analysis.read_site_game({"startedAt": 0}, {"deck": deck, "events": events})
    seen = sum(move.at is not None for move in game.history)
    assert analysis.profile([game], "north").sets == seen < game.scores["north"]


@pytest.mark.parametrize(
    "games", [[], [Game(seed=1)], [one_set_game(0)] * 2, [one_set_game(1e308)] * 2]
)
def test_no_choice_is_no_evidence(games):
    profile = analysis.profile(games, "north")
    assert (profile.blind_spots, profile.more_games) == ((), None)
    assert "no choice among sets to go by" in str(profile)
    assert ElementTree.fromstring(profile.to_svg()) is not None


def test_packs_may_be_mixed():
    games = [alone(DEALS[deal](1), Random(1), SEES[None]) for deal in ("zoo", "standard")]
    traits = [row.trait for row in analysis.profile(games, "north").comparisons]
    assert traits[:4] == ["kind 1", "kind 2", "kind 3", "kind 4"]
    assert traits[4:] == [*ZOO.attributes, *packs.STANDARD.attributes]


def test_a_review_gives_each_players_verdict():
    (game,) = games_of(by_lot, 1)
    review = analysis.review(game)
    for player in game.scores:
        profile = analysis.profile([game], player)
        assert profile.verdict in str(review)
        assert profile.to_svg() in review.to_html()


def test_the_chart_marks_blind_spots_left_of_their_bars():
    profile = analysis.profile(games_of(alone, 20, SEES["shading"]), "north")
    chart = ElementTree.fromstring(profile.to_svg())
    bars = chart.findall("{*}line[@stroke-width='12']")
    dots = chart.findall("{*}circle")
    assert len(dots) == len(bars) + 20
    left = [float(dot.get("cx")[:-1]) < float(bar.get("x1")[:-1]) for bar, dot in zip(bars, dots)]
    assert left == [row.is_blind_spot for row in profile.comparisons]
    assert any(left)


def test_the_axis_says_when_a_dot_may_be_beyond_its_end():
    games = games_of(alone, 20, lambda cards: kind(cards) == 1)
    assert "double or more" in analysis.profile(games, "north").to_svg()
    assert "% more" in analysis.profile(games_of(alone, 20), "north").to_svg()


def test_a_name_stays_text():
    name = "<script>\x1b[2J"
    profile = analysis.profile([], name)
    assert "<script>" not in profile.to_html()
    assert "\x1b" not in str(profile)


@pytest.mark.parametrize(
    ("games", "player", "message"),
    [
        (Game(), "north", "games must be an iterable"),
        ([Game(), "{}"], "north", r"games\[1\] must be a Game"),
        ([], None, "player must be a str"),
    ],
)
def test_bad_arguments(games, player, message):
    with pytest.raises(TypeError, match=message):
        analysis.profile(games, player)


def saved(games, folder):
    for n, game in enumerate(games):
        (folder / f"{n}.json").write_text(game.to_json())
    return [str(folder / f"{n}.json") for n in range(len(games))]


@pytest.mark.parametrize(
    ("play", "count", "flags"),
    [(alone, 3, []), (by_lot, 1, ["--player", "north"]), (by_lot, 9, ["--player", "north"])],
)
def test_command_shows_the_profile(play, count, flags, tmp_path, capsys):
    games, page = games_of(play, count, SEES["kind 4"]), tmp_path / "page.html"
    profile, command = analysis.profile(games, "north"), ["review", *saved(games, tmp_path), *flags]
    assert main([*command, "--html", str(page)]) == 0
    assert capsys.readouterr().out == f"{profile}\n"
    assert page.read_text("utf-8") == profile.to_html()
    assert main([*command, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["comparisons"] == profile.to_records()
    assert printed["blind_spots"] == list(profile.blind_spots)


def test_command_counts_copies_of_a_game_once(tmp_path, capsys):
    games = games_of(alone, 2)
    files = saved(games * 3, tmp_path)
    assert main(["review", *files, files[0]]) == 0
    assert capsys.readouterr().out == f"{analysis.profile(games, 'north')}\n"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "several players: give --player '"),
        (["--player", "east"], "'east' made no move"),
        (["--player", "north", "--clearing"], "--clearing is for one game"),
        (["--player", "north", "--html", "1.json"], "used twice"),
        (["missing.json"], "missing.json"),
    ],
)
def test_a_refused_command_says_why(flags, message, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    games = games_of(by_lot, 2)
    assert main(["review", *saved(games, tmp_path), *flags]) == 2
    assert message in capsys.readouterr().err
    assert (tmp_path / "1.json").read_text() == games[1].to_json()
