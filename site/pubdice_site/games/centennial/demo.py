"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(lazy("Your peg must go 1, 2, 3… in order. Roll for a 1."), taps="main", steps="1-2-6"),
        Beat(
            lazy("A 1, a 2, and 1 + 2 makes 3: three holes at once. Roll for a 4."),
            taps="main",
            steps="3-5-6",
        ),
        Beat(lazy("No 4, so the dice pass on. The peg keeps its place.")),
        Beat(lazy("The first peg out to 12 and back again wins.")),
    ),
)
