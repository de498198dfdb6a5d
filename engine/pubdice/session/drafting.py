"""The draft: what has been chosen or typed, but not played. It is stored with the game."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple

from pubdice.protocol import Faces, Play, S, Seat

Draft = Mapping[str, str]


class Drafting(NamedTuple, Generic[S]):
    """How a game's board uses the draft. The states are observed ones."""

    chosen: Callable[[S, Play], Draft] = lambda _state, _play: {}
    """The draft that shows a play as chosen but not yet made, such as the dice that it keeps."""
    answers: Callable[[S, Seat, Draft], tuple[str, ...]] = lambda *_given: ()
    """What a seat has typed for the blanks of its move: one text for each."""
    lasting: Callable[[S, Draft], Draft] = lambda _state, _draft: {}
    """What is left of the draft when a play, or Undo, has led to this state."""
    without_entry: Callable[[Draft], Draft] = lambda draft: draft
    """On a pad, what is left of it once a half-made entry or correction is dropped."""


class Keying(NamedTuple):
    """A throw of real dice that is waiting for its faces."""

    play: Play
    """With the faces keyed so far."""
    dice: int
    chosen: bool
    """It follows a decision, which can still be taken back."""

    @property
    def faces(self) -> Faces:
        return self.play.faces
