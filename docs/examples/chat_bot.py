from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Lock

from setcore import Game, SetError, Table


class Room:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.game = Game.from_json(path.read_text()) if path.exists() else Game()
        self.saving = Lock()

    def hear(self, player: str, message: str) -> str:
        try:
            claim = self.game.claim(Table.parse(message), player)
        except SetError as error:
            return f"{player}: {error}"
        with self.saving:  # so that an older record cannot overwrite a newer one
            draft = self.path.with_suffix(".draft")
            draft.write_text(self.game.to_json())
            draft.replace(self.path)
        return f"{player} scores!" if claim else f"{player}: {claim.reason}"


room = Room(Path("room.json"))
print(room.game.table.format("code"))

answer = Table(room.game.first_set() or ()).format("code")
with ThreadPoolExecutor() as pool:
    print(*pool.map(room.hear, ["north", "south", "east"], [answer] * 3), sep="\n")
print(room.hear("west", "two red ovals"))

assert room.game.history
assert Room(Path("room.json")).game == room.game
