"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo((Beat(lazy("Roll the die."), taps="main", steps="2"), Beat(lazy("Take a side of it."))))
