"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(
            lazy("Roll five dice. With no 2 and no 5, you score their total."),
            taps="main",
            steps="1-3-4-6-6",
        ),
        Beat(lazy("20 points. Roll again."), taps="main", steps="2-5-3-6-6"),
        Beat(
            lazy("A 2 or a 5 spoils the throw, and that die is dead. Roll the survivors."),
            taps="main",
            steps="2-2-5",
        ),
        Beat(
            lazy("All five dead ends your turn, but you keep your points. The highest total wins.")
        ),
    ),
)
