"""Where a game stands, in words, for its board and for the home screen."""

from pubdice.traits import Phase, Progress
from pubdice_site.language import _, lazy, ngettext

_WORDS = {
    Phase.UNDER_WAY: lazy("Under way"),
    Phase.ROLL_OFF: lazy("Who starts?"),
    Phase.TIMED: lazy("Against the clock"),
    Phase.LAST_TURNS: lazy("Last turns"),
    Phase.PLAY_OFF: lazy("Play-off"),
    Phase.FINALE: lazy("The finale"),
}
_TALLIES = (Phase.CROSSED_OFF, Phase.STILL_IN, Phase.TOKENS_IN_PLAY)


def progress_in_words(progress: Progress) -> str:
    phase, at, of = progress
    match phase:
        case Phase.ROUND:
            return _("Round {at} of {of}", at=at, of=of) if of else _("Round {at}", at=at)
        case Phase.TURN:
            return _("Turn {at} of {of}", at=at, of=of)
        case Phase.FRAME:
            return _("Frame {at} of {of}", at=at, of=of)
        case Phase.RACE:
            return _("Race to {target}", target=of)
        case Phase.CROSSED_OFF:
            return _("{at} of {of} crossed off", at=at, of=of)
        case Phase.STILL_IN:
            return ngettext("{num} still in", "{num} still in", at)
        case Phase.TOKENS_IN_PLAY:
            return ngettext("{num} token in play", "{num} tokens in play", at)
    return str(_WORDS[phase])


def past_progress_in_words(progress: Progress) -> str:
    """For a turn that has just ended. Its tally would contradict the board: that line is blank."""
    return "\N{NO-BREAK SPACE}" if progress.phase in _TALLIES else progress_in_words(progress)
