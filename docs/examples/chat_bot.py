import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from threading import Lock

from setcore import Game, SetError, find_cards
from setcore.analysis import Opponent


class Room:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.game = Game.from_json(path.read_text()) if path.exists() else Game()
        self.saving = Lock()

    def hear(self, player: str, message: str) -> tuple[str, bytes | None] | None:
        """The reply, with a PNG to post if the table has changed; or None for mere chatter."""
        cards = find_cards(message)
        if not cards:
            return None
        try:
            claim = self.game.claim(cards, player)
        except SetError as error:
            return f"{player}: {error}", None
        with self.saving:  # so that an older record cannot overwrite a newer one
            draft = self.path.with_suffix(".draft")
            draft.write_text(self.game.to_json())
            draft.replace(self.path)
        if not claim:
            return f"{player}: {claim.reason}", None
        return f"{player} scores!", self.picture()

    def race(
        self, opponent: Opponent, rng: Random, wait: Callable[[float], None] = time.sleep
    ) -> tuple[str, bytes | None] | None:
        """The bot's turn: its reply, or None if there is no set or a player was quicker."""
        game = self.game.copy()
        plan = opponent.next_claim(game, rng)
        if plan is None:
            return None
        delay, cards = plan
        wait(delay)
        if self.game.table != game.table:
            return None
        return self.hear("bot", " ".join(card.code for card in cards))

    def picture(self) -> bytes:
        game = self.game.copy()  # so that the labels are of the same table
        return game.to_png(labels=[card.code for card in game.table])


room = Room(Path("room.json"))
Path("table.png").write_bytes(room.picture())

answer = "I see it: {}, {} and {}!".format(*room.game.first_set() or ())
with ThreadPoolExecutor() as pool:
    replies = list(filter(None, pool.map(room.hear, ["north", "south", "east"], [answer] * 3)))
print(*(text for text, _ in replies), sep="\n")

assert sum(picture is not None for _, picture in replies) == 1
assert room.hear("west", "are three of them red?") is None

room.race(Opponent.named("casual"), Random(), wait=lambda delay: print(f"({delay:.0f} s pass)"))
assert room.game.scores["bot"] == 1
assert Room(Path("room.json")).game == room.game
