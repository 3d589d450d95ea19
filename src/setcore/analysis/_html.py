"""What the pages of a review and a profile share."""

from html import escape
from typing import Final

from ._columns import printable

# Every rule is under one class, so that a notebook's own page is left alone.
_STYLE: Final = """
.setcore-review { font: 15px/1.4 system-ui, sans-serif; max-width: 960px; margin: 0 auto }
.setcore-review h3 { font-size: 1em; margin: 12px 0 4px; overflow-wrap: anywhere }
.setcore-review h1 { overflow-wrap: anywhere }
.setcore-review p { margin: 4px 0 }
.setcore-review .chart { max-width: 640px; margin: 12px 0 }
.setcore-review section { border-top: 1px solid #999; margin-top: 12px; break-inside: avoid }
.setcore-review .pictures { display: flex; flex-wrap: wrap; gap: 4px 16px; align-items: start }
.setcore-review .pictures > svg {
  width: 440px; max-width: 100%; height: auto; background: #fff; border-radius: 8px
}
.setcore-review .missed { flex: 1 1 300px }
.setcore-review figure { display: inline-block; margin: 0 8px 4px 0; text-align: center }
.setcore-review figure svg { display: block; width: auto; max-width: 100%; height: 56px }
"""


def page_of(title: str, fragment: str) -> str:
    return f"""<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>{title}</title></head>
<body><main>{fragment}</main></body>
</html>
"""


def styled(body: str) -> str:
    return f'<div class="setcore-review"><style>{_STYLE}</style>\n{body}\n</div>'


def name_of(player: str | None) -> str:
    return "someone" if player is None else f"<bdi>{escape(printable(player))}</bdi>"
