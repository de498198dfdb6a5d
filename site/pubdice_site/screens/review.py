"""After a solved game: each result split into luck and skill, and the costliest decisions."""

from typing import NamedTuple

from pubdice import advice
from pubdice.advice import WINNING, Review, Verdict
from pubdice.protocol import Faces, Refused
from pubdice_site.device import Action, StillLoading
from pubdice_site.play.hints import amount, hand_of, move_in_words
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
    shown, form = verdict.rounded(3 if winning else 1), ".1%" if winning else ".1f"
    figures = (
        format(shown.expectation, form),
        format(shown.luck, f"+{form}"),
        format(shown.skill, f"+{form}" if shown.skill else form),
        format(shown.score, ".0%" if winning else ".0f"),
    )
    return [figure.replace("-", "−") for figure in figures]


class ReviewScreen(Screen):
    def open(self) -> None:
        self.open_game = self.context.open_game(self.part(0))
        if not advice.can_review(self.open_game.match):
            raise Refused("Only a finished game that is solved can be reviewed.")
        self.review: Review | None = None
        # A big table takes a moment to work through, so the screen comes up first.
        self.context.frame.wake_in = 0.05

    def on_wake(self, _: Action) -> None:
        try:
            self.review = self.review or advice.review(
                self.open_game.match, self.context.device.strategy_file
            )
        except StillLoading:
            if self.context.facts.get("tables") == "failed":
                raise Refused("The review needs a file that did not download.") from None

    def _slips(self, verdict: Verdict, objective: str) -> list[Slip]:
        return [
            Slip(
                hand_of(mistake.before),
                move_in_words(self.open_game, mistake.before, mistake.play),
                move_in_words(self.open_game, mistake.before, mistake.best),
                amount(objective, mistake.cost),
            )
            for mistake in verdict.mistakes[:MOST_MISTAKES]
        ]

    def show(self) -> str:
        review, open_game, seats = self.review, self.open_game, []
        if review:
            for player, verdict in zip(open_game.players, review.seats, strict=True):
                figures = _figures(verdict, review.objective)
                seats.append((player, verdict, figures, self._slips(verdict, review.objective)))
        elif self.context.frame.wake_in is None:
            self.context.frame.wake_in = 1
        return self.context.page(
            "screens/review.html",
            open_game.match.game.name,
            open_game=open_game,
            review=review,
            winning=review and review.objective == WINNING,
            seats=seats,
        )


SCREEN = ReviewScreen
