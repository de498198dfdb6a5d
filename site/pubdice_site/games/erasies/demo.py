"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(
            lazy("Roll for a pair. It is called a Stamp, and scores ten times its number."),
            after="6; 1",
            taps="main",
            steps="stamp; 5-5-2-3",
        ),
        Beat(
            lazy("Take the 50, or press: one more 5 pays far more, but a miss pays nothing."),
            taps="main",
            steps="press; 5-1",
        ),
        Beat(
            lazy("Instead of scoring, you can try to rub out a rival’s points."),
            taps="erase-0 main",
            steps="erase 1; 1-2-3-4-6; 6-6-2",
        ),
        Beat(lazy("That pair comes off Ana’s total. First to 2,400 wins, and last place clucks.")),
    ),
)
