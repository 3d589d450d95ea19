"""The rules and the state of a game, in words for a player."""

from collections.abc import Iterator, Mapping

from .._kernel.card_base import cards_of
from .._kernel.game_state import GameState
from .._support.errors import counted, escaped
from .fields import RulesFields
from .matches import MATCHES


def description_of(rules: RulesFields, deck_size: int) -> str:
    return " ".join(_sentences(rules, deck_size))


def _sentences(rules: RulesFields, deck_size: int) -> Iterator[str]:
    yield f"A set is {MATCHES[rules.match].definition}."
    if 1 < deck_size <= rules.table_size:
        yield f"All {deck_size} cards are on the table."
    else:
        yield f"The deck has {counted(deck_size, 'card')}."
        pace = ", one at a time," if rules.deal_size == 1 else ""
        more = "by themselves when there is no set" if rules.auto_deal else "only when you ask"
        yield f"The table has {rules.table_size} cards, and more come{pace} {more}."
    if rules.chain:
        yield f"After the first, each set uses exactly {rules.chain} of the last set's cards."
    if rules.puzzle:
        yield "Cards stay until you have found every set on the table."
    if rules.penalty:
        yield f"A wrong claim costs {counted(rules.penalty, 'point')}."


def summary_of(rules: RulesFields, state: GameState, scores: Mapping[str, int]) -> str:
    """The table, numbered from 1, with all else in comments, so that it can be read back."""
    table = cards_of(rules.pack, state.table)
    lines = [f"{position:2}. {card}" for position, card in enumerate(table, 1)]
    if rules.chain and state.previous:
        lines.append(f"# previous set: {' | '.join(map(str, state.previous))}")
    if rules.puzzle:
        lines.append(f"# {counted(len(state.found), 'set')} found")
    lines.append("# the game is over" if state.is_over else f"# {len(state.undealt)} undealt")
    points = ", ".join(f"{escaped(player)} {score}" for player, score in scores.items())
    return "\n".join([*lines, f"# scores: {points or 'none yet'}"])
