"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(
            lazy("You have three rolls to find a 6, a 5 and a 4."), taps="main", steps="6-5-2-2-1"
        ),
        Beat(
            lazy("The 6 is your ship and the 5 your captain. Roll for a 4, the mate."),
            taps="main",
            steps="4-6-5",
        ),
        Beat(
            lazy("All aboard! The other two dice are your crew. Stand to score them."),
            taps="main",
            steps="stand",
        ),
        Beat(lazy("With no 6, 5 and 4 you score nothing. The highest total wins.")),
    ),
)
