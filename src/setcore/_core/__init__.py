"""Cards, tables, decks and the rule."""
