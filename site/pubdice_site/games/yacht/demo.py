"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(lazy("Roll five dice."), taps="main", steps="6-2-6-3-6"),
        Beat(
            lazy("Tap the dice that you want to keep, and roll the rest. You get three rolls."),
            taps="die-0 die-2 die-4 main",
            steps="reroll 2-3; 4-4",
        ),
        Beat(
            lazy("Three alike and a pair is a Full House. Tap its box to score it."),
            taps="box-full-house",
            steps="score full-house",
        ),
        Beat(lazy("Each box is used only once. When all are full, the highest total wins.")),
    ),
)
