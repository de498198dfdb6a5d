"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(lazy("Each die is a pin. Bowl all ten."), taps="main", steps="bPbbPbbPbb"),
        Beat(
            lazy("Dice that show a pin are still standing. Bowl those once more."),
            taps="main",
            steps="b/P",
        ),
        Beat(lazy("A slash clears the rest: a spare! An X on a first ball is a strike.")),
        Beat(
            lazy("As in real bowling, a spare scores 10 plus your next ball. Highest total wins.")
        ),
    ),
)
