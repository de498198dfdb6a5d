"""What a view says on a score pad, and how the pad uses the draft. See `pubdice.pads`.

The draft's "typed" holds digits and its "box" the box that was tapped. While a turn is being
corrected, "correcting" is the number of its first play and "entered" the plays in its place so far.
The next turn's digits and box wait meanwhile in "next-typed" and "next-box".
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from pubdice.corrections import Turn
from pubdice.match import Match
from pubdice.protocol import S
from pubdice.session.drafting import Draft, Drafting
from pubdice_site.board.paper import Line
from pubdice_site.language import Text


class ScorePad(NamedTuple, Generic[S]):
    prompt: Callable[[S], str]
    """What to enter now."""
    verbs: Mapping[str, Text] = {}
    """The label of each verb that needs one. A typed number is added as `{points}`."""
    lines: Callable[[Match[S], Sequence[Turn], range], list[Line]] | None = None
    """The lines for some rounds, from their turns, if the sheet is not the one that is printed."""
    mark: Callable[[S, int], str] = lambda _state, _number: ""
    """A word under a number that can be picked, such as "Strike"."""
    endings: Sequence[str] = ()
    """Keys for the digits that most typed scores end in."""


def after_correcting(draft: Draft) -> dict[str, str]:
    start = "next-" if "correcting" in draft else ""
    return {key: draft[start + key] for key in ("typed", "box") if draft.get(start + key)}


def while_correcting(draft: Draft, first: str) -> dict[str, str]:
    waiting = {f"next-{key}": text for key, text in after_correcting(draft).items()}
    return {"correcting": first, **waiting}


PAD_DRAFTING = Drafting[Any](
    without_entry=lambda draft: after_correcting(draft) if "correcting" in draft else {}
)
