"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(lazy("Roll two dice, and hope for an 11."), taps="main", steps="2-3"),
        Beat(lazy("5 is 6 short of 11, so Ana pays 6 tokens into the pot.")),
        Beat(lazy("An 11 takes the whole pot."), taps="main", steps="5-6"),
        Beat(lazy("Beware of 12, which makes you double the pot. Most tokens wins.")),
    ),
    players=3,
)
