"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(lazy("Roll the dice."), taps="main", steps="throw 2; 5-4"),
        Beat(
            lazy(
                "Shut tiles that add up to your roll, and roll again. Get rid of high tiles early."
            ),
            taps="tile-9 main",
            steps="strike 9; throw 2; 6-2",
        ),
        Beat(
            lazy("Two tiles will do as well: 7 and 1 make 8."),
            taps="tile-7 tile-1",
            steps="strike 1,7",
        ),
        Beat(
            lazy("Keep going until a roll does not fit."),
            after="throw 2; 1-1; strike 2",
            taps="main",
            steps="throw 2; 1-1",
        ),
        Beat(lazy("The tiles left open are your score, and the lowest score wins.")),
    )
)
