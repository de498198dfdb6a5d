"""Whose cup is up, and who has the tablet. Only this ever shows a die that is still hidden."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pubdice.protocol import Faces, Seat
from pubdice_site.board.position import Position, Tap
from pubdice_site.board.view import Board
from pubdice_site.context import AppContext
from pubdice_site.device import Action
from pubdice_site.language import _
from pubdice_site.language.formats import listed
from pubdice_site.people.badges import Badge
from pubdice_site.people.edges import EDGES, degrees
from pubdice_site.play.open_game import OpenGame


class Peek(NamedTuple):
    """What widgets/cup.html is told, beside the board."""

    seat: Seat | None = None
    faces: Faces = ()
    edges: Sequence[tuple[str, Sequence[Badge]]] = ()
    """Lying flat: who sits at each edge of the page, as it is now turned."""


class Peeking:
    def __init__(self, context: AppContext, game: OpenGame, edges: Sequence[str]) -> None:
        self._context, self._game, self._edges = context, game, edges
        self.seat: Seat | None = None
        self._faces: Faces = ()
        self._holder: Seat | None = None
        """Who is known to have the tablet."""

    def arrive(self) -> None:
        """Nothing else would say what there is to beat."""
        if self._game.view.game.cups:
            self._context.tell_reader(self._game.view.in_words(self._game.position()))

    def handle(self, action: Action, board: Board) -> bool:
        """Whether the action was about a cup. Every action lets a raised one down."""
        context, was_up = self._context, self.seat
        self.drop()
        # A demonstration, which cannot hold a cup, taps it again to let it down.
        if action.do == "peek" and was_up != (seat := int(action.arg)):
            self._faces, self.seat = self._look(seat), seat
            context.tell_reader(_("D says the dice.") if action.text == "key" else "")
        elif action.do == "whisper":
            self._whisper(int(action.arg))
        elif action.do == "uncover":
            self.take_the_tablet()
            context.frame.focus = "cup"
            context.tell_reader(board.prompt)
        return action.do in ("peek", "whisper", "uncover")

    def take_the_tablet(self) -> None:
        self._holder = self._game.session.match.next_seat

    def drop(self) -> None:
        self._faces, self.seat = (), None

    def _look(self, seat: Seat) -> Faces:
        """A peek is never quiet."""
        faces = self._game.session.peek(seat)
        self._context.announce(_("{name} is peeking", name=self._game.names[seat]))
        self._context.sound("peek")
        return faces

    def _whisper(self, seat: Seat) -> None:
        """For the screen reader alone: an announcement would reach the caller's voice too."""
        self._context.frame.whisper = listed(self._look(seat))

    def say_dice(self, seat: Seat, position: Position[Any]) -> None:
        """Only to somebody who is known to have the tablet."""
        if self._covered(position.seat):
            self._context.tell_reader(_("Pass to {name}", name=position.player.name))
        else:
            self._whisper(seat)
            self._context.tell_reader(self._game.view.in_words(position))

    def _covered(self, acting: Seat | None) -> bool:
        """The tablet has yet to be passed to the player whose turn it is."""
        people = [player.seat for player in self._game.players if not player.computer]
        return not self._edges and len(people) > 1 and acting in people and acting != self._holder

    def passed_first(self, board: Board, position: Position[Any]) -> Board:
        """While cups are down, whoever has yet to get the tablet must take it first."""
        cups = position.game.cups
        if not (cups and position.live and self._covered(position.seat)):
            return board
        if not any(cups.under(position.state, player.seat) for player in position.players):
            return board
        pieces = {**board.pieces, "take-over-cup": Tap("uncover")}
        choices = ["take-over-cup", *board.choices]
        return replace(board, pieces=pieces, choices=choices, choose_first=True)

    def shown(self, facing: int) -> Peek:
        players = self._game.players
        turned = [EDGES[(degrees(edge) - facing) // 90] for edge in self._edges]
        sitting = (
            (edge, [player for player in players if turned[player.seat] == edge])
            for edge in EDGES
            if edge in turned
        )
        return Peek(self.seat, self._faces, list(sitting))
