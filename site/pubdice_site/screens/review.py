"""After a solved game: each result split into luck and skill, and the costliest decisions."""

from typing import NamedTuple

from pubdice import advice
from pubdice.advice import WINNING, Review, Verdict
from pubdice.protocol import Faces, Refused
from pubdice_site.device import Action, StillLoading
from pubdice_site.language import _
from pubdice_site.language.formats import number, percent
from pubdice_site.play.hints import gap
from pubdice_site.screens.screen import Screen

MOST_MISTAKES = 3


class Slip(NamedTuple):
    dice: Faces
    played: str
    best: str
    cost: str


def _figures(verdict: Verdict, objective: str) -> list[str]:
    """Expectation, luck, skill and result, which still add up as they are shown."""
    winning = objective == WINNING
    shown, write = verdict.rounded(3 if winning else 1), percent if winning else number

    def signed(value: float) -> str:
        return ("−" if value < 0 else "+") + write(abs(value), 1)

    skill = signed(shown.skill) if shown.skill else write(0.0, 1)
    return [write(shown.expectation, 1), signed(shown.luck), skill, write(shown.score, 0)]


class ReviewScreen(Screen):
    def open(self) -> None:
        self.open_game = self.context.open_game(self.part(0))
        if not advice.can_review(self.open_game.match):
            raise Refused("Only a finished game that is solved can be reviewed.")
        self.review: Review | None = None
        # A long game takes a moment to work through, so the screen comes up first.
        self.context.frame.wake_in = 0.05

    def on_wake(self, _action: Action) -> None:
        try:
            self.review = self.review or advice.review(
                self.open_game.match, self.context.device.strategy_file
            )
        except StillLoading:
            if self.context.facts.get("downloads") == "failed":
                raise Refused("The review needs a file that did not download.") from None

    def _slips(self, verdict: Verdict, objective: str) -> list[Slip]:
        coaching, scene = self.open_game.view.coaching, self.open_game.scene
        if not coaching:
            return []
        slips = []
        for mistake in verdict.mistakes[:MOST_MISTAKES]:
            size, less = gap(self.open_game.match.game, objective, mistake.cost)
            slips.append(
                Slip(
                    coaching.hand(mistake.before),
                    coaching.move(mistake.before, mistake.play, scene),
                    coaching.move(mistake.before, mistake.best, scene),
                    _("cost under {size}", size=size) if less else _("cost {size}", size=size),
                )
            )
        return slips

    def settle(self) -> None:
        if not self.review and self.context.frame.wake_in is None:
            self.context.frame.wake_in = 1

    def show(self) -> str:
        review, open_game, seats = self.review, self.open_game, []
        if review:
            for player, verdict in zip(open_game.players, review.seats, strict=True):
                figures = _figures(verdict, review.objective)
                seats.append((player, verdict, figures, self._slips(verdict, review.objective)))
        return self.context.page(
            "screens/review.html",
            open_game.match.game.name,
            open_game=open_game,
            review=review,
            winning=review and review.objective == WINNING,
            seats=seats,
        )


SCREEN = ReviewScreen
