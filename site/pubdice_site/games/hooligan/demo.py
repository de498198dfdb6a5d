"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(lazy("Roll five dice."), taps="main", steps="4-1-4-6-3"),
        Beat(
            lazy("Declare the number that you will chase. There are two 4s, so tap Fours."),
            taps="box-fours",
            steps="declare fours",
        ),
        Beat(
            lazy("Roll the others twice more. Every 4 is a hit."),
            taps="main main",
            steps="4-2-5; 4-1",
        ),
        Beat(lazy("Four hits score 16. Each box is used once, and the highest total wins.")),
    ),
)
