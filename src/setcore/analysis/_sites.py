"""Replays a game that Set with Friends or Set with Forks has stored.

Both sites score a claim whose cards are unused, even if they are not dealt yet. To replay it we
deal them sooner, which makes a table that nobody saw. A claim from such a table has ``at=None``.
So a profile leaves out **a move without a time in a game that has a move with one**, which a record
and a pickle both keep. The only other claims without a time are those that a pause puts in doubt.
"""

import re
from collections.abc import Mapping
from typing import Any, Final

from .._core.card import Card
from .._game import Game
from .._game.game import game_of_record
from .._game.record import MAX_LENGTH, MAX_MOVES, blamed_on, from_text
from .._kernel.game_base import play_of
from .._packs.scheme import without
from .._support.checks import one_of, text_of
from .._support.errors import RecordError, SetError, counted, shown, wrong_type
from ._site_clock import milliseconds, read_pauses, seconds_played
from ._site_lag import SiteClaim, dealt_in_time, undealt_cards, untimed_where_changed
from ._site_modes import MODES, cards_by_string
from ._site_shuffle import shuffled_as_on_forks

_CARD_KEYS: Final = "c1", "c2", "c3", "c4", "c5", "c6"
_NUMBER: Final = re.compile("0|[1-9][0-9]{0,8}")


def read_site_game(game: Mapping[str, Any], game_data: Mapping[str, Any]) -> Game:
    """Replay a game of Set with Friends or Set with Forks. No site is contacted.

    Each event becomes a claim by its ``user``, timed in seconds from ``startedAt``, less pauses.
    One that lost a race is dropped. A claim has no time if a player's lag makes its table differ
    from the site's, or if earlier pauses leave the time in doubt. The game may be unfinished.

    Args:
        game: The site's ``game`` object, of which ``mode``, ``startedAt`` and ``pauseTime`` are
            read.
        game_data: Its ``gameData`` object, with a ``deck`` or a ``seed``, and any ``events`` and
            ``pause``.

    Raises:
        RecordError: The mode or the seed's version is unknown, an event is no set, either object is
            damaged, or the limits of a record are passed.
    """
    with blamed_on("the site's game"):
        given_mode = _mapping(game).get("mode")
        mode = "normal" if given_mode is None else one_of("mode", given_mode, MODES)
    with blamed_on("the site's gameData"):
        played = Game(MODES[mode], deck=_deck(_mapping(game_data), mode))
        stored = _events_by_key(game_data.get("events"))
    if not stored:
        return played
    with blamed_on("the site's game"):
        started = milliseconds("startedAt", game.get("startedAt"))
    with blamed_on("the site's pause"):
        pauses = read_pauses(game, game_data, started)
    read = [_read_event(key, stored[key], mode, started) for key in sorted(stored, key=_key_order)]
    read.sort(key=lambda pair: pair[0])
    clock = seconds_played([elapsed for elapsed, _ in read], pauses)
    events = [event._replace(seconds=at) for (_, event), at in zip(read, clock, strict=True)]
    if (length := sum(len(event.user) for event in events)) > MAX_LENGTH:
        raise RecordError(
            f"the events' users have {length:,} characters, and a record's limit is {MAX_LENGTH:,}"
        )
    # Friends wants a chain's old card as c1, as Forks did when it too stored decks.
    link_comes_first = mode == "setchain" and game_data.get("deck") is not None
    played = _replayed(played, events, link_comes_first=link_comes_first)
    played.to_json()  # refuses what a record cannot hold
    return played


def read_game(text: str | bytes) -> Game:
    """Replay a file: a record of any pack, or JSON with a site's ``game`` and ``gameData``.

    Raises:
        RecordError: It is neither, or is damaged, illegal or too large.
    """
    saved = from_text(text)
    if isinstance(saved, dict) and saved.keys() & {"game", "gameData"}:
        if not all(isinstance(saved.get(key), dict) for key in ("game", "gameData")):
            raise RecordError('a game from a site needs the two objects "game" and "gameData"')
        return read_site_game(saved["game"], saved["gameData"])
    return game_of_record(saved)


def _replayed(game: Game, events: list[SiteClaim], *, link_comes_first: bool) -> Game:
    rules, deck = game.rules, game.deck
    scored: list[SiteClaim] = []
    for event in events:
        if _lost_race(game, event.cards, link_comes_first=link_comes_first):
            continue
        with blamed_on(event.name):
            # Other cards on a puzzle's table would be other sets to find, so there it is refused.
            if not rules.puzzle and not set(event.cards).isdisjoint(undealt_cards(game)):
                game = dealt_in_time(rules, game.deck, [*scored, event])
            elif not game.claim(event.cards, event.user, at=event.seconds):
                continue  # a puzzle's set that is already found
        scored.append(event)
    return game if game.deck == deck else untimed_where_changed(game, deck, scored)


def _deck(game_data: Mapping[Any, object], mode: str) -> list[Card]:
    cards, strings, seed = cards_by_string(mode), game_data.get("deck"), game_data.get("seed")
    if strings is not None:
        if not isinstance(strings, list | tuple):
            raise wrong_type("deck", "a list", strings)
        if not 0 < len(strings) <= len(cards):
            raise SetError(f"deck must have from 1 to {len(cards)} cards, not {len(strings):,}")
        deck = [_card(f"deck[{position}]", text, mode) for position, text in enumerate(strings)]
    elif seed is not None:
        deck = shuffled_as_on_forks(cards.values(), text_of("seed", seed))
    else:
        raise SetError("it has neither a deck nor a seed")
    # Friends stores all 81 cards for setjr, and deals only the solid ones.
    in_play = set(MODES[mode].cards)
    return [card for card in deck if card in in_play]


def _events_by_key(events: object) -> Mapping[Any, object]:
    if events is None:
        return {}
    if not isinstance(events, Mapping | list | tuple):
        raise wrong_type("events", "an object or a list", events)
    if len(events) > MAX_MOVES:
        raise SetError(f"it has {len(events):,} events, and a record's limit is {MAX_MOVES:,}")
    return events if isinstance(events, Mapping) else dict(enumerate(events))


def _key_order(key: object) -> tuple[bool, int | str]:
    """As the sites' database lists an object: whole numbers first, and then text."""
    if isinstance(key, int) or _NUMBER.fullmatch(str(key)):
        return False, key if isinstance(key, int) else int(str(key))
    return True, str(key)


def _read_event(key: object, stored: object, mode: str, started: float) -> tuple[float, SiteClaim]:
    """Its milliseconds from the start, and its claim, which is yet to be timed."""
    name, rules = f"event {shown(key)}", MODES[mode]
    with blamed_on(name):
        event = _mapping(stored)
        strings = {slot: event[slot] for slot in _CARD_KEYS if event.get(slot) is not None}
        cards = tuple(_card(slot, text, mode) for slot, text in strings.items())
        if len(cards) != rules.set_size:
            raise SetError(f"it has {counted(len(cards), 'card')}, and a set has {rules.set_size}")
        if len(set(cards)) < len(cards) or not rules.find_sets(cards):
            raise SetError(f"{' '.join(map(str, strings.values()))} is not a set")
        elapsed = milliseconds("time", event.get("time")) - started
        if elapsed < 0:
            raise SetError(f"its time is {-elapsed:g} ms before the game's startedAt")
        return elapsed, SiteClaim(name, text_of("user", event.get("user")), cards, None)


def _lost_race(game: Game, cards: tuple[Card, ...], *, link_comes_first: bool) -> bool:
    """Whether an earlier event took one of a set's cards, or moved its chain on."""
    links = game.previous if game.rules.chain else ()
    fresh = [card for card in cards if card not in links]
    if links and len(cards) - len(fresh) != game.rules.chain:
        return True
    if links and link_comes_first and cards[0] not in links:
        return True
    play = play_of(game)
    taken = without(play.opening.deck, play.state.table + play.state.undealt)
    return any(card.id in taken for card in fresh)


def _card(name: str, text: object, mode: str) -> Card:
    card = cards_by_string(mode).get(text_of(name, text))
    if card is None:
        raise SetError(f"{name} is {shown(text)}, which is no card in the mode {mode!r}")
    return card


def _mapping(value: object) -> Mapping[Any, object]:
    if not isinstance(value, Mapping):
        raise wrong_type("it", "an object", value)
    return value
