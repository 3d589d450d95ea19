"""Generates photos of tables, and trains `setcore.vision` on them. See docs/development.md."""
