"""Turns the engine's statistics into what people read: words, charts and things to share."""
