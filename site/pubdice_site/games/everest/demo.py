"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(lazy("Roll three dice."), taps="main", steps="2-5-6"),
        Beat(
            lazy("Tap numbers that the dice make, using each die once. Here: 2, and 5 + 6."),
            taps="camp-1-2 camp-1-11 main",
            steps="cross 2,11",
        ),
        Beat(
            lazy("Roll on until you are stuck. High numbers are rare, so take them when you can."),
            taps="main camp-1-12 main",
            steps="3-4-5; cross 12",
        ),
        Beat(lazy("Cross off 1 to 12 going up, then again coming down. First home wins.")),
    ),
)
