"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(
            lazy("Each round has a target. You get one roll to hit it."), taps="main", steps="3-4"
        ),
        Beat(lazy("Ana needed 2, so she scores nothing.")),
        Beat(lazy("Ben has the same target."), taps="main", steps="1-1"),
        Beat(lazy("A hit scores the target. The targets climb to 12, and the highest total wins.")),
    ),
)
