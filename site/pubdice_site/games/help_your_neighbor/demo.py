"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(lazy("You want to lose your tokens. Each player owns some numbers.")),
        Beat(lazy("Roll three dice."), taps="main", steps="3-4-6"),
        Beat(lazy("Each die rids its owner of a token. Ana has only helped Ben and Cleo!")),
        Beat(lazy("The first to run out of tokens wins.")),
    ),
    players=3,
)
