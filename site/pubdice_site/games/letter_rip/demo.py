"""Show me."""

from pubdice_site.board.demo import Beat, Demo
from pubdice_site.language import lazy

_BLANKS = '"" ' * 8

DEMO = Demo(
    (
        Beat(
            lazy("The dice give ten pairs of initials."),
            taps="main",
            steps="EBACUEJMTM; PSLBGTAMCD",
        ),
        Beat(
            lazy(
                "Against the clock, write a famous name for each pair: E P could be Elvis Presley."
            ),
            after="category movies",
        ),
        Beat(
            lazy("Then compare. A name that two of you wrote scores nothing."),
            after=f'pencils-down; ready; seal "Elvis Presley" "Bart Simpson" {_BLANKS}; '
            f'ready; seal "Elvis Presley" "Britney Spears" {_BLANKS}; reveal',
            taps="main",
        ),
        Beat(lazy("A name that nobody else has scores 1, or 2 if it is in the bonus category.")),
    ),
    rules={"entry": "typed"},
)
