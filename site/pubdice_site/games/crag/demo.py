"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(lazy("Roll three dice, and hope for a total of 13."), taps="main", steps="6-3-6"),
        Beat(
            lazy("You get one more roll. Tap the dice to keep, and roll the rest."),
            taps="die-0 die-2 main",
            steps="reroll 3; 1",
        ),
        Beat(
            lazy("13 with a pair is a Crag, the best hand of all. Tap its box."),
            taps="box-crag",
            steps="score crag",
        ),
        Beat(lazy("Each box is used only once. When all are full, the highest total wins.")),
    ),
)
