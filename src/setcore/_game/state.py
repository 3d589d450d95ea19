"""Where the cards are. A state never changes, so undo and copy only have to keep a reference."""

from .._core.card import CARDS
from .._kernel import dealing, match_search
from .events import Placements
from .rules import Rules


class State:
    """The table, grown by the dealing rule, and the cards behind it."""

    __slots__ = ("cards", "first", "found", "passed", "previous", "rules", "table", "unfound")

    def __init__(
        self,
        rules: Rules,
        cards: bytes,
        size: int,
        previous: bytes = b"",
        found: tuple[bytes, ...] = (),
        unfound: tuple[bytes, ...] = (),
    ) -> None:
        self.rules = rules
        self.cards = cards  # the table, and then the undealt cards
        self.previous = previous
        self.found = found
        self.passed: tuple[int, ...] = ()  # the sizes at which no set showed, and more cards came
        while True:
            self.table = cards[:size]
            sets = unfound or self._search()
            if sets or size >= len(cards) or not rules.auto_deal:
                break
            self.passed += (size,)
            size = dealing.grow(size, len(cards))
        self.first = sets[0] if sets else b""
        self.unfound = tuple(sets) if rules.puzzle else ()

    @property
    def undealt(self) -> int:
        return len(self.cards) - len(self.table)

    @property
    def is_over(self) -> bool:
        return not self.first and not self.undealt

    @property
    def claimable(self) -> bytes:
        if self.is_over:
            return b""
        return self.previous + self.table if self.rules.chain else self.table

    def sets(self) -> list[bytes]:
        """Every claim that would succeed."""
        return list(self.unfound) if self.rules.puzzle else self._matches()

    def is_unfound(self, ids: bytes) -> bool:
        return self._by_position(ids) in self.unfound

    def after_taking(self, ids: bytes) -> "State":
        rules, size = self.rules, len(self.table)
        if len(self.unfound) > 1:
            place = self.unfound.index(self._by_position(ids))
            unfound = self.unfound[:place] + self.unfound[place + 1 :]
            return State(rules, self.cards, size, ids, (*self.found, ids), unfound)
        taken = self.table if rules.puzzle else ids
        cards, size = dealing.take(self.cards, size, taken, rules.table_size)
        return State(rules, cards, size, ids)

    def next_size(self) -> int:
        return dealing.grow(len(self.table), len(self.cards))

    def after_dealing(self) -> "State":
        return State(self.rules, self.cards, self.next_size(), self.previous, self.found)

    def changes_since(self, before: "State") -> tuple[Placements, Placements]:
        """The cards that were dealt, and those that moved."""
        dealt: Placements = ()
        moved: Placements = ()
        position_before = before.table.find
        for position, id in enumerate(self.table):
            was = position_before(id)
            if was < 0:
                dealt += ((CARDS[id], position),)
            elif was != position:
                moved += ((CARDS[id], position),)
        return dealt, moved

    def _search(self) -> list[bytes]:
        """As many sets as the state has to keep: all that a puzzle has left, or just the first."""
        if not self.rules.puzzle:
            return self._matches(limit=1)
        found = set(map(self._by_position, self.found))
        return [ids for ids in self._matches() if ids not in found]

    def _matches(self, limit: int = -1) -> list[bytes]:
        rules = self.rules
        if rules.chain and self.previous:
            return match_search.find(rules.set_size, self.table, self.previous, rules.chain, limit)
        return match_search.find(rules.set_size, self.table, b"", 0, limit)

    def _by_position(self, ids: bytes) -> bytes:
        return bytes(sorted(ids, key=self.table.index))
