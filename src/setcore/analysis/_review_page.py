"""A review as HTML, with a picture of each turn and of its missed sets."""

from collections.abc import Sequence
from html import escape
from itertools import islice
from typing import Final

import setcore

from .._core.sets import kind
from .._core.table import Table
from .._game import Game
from .._support.errors import counted
from ._clearing import Clearing
from ._players import players_of
from ._review_text import kind_rows, move_text, player_summary, printable, summary_of, time_text
from ._turns import Step

_MOST_TURNS: Final = 300
_MOST_MISSED: Final = 12
# Every rule is under one class, so that a notebook's own page is left alone.
_STYLE: Final = """
.setcore-review { font: 15px/1.4 system-ui, sans-serif; max-width: 960px; margin: 0 auto }
.setcore-review h3 { font-size: 1em; margin: 12px 0 4px; overflow-wrap: anywhere }
.setcore-review p { margin: 4px 0 }
.setcore-review th, .setcore-review td { padding: 0 8px; text-align: right }
.setcore-review section { border-top: 1px solid #999; margin-top: 12px; break-inside: avoid }
.setcore-review .pictures { display: flex; flex-wrap: wrap; gap: 4px 16px; align-items: start }
.setcore-review .pictures > svg { width: 440px; max-width: 100%; height: auto }
.setcore-review .missed { flex: 1 1 300px }
.setcore-review figure { display: inline-block; margin: 0 8px 4px 0; text-align: center }
.setcore-review figure svg { display: block; width: auto; max-width: 100%; height: 56px }
"""


def page_of(fragment: str) -> str:
    return f"""<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Review of a game</title></head>
<body><main>{fragment}</main></body>
</html>
"""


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
    for player, figures in players_of(turns).items():
        rows = "".join(
            f'<tr><th scope="row">{name}</th><td>{"</td><td>".join(cells)}</td></tr>'
            for name, *cells in kind_rows(figures)
        )
        summary = player_summary(figures, turns)
        parts.append(f"<h3>{_name(player)}</h3><p>{summary}</p><table>{rows}</table>")
    parts += ["<h2>Turns</h2>", *(_section(turn, palette) for turn in turns[:_MOST_TURNS])]
    if len(turns) > _MOST_TURNS:
        parts.append(f"<p>Only the first {_MOST_TURNS} turns are drawn.</p>")
    body = "\n".join(parts)
    return f'<div class="setcore-review"><style>{_STYLE}</style>\n{body}\n</div>'


def _section(turn: Step, palette: "str | setcore.Palette") -> str:
    title = f"Turn {turn.number}: {_name(turn.move.player)} {escape(move_text(turn))}"
    title += f", of kind {turn.kind}" if turn.kind else ""
    title += "" if turn.seconds is None else f", after {time_text(turn.seconds)} s"
    pictures = f'{turn.to_svg(palette)}<div class="missed">{_missed(turn, palette)}</div>'
    return f'<section><h3>{title}</h3><div class="pictures">{pictures}</div></section>'


def _missed(turn: Step, palette: "str | setcore.Palette") -> str:
    claimed = set(turn.claimed)
    count = turn.shown.count() - (turn.kind is not None)
    if not count:
        return f"<p>No {'other ' if turn.kind else ''}set showed.</p>"
    missed = (each for each in turn.shown.state.sets() if set(each) != claimed)
    figures = "".join(
        f"<figure>{Table(cards).to_svg(palette, columns=len(cards))}"
        f"<figcaption>kind {kind(cards)}</figcaption></figure>"
        for cards in islice(missed, _MOST_MISSED)
    )
    cut = f", of which these are the first {_MOST_MISSED}" if count > _MOST_MISSED else ""
    return f"<p>{counted(count, 'missed set')}{cut}:</p>{figures}"


def _name(player: str | None) -> str:
    return "someone" if player is None else f"<bdi>{escape(printable(player))}</bdi>"
