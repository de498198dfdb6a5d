"""The blank pad's view: a card for each player, and the keys or the dice beside them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from pubdice.asides import Joined
from pubdice.games.any_game import (
    FINISH,
    GAME,
    LAST_LEFT,
    MOST_ENTRIES,
    SCORE,
    Scored,
    State,
    offers_to_finish,
)
from pubdice.kit.figures import LARGEST
from pubdice.match import Match
from pubdice.protocol import TABLE, Play, Seat, Value
from pubdice.saves.log import write_play
from pubdice.session.drafting import Drafting
from pubdice_site.board.paper import Line, Paper, nth
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import Board, View
from pubdice_site.games.any_game.words import ABOUT, HOUSE_RULES, WHO_WINS, lives, phrase
from pubdice_site.language import _
from pubdice_site.language.formats import listed, number, signed
from pubdice_site.people.badges import Badge
from pubdice_site.widgets.free_entry import FreeEntry
from pubdice_site.widgets.spare_dice import SpareDice

MOST_MARKS = 6
"""So many lives are drawn as well as counted."""


class PlayerCard(NamedTuple):
    player: Badge
    total: int
    marks: int
    note: str


def _enter(position: Position[State], play: Play) -> Tap | None:
    return Tap("enter", write_play(position.game, play)) if position.live else None


def _score(position: Position[State], seat: Seat, points: int) -> Tap | None:
    return _enter(position, Play(TABLE, SCORE, (seat + 1, points)))


def _card(state: State, player: Badge) -> PlayerCard:
    total, seat = state.totals[player.seat], player.seat
    marks = total if state.winner == LAST_LEFT and 0 < total <= MOST_MARKS else 0
    note = _("has left") if seat in state.left else _("is out") if seat in state.out else ""
    return PlayerCard(player, total, marks, note)


def _card_pieces(position: Position[State], entry: FreeEntry | None) -> dict[str, Tap | None]:
    state, pieces = position.state, {}
    correcting = entry is not None and entry.correcting is not None
    # Beside a typed number, plus and minus would seem to add it or take it off.
    typing = correcting or bool(entry and entry.digits)
    for seat in range(len(state.totals)):
        scores = not position.over and seat not in state.left
        choose = Tap("choose", f"{seat}={'-' if state.counts_down else ''}")
        pieces[f"player-{seat}"] = choose if position.live and (scores or correcting) else None
        for name, points in (("minus", -1), ("plus", 1)):
            steps = scores and not typing and (points > 0 or seat not in state.out)
            pieces[f"{name}-{seat}"] = _score(position, seat, points) if steps else None
    return pieces


def _entering(position: Position[State], entry: FreeEntry) -> Board:
    name, points = position.players[entry.seat].name, entry.number
    tap = None if points is None else _score(position, entry.seat, points)
    others = [Button(_("Cancel"), Tap("drop"))]
    if points is None:
        label = _("Type a number")
    elif entry.correcting is not None:
        label = _("Make it {points}", points=signed(points))
    elif points < 0:
        label = _("Take off {points}", points=-points)
    else:
        label = _("Add {points}", points=points)
    headline, prompt = name, ""
    if entry.correcting is not None:
        headline = _("Correcting {name}", name=name)
        prompt = _("Type the right number, or tap the right player.")
        others.append(Button(_("Rub it out"), Tap("erase")))
    main = Button(label, tap)
    return Board(
        headline=headline,
        spotlight=entry.seat,
        prompt=prompt,
        main=main,
        others=others,
        focus="main",
    )


def _prompt(position: Position[State]) -> str:
    state = position.state
    if state.full:
        return _("The pad is full.")
    if reached := [position.players[seat].name for seat in state.at_target]:
        return _("At the target: {names}. Finish, or play on.", names=listed(reached))
    if position.seen.last_orders:
        return _("Enter the last round, then finish.")
    return _("Tap a player and type, or tap plus and minus.")


def _waiting(position: Position[State], dice: SpareDice | None) -> Board:
    places = [standing.place for standing in position.standings]
    leader = places.index(1) if places.count(1) == 1 < len(places) else None
    headline = _("Who scores?")
    if leader is not None:
        headline = _("{name} leads", name=position.players[leader].name)
    finish = Button(_("Finish"), _enter(position, Play(TABLE, FINISH)) if position.plays else None)
    board = Board(headline=headline, spotlight=leader, prompt=_prompt(position))
    if dice:
        main, *others = dice.buttons
        return replace(board, main=main, others=[*others, finish])
    tray = Button(_("Dice"), Tap("tray", "open"))
    if offers_to_finish(position.state, position.seen.last_orders):
        return replace(board, main=finish, others=[tray])
    return replace(board, others=[tray, finish])


def board(position: Position[State]) -> Board:
    entry = FreeEntry.read(position.draft)
    dice = None if entry or position.over else SpareDice.read(position.draft)
    found = _entering(position, entry) if entry else _waiting(position, dice)
    cards = [_card(position.state, player) for player in position.players]
    return replace(
        found,
        pieces=_card_pieces(position, entry),
        choices=[f"player-{player.seat}" for player in position.players],
        choose_first=not (entry or dice),
        show={"player_cards": cards, "entry": entry, "spare_dice": dice},
    )


def _lines(match: Match[State]) -> list[Line]:
    """Each player's entries, one under another, below what they started with."""
    columns = [[number(match.state.start)] for _seat in range(match.setup.players)]
    for event in (event for moment in match.history() for event in moment.events):
        if isinstance(event, Joined):
            columns.append([number(event.total)])
        elif isinstance(event, Scored):
            columns[event.seat].append(signed(event.points))
    labels = [str(HOUSE_RULES["start"].label), *map(number, range(1, max(map(len, columns))))]
    return [Line(label, "", nth(columns, at)) for at, label in enumerate(labels)]


def _variant(view: View[State], rules: Mapping[str, Value]) -> View[State]:
    amount = lives if rules.get("winner") == LAST_LEFT else view.amount
    return view._replace(game=view.game.under(rules), amount=amount)


VIEW = View(
    GAME,
    ABOUT,
    board=board,
    phrase=phrase,
    house_rules=HOUSE_RULES,
    question=lambda _company: WHO_WINS,
    rules=lambda _setup: {"largest": LARGEST, "most_entries": MOST_ENTRIES},
    paper=Paper(_lines),
    drafting=Drafting(
        lasting=lambda _state, draft: SpareDice.part_of(draft), without_entry=SpareDice.part_of
    ),
    variant=_variant,
    in_words=lambda position: (SpareDice.read(position.draft) or SpareDice([])).in_words,
)
