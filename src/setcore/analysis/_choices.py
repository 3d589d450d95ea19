"""Each set that was taken, beside the sets that might have been.

A player who is blind to nothing takes any set on the table with equal chance. Against rivals that
is only half of the evidence, since the tables that a player loses may be those with the hard sets.
So a set found after `t` seconds is compared with the sets of every table of that game that lasted
as long, whoever won it. A table that a quick rival won sooner says nothing, which keeps a rival's
strengths from passing for the player's weakness. This is the log-rank test's "risk set".
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ._traits import Varying, kind_name, varying_in
from ._turns import Step


class Choice(NamedTuple):
    player: str
    seconds: float | None
    varying: Varying
    chances: dict[str, float]  # by trait, that a set picked at random would have had it

    def has(self, trait: str) -> bool:
        return trait in self.varying or trait == kind_name(len(self.varying))


def choices_in(steps: Sequence[Step]) -> Iterator[Choice]:
    """Those of every player of one game, in no useful order."""
    tables = [step for step in steps if step.outcome != "wrong"]
    # A site's game has no time on a claim from a table that nobody saw.
    tables = [step for step in tables if step.move.at is not None] or tables
    is_race = len({step.move.player for step in tables if step.outcome == "taken"}) > 1
    # Anyone is quicker among fewer cards or more sets, so only like tables are compared.
    alike: defaultdict[tuple[int, int], list[Step]] = defaultdict(list)
    for step in tables:
        if is_race and step.table_seconds is not None:
            alike[len(step.shown.state.table), step.shown.count()].append(step)
        else:
            yield from _choices([step], step.shown.by_varying())
    for group in alike.values():
        offered = Counter[Varying]()
        for _, tied in groupby(sorted(group, key=_seconds, reverse=True), _seconds):
            ended = list(tied)
            for step in ended:
                offered.update(step.shown.by_varying())
            yield from _choices(ended, offered)


def _seconds(step: Step) -> float:
    return step.table_seconds or 0.0


def _choices(steps: Iterable[Step], offered: Counter[Varying]) -> Iterator[Choice]:
    for step in steps:
        if step.outcome == "taken" and step.move.player is not None:
            varying = varying_in(step.claimed)
            chances = _chances(offered, len(varying))
            yield Choice(step.move.player, step.table_seconds, varying, chances)


def _chances(offered: Counter[Varying], kind_taken: int) -> dict[str, float]:
    """Attributes are judged within a kind, or to miss kind 4 would seem blindness to them all."""
    kinds, attributes = Counter[int](), Counter[str]()
    for varying, count in offered.items():
        kinds[len(varying)] += count
        if len(varying) == kind_taken:
            attributes.update(dict.fromkeys(varying, count))
    return {kind_name(kind): count / offered.total() for kind, count in kinds.items()} | {
        name: count / kinds[kind_taken] for name, count in attributes.items()
    }
