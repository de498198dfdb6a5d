"""Figures worked out from saved games, and stored nowhere. See docs/game-night.md."""
