"""A game in progress: its log, seats, clock, corrections and Undo. It knows no screen."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Generic

from pubdice.asides import JOIN, LAST_ORDERS, RETURN, TAKE_OVER
from pubdice.corrections import Turn, add_turns
from pubdice.match import Match, timed_move
from pubdice.observation import Moment, Observation, observed
from pubdice.protocol import TABLE, Faces, Move, Play, Refused, S, Seat
from pubdice.records import plain_roll
from pubdice.saves import Clock, Deed, DeedKind, Dice, Player, Save, log, seats
from pubdice.session.dice import DiceSource
from pubdice.session.drafting import Draft, Drafting, Keying
from pubdice.session.entries import Entries
from pubdice.session.undo import Act, NoUndo, Undoable, barrier, last_act

_KEEPING_THE_DRAFT = (JOIN, TAKE_OVER, RETURN, LAST_ORDERS)
_KEYED = "keyed"
"""The entry of the draft that holds a throw of real dice until all its faces are in."""


class Session(Generic[S]):
    """Each change is handed to `keep` before it is returned, so nothing is shown unstored.

    The moments that it returns are as the whole table may see them.
    """

    def __init__(
        self,
        save: Save,
        dice: DiceSource,
        now: Callable[[], float] = lambda: 0,
        keep: Callable[[Save], None] = lambda _save: None,
        drafting: Drafting[S] = Drafting(),  # noqa: B008
    ) -> None:
        """Refused if the save's log does not lead to its scores."""
        self.save, self._dice, self._now, self._keep = save, dice, now, keep
        self._drafting = drafting
        self._take_up(log.replay(save))
        self._check_clock()

    def _take_up(self, match: Match[S]) -> None:
        self.match = match
        """With every secret. Whatever is shown, said or advised comes from `observe`."""
        self._turns: list[Turn] = []
        self._in_turns = 0

    def observe(self, viewer: Seat | None = None) -> Observation[S]:
        return self.match.observe(viewer)

    def as_it_was(self, length: int, dice: DiceSource) -> Session[S]:
        """A copy after so many plays, which is never stored and whose clock stands still."""
        save = replace(self.save, draft={}, deeds=(), entered="", absent=(), clock=None)
        self._cut_log(save, length)
        log.summarise(save, Match(self.match.game, self.match.setup, self.match.plays[:length]))
        copy = Session(save, dice, drafting=self._drafting)
        if self.save.over and self.match.game.cups:
            # The game is over, so its replay may show what was under the cups.
            copy.match.game = self.match.game._replace(secrets=None)
        return copy

    # Playing

    def submit(self, decisions: Iterable[Play], carried: Mapping[str, str] = {}) -> list[Moment[S]]:
        """Make these plays in order, throwing what they throw. `carried` joins the next draft.

        It stops at a throw of real dice, which then waits for `key`.
        """
        moments: list[Moment[S]] = []
        try:
            for play in self._with_every_cup(decisions):
                if not (whole := self._completed(play)):
                    break
                moments.append(self._record(whole, carried))
        finally:
            if len(moments) > 1 and not any(barrier(self.save, moment) for moment in moments):
                seat, first = moments[0].play.seat, moments[0].number
                self._note(Deed(DeedKind.ONE_TAP, len(self.match.plays), max(0, seat), first))
            self._keep(self.save)
        return self._for_the_table(moments)

    def _with_every_cup(self, decisions: Iterable[Play]) -> Iterator[Play]:
        """Cups that are thrown one after another are shaken together."""
        for play in decisions:
            yield play
            while self.match.game.cups and self.match.plays[-1].faces:
                if not (roll := plain_roll(self.match.moves)):
                    break
                yield roll.play()

    def _completed(self, play: Play) -> Play | None:
        """With its answers and its faces, or None if those have yet to be keyed."""
        if play.faces:
            raise Refused("The dice cannot be told how to fall.")
        move = self.match.move_for(play)
        if move.verb in (JOIN, TAKE_OVER) or (self.save.deal and play.seat < 0):
            raise Refused("That move is not allowed now.")
        if move.blanks and not play.words:
            play = play._replace(words=self.answers(play.seat))
        if not move.dice:
            return play
        if faces := self._dice.throw(move):
            return play._replace(faces=faces)
        self._show_as_chosen(play)
        self._hold(play)
        return None

    def follow(self, plays: Iterable[Play]) -> None:
        """Go through plays that have already happened, faces and all, as from a record."""
        for play in plays:
            self._record(play)
        self._keep(self.save)

    def _record(self, play: Play, carried: Mapping[str, str] = {}) -> Moment[S]:
        save, moment = self.save, self.match.record(play)
        log.append(save, self.match.game, play)
        if moment.clock_changed:
            timed = timed_move(self.match.moves)
            save.clock = Clock(timed.after, self._now()) if timed and timed.after else None
        if barrier(save, moment):
            save.deeds = ()
        self._moved_on()
        if not self.match.over:
            save.draft |= carried
        return moment

    def _moved_on(self) -> None:
        save = self.save
        save.draft = dict(self._drafting.lasting(self._open_state, save.draft))
        save.updated = int(self._now())
        log.summarise(save, self.match)

    def _for_the_table(self, moments: Iterable[Moment[S]]) -> list[Moment[S]]:
        return [observed(self.match.game, moment, None) for moment in moments]

    def twin(self, play: Play) -> Seat | None:
        """The other seat whose secret this play would repeat, which can only be a mix-up."""
        secrets = self.match.game.secrets
        return secrets.twin(self.match.state, play) if secrets else None

    def peek(self, seat: Seat) -> Faces:
        """The dice under a person's own cup. Undo cannot take back what came before."""
        cups, players = self.match.game.cups, self.save.players
        own = seat in range(len(players)) and not players[seat].computer and not self.match.over
        if not (cups and own and (faces := cups.under(self.observe(seat).state, seat))):
            raise Refused("That move is not allowed now.")
        self.save.deeds = (Deed(DeedKind.PEEK, len(self.match.plays), seat, 0),)
        self._keep(self.save)
        return faces

    # The draft

    @property
    def _open_state(self) -> S:
        secrets, state = self.match.game.secrets, self.match.state
        return secrets.observe(state, None) if secrets else state

    def set_draft(self, draft: Draft) -> None:
        self.save.draft = dict(draft)
        self._keep(self.save)

    def answers(self, seat: Seat) -> tuple[str, ...]:
        return self._drafting.answers(self._open_state, seat, self.save.draft)

    def _show_as_chosen(self, play: Play) -> None:
        self.save.draft |= self._drafting.chosen(self._open_state, play)

    def note_hint(self) -> None:
        if not self.save.hinted:
            self.save.hinted = True
            self._keep(self.save)

    # Real dice

    @property
    def keying(self) -> Keying | None:
        if self.save.dice is not Dice.KEYED:
            return None
        match, due = self.match, plain_roll(self.match.moves)
        if text := self.save.draft.get(_KEYED):
            play = log.read_play(match.game, text)
            return Keying(play, len(match.move_for(play).dice), chosen=due is None)
        return Keying(due.play(), len(due.dice), chosen=False) if due else None

    def _hold(self, play: Play | None) -> None:
        self.save.draft[_KEYED] = log.write_play(self.match.game, play) if play else ""

    def key(self, face: int, carried: Mapping[str, str] = {}) -> list[Moment[S]]:
        """One face of the throw that is waiting. The one that settles it makes the play."""
        if not (keying := self.keying):
            return []
        play, moments = keying.play._replace(faces=(*keying.faces, face)), []
        if len(play.faces) == keying.dice or self.match.game.settled(self.match.state, play.faces):
            moments.append(self._record(play, carried))
        else:
            self._hold(play)
        self._keep(self.save)
        return self._for_the_table(moments)

    def rub_out(self) -> None:
        if keying := self.keying:
            self._hold(keying.play._replace(faces=keying.faces[:-1]))
            self._keep(self.save)

    # Seats

    def aside(self, play: Play, newcomer: Player | None = None) -> Moment[S]:
        """Do something for the table. A take-over and a join bring a newcomer."""
        self._check_seats_can_change()
        save, draft = self.save, self.save.draft
        arrived = [*seats.arrivals(save), *filter(None, [newcomer])]
        moment = self._record(play)
        seats.seat_again(save, self.match.setup.players, arrived)
        # What was being chosen may have been the leaver's, or aimed at them.
        if play.verb in _KEEPING_THE_DRAFT:
            save.draft = draft
        self._keep(save)
        return self._for_the_table([moment])[0]

    def hand_over(self, seat: Seat, level: str) -> None:
        """Let a computer play a seat from now on or, given no level, its own player again."""
        self._check_seats_can_change()
        holder, made = self.save.players[seat], len(self.match.plays)
        seats.hand_over(self.save, seat, level)
        self._note(Deed(DeedKind.HAND_OVER, made, seat, holder.since, was=holder.computer))
        self._keep(self.save)

    def _check_seats_can_change(self) -> None:
        if self.save.deal:
            raise Refused("That move is not allowed now.")

    # A score pad

    @property
    def turns(self) -> Sequence[Turn]:
        add_turns(self._turns, self.match.game, self.match.since(self._in_turns))
        self._in_turns = len(self.match.plays)
        return self._turns

    @property
    def entry_begun(self) -> bool:
        draft = self.save.draft
        return any(draft.values()) and self._drafting.without_entry(draft) != draft

    def correct(self, turn: Turn, plays: Sequence[Play]) -> None:
        """Put these plays in the place of a turn's. The game keeps its place in history."""
        if self.save.dice is not Dice.NONE:
            raise Refused("Only a score pad can be corrected.")
        match, deed = Entries(self.save, self.match).correct(turn, plays)
        self._note(deed)
        drafting, draft = self._drafting, self.save.draft
        # The next turn's entry has waited, but a game that is now over has no next turn.
        left = drafting.lasting(match.state, draft) if match.over else drafting.without_entry(draft)
        self._corrected(match, left)
        self._keep(self.save)

    def _corrected(self, match: Match[S], draft: Draft) -> None:
        self._take_up(match)
        self.save.corrections += 1
        self.save.draft = dict(draft)
        log.summarise(self.save, match)

    @property
    def uncounted(self) -> int:
        """How many entries a correction has left without a place."""
        return max(0, len(self.save.entered.split()) - len(self.match.plays))

    # Undo

    def _note(self, deed: Deed) -> None:
        self.save.deeds += (deed,)

    @property
    def undoable(self) -> Undoable | NoUndo:
        keying, length = self.keying, len(self.match.plays)
        if self.entry_begun:
            return Undoable(Act.ENTRY, TABLE, length)
        last = last_act(self.save, self.match)
        # A change of seats leaves a half-keyed throw or half-typed answers as they are.
        if isinstance(last, Undoable) and self._changes_only_seats(last):
            return last
        if keying and keying.faces:
            return Undoable(Act.FACE, keying.play.seat, length)
        if keying and keying.chosen and not self.save.players[keying.play.seat].computer:
            return Undoable(Act.CHOICE, keying.play.seat, length)
        # Undo empties the draft, and typed answers are too much to lose to a stray tap.
        if any(any(self.answers(move.seat)) for move in self.match.moves if move.blanks):
            return NoUndo.ANSWERS_OR_CLOCK
        return last

    def _changes_only_seats(self, last: Undoable) -> bool:
        plays = self.match.plays[last.length :]
        if last.act is Act.HAND_OVER:
            return not plays
        return last.act is Act.PLAY and all(play.verb in _KEEPING_THE_DRAFT for play in plays)

    def undo(self) -> None:
        """A play that is taken back is left in the draft, as chosen."""
        last, save, draft = self.undoable, self.save, self.save.draft
        if isinstance(last, NoUndo):
            return
        keeps_draft = self._changes_only_seats(last)
        if last.act is Act.FACE:
            self.rub_out()
            return
        if last.act is Act.ENTRY:
            save.draft = dict(self._drafting.without_entry(draft))
        elif last.act is Act.CHOICE:
            self._hold(None)
        elif last.act is Act.CORRECTION and last.deed:
            lasting = self._drafting.lasting(self._open_state, draft)
            self._corrected(Entries(save, self.match).take_back(last.deed), lasting)
        elif last.length < len(self.match.plays):
            self._rewind(last.length)
        if last.act is Act.HAND_OVER and last.deed:
            seats.take_back_hand_over(save, last.seat, last.deed.was, last.deed.first)
        if last.deed:
            save.deeds = save.deeds[:-1]
        if keeps_draft:
            save.draft = draft
        self._keep(save)

    def _rewind(self, length: int) -> None:
        save, match, undone = self.save, self.match, self.match.plays[length]
        if save.entered:
            match = Entries(save, match).cut(length)
        else:
            self._cut_log(save, length)
            match.rewind(length)
        self._take_up(match)
        self._moved_on()
        if undone.seat >= 0:
            self._show_as_chosen(undone)
        # Only the last face goes. The choice that threw the dice stands, until all have.
        if undone.faces:
            self._hold(undone._replace(faces=undone.faces[:-1]))

    def _cut_log(self, save: Save, length: int) -> None:
        arrived = seats.arrivals(save)
        log.cut(save, length)
        seats.seat_again(save, self.match.setup.players, arrived)
        seats.end_spells_at(save, length)

    # The clock

    def _check_clock(self) -> None:
        """A save may have come from a file, so its clock is held to what the rules allow."""
        timed, clock = timed_move(self.match.moves), self.save.clock
        if not timed or not timed.after:
            self.save.clock = None
        elif clock is None:
            self.save.clock = Clock(timed.after, None)
        else:
            since = None if clock.since is None else min(clock.since, self._now())
            self.save.clock = Clock(min(clock.left, timed.after), since)

    @property
    def seconds_left(self) -> float | None:
        return self.save.clock.left_at(self._now()) if self.save.clock else None

    @property
    def paused(self) -> bool:
        return self.save.clock is not None and self.save.clock.since is None

    def run_clock(self, running: bool) -> None:
        if (left := self.seconds_left) is not None and running == self.paused:
            self.save.clock = Clock(left, self._now() if running else None)
            self._keep(self.save)

    @property
    def overdue(self) -> Move | None:
        """The move that the end of the clock makes. Real dice that are in the air land first."""
        if self.seconds_left != 0 or ((keying := self.keying) and keying.chosen):
            return None
        return timed_move(self.match.moves)
