"""Crag by its scores."""

from pubdice.pads.sheet import PAD

__all__ = ["PAD"]
