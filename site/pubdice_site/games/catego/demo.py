"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(
            lazy("Roll two dice, and add them up. 7 is average, so 11 is high."),
            taps="main",
            steps="6-5",
        ),
        Beat(
            lazy("The number on top of a column is its prize. Put a high roll under a big one."),
            taps="column-12",
            steps="place 12",
        ),
        Beat(
            lazy("Poor rolls must go somewhere too. Ben dumps his 3 where he was beaten anyway."),
            after="1-2",
            taps="column-12",
            steps="place 12",
        ),
        Beat(lazy("The highest roll in a full column takes its prize: 12 points for Ana.")),
    )
)
