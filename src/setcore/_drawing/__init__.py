"""Ids to SVG. The markup has no ids, styles or scripts, so any number of drawings share a page."""

from .palettes import Palette, resolve_palette
from .svg import card_svg, table_svg

__all__ = ["Palette", "card_svg", "resolve_palette", "table_svg"]
