"""A review as HTML, with a picture of each turn and of its missed sets."""

from collections.abc import Sequence
from html import escape
from typing import Final

import setcore

from .._core.sets import kind
from .._core.table import Table
from .._game import Game
from .._support.errors import counted
from ._clearing import Clearing
from ._columns import time_text
from ._html import name_of, styled
from ._players import profiled_players
from ._profile_page import findings_of
from ._review_text import move_text, player_summary, summary_of
from ._turns import Step

_MOST_TURNS: Final = 300
_MOST_MISSED: Final = 12


def fragment_of(
    game: Game,
    turns: Sequence[Step],
    clearing: Clearing | None,
    palette: "str | setcore.Palette",
) -> str:
    parts = [f"<h1>Review</h1><p>{summary_of(game, len(turns))}</p>"]
    if clearing:
        parts.append(f"<p>{clearing}</p>")
    parts.append("<h2>Players</h2>")
    for figures, profile in profiled_players(turns):
        summary = player_summary(figures, profile, turns)
        parts.append(f"<h3>{name_of(profile.player)}</h3><p>{summary}</p>{findings_of(profile)}")
    parts += ["<h2>Turns</h2>", *(_section(turn, palette) for turn in turns[:_MOST_TURNS])]
    if len(turns) > _MOST_TURNS:
        parts.append(f"<p>Only the first {_MOST_TURNS} turns are drawn.</p>")
    return styled("\n".join(parts))


def _section(turn: Step, palette: "str | setcore.Palette") -> str:
    title = f"Turn {turn.number}: {name_of(turn.move.player)} {escape(move_text(turn))}"
    title += f", of kind {turn.kind}" if turn.kind else ""
    title += "" if turn.seconds is None else f", after {time_text(turn.seconds)} s"
    pictures = f'{turn.to_svg(palette)}<div class="missed">{_missed(turn, palette)}</div>'
    return f'<section><h3>{title}</h3><div class="pictures">{pictures}</div></section>'


def _missed(turn: Step, palette: "str | setcore.Palette") -> str:
    missed = turn.missed()
    if not missed:
        return "<p>No set was missed.</p>" if turn.shown.count() else "<p>No set showed.</p>"
    count = len(missed)
    figures = "".join(
        f"<figure>{Table(cards).to_svg(palette, columns=len(cards))}"
        f"<figcaption>kind {kind(cards)}</figcaption></figure>"
        for cards in missed[:_MOST_MISSED]
    )
    cut = f", of which these are the first {_MOST_MISSED}" if count > _MOST_MISSED else ""
    return f"<p>{counted(count, 'missed set')}{cut}:</p>{figures}"
