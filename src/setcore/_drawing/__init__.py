"""Ids to pictures. The SVG has no ids, styles or scripts, so any number of them share a page."""

from .faces import words_in
from .palettes import Palette, resolve_palette
from .picture import Picture
from .scenes import (
    GameScene,
    card_picture,
    explanation_picture,
    game_picture,
    table_boxes,
    table_picture,
)

__all__ = [
    "GameScene",
    "Palette",
    "Picture",
    "card_picture",
    "explanation_picture",
    "game_picture",
    "resolve_palette",
    "table_boxes",
    "table_picture",
    "words_in",
]
