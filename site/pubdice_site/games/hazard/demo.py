"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(
            lazy("Pick a number to roll for, and stake tokens on it."),
            taps="main-7 main",
            steps="main 7 stake 2",
        ),
        Beat(
            lazy("The others bet for you, or against you."), taps="bet-against", steps="against 2"
        ),
        Beat(
            lazy("Roll until a winning or a losing total comes up."),
            after="pass",
            taps="main main",
            steps="4-5; 3-4",
        ),
        Beat(lazy("A right bet doubles, and a wrong one is lost. Most tokens wins.")),
    ),
    players=3,
)
