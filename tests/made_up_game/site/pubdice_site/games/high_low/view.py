from pubdice.games.high_low import GAME, ROUNDS

from pubdice_site.board.about import About, Nature
from pubdice_site.board.coaching import Coaching
from pubdice_site.board.paper import Paper, round_lines
from pubdice_site.board.phrases import Phrase
from pubdice_site.board.position import Button
from pubdice_site.board.view import Board, View
from pubdice_site.language import _, lazy


def take(points):
    return _("Take the {points}", points=points)


def board(position):
    takes = [Button(take(move.args[0]), position.tap(move)) for move in position.every("take")]
    return Board(prompt=_("Top or bottom?"), main=position.roll_button(), others=takes)


def phrase(event, scene):
    return Phrase(_("{name} takes {points}.", name=scene.name(event.seat), points=event.points))


VIEW = View(
    GAME,
    About("rounds", lazy("Top or bottom"), Nature.SKILL, "2", (1, 6), [lazy("Take the most.")] * 5),
    board,
    phrase,
    coaching=Coaching(lambda state, play, scene: take(play.args[0])),
    paper=Paper(lambda match: round_lines(match.state.scores, ROUNDS)),
)
