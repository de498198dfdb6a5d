"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

DEMO = Demo(
    (
        Beat(
            lazy("Hold on to your tokens. Roll two dice, and hope for no 1 and no 6."),
            taps="main",
            steps="1-6",
        ),
        Beat(lazy("The 1 sends a token to the pot, and the 6 passes one to the next player.")),
        Beat(
            lazy("With no tokens you sit out, until somebody passes you one."),
            taps="main",
            steps="3-4",
        ),
        Beat(lazy("Whoever holds the very last token wins by rolling three times with no 6.")),
    ),
    players=3,
)
