"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(
            lazy("Roll six dice. Only 1s, 5s and three or more alike score."),
            taps="main",
            steps="5-5-5-2-3-4",
        ),
        Beat(
            lazy("Keep dice that score. Then bank their points, or risk them and roll the rest."),
            taps="keep-555 main",
            steps="keep 5-5-5; roll; 2-3-6",
        ),
        Beat(lazy("Nothing scores: a Farkl! This turn’s points are lost.")),
        Beat(
            lazy("Ben plays safe, and banks. A first bank needs 500."),
            after="6-6-6-2-3-4",
            taps="other-0",
            steps="keep 6-6-6; bank",
        ),
        Beat(lazy("Banked points are yours for good. Race to the target.")),
    )
)
