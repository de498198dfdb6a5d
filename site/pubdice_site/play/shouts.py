"""Which of the things that were said is shouted, and which is sounded."""

from collections.abc import Sequence

from pubdice_site.play.narration import Said


class Shouts:
    def __init__(self) -> None:
        self.showing: Said | None = None
        self._cheered = ""
        """A hand that is cheered as it lands is not cheered again when it is scored."""

    def dice_thrown(self) -> None:
        self._cheered = ""

    def choose(self, lines: Sequence[Said], fanfare: Said | None) -> str:
        """Show the last shout among these. Returns the sound that goes with them."""
        lines = [*lines, fanfare] if fanfare else lines
        shouts = [said for said in lines if said.shout not in ("", self._cheered)]
        self.showing = shouts[-1] if shouts else None
        self._cheered = fanfare.shout if fanfare else self._cheered
        if self.showing and self.showing.sound:
            return self.showing.sound
        return next((said.sound for said in reversed(lines) if said.sound), "")
